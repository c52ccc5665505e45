"""A checked pack as plain data: JSON for programs, and tables that read back as the same cards.

`data` gives each entry's keys, from which `document` makes the JSON, and `tables` the CSV and XLSX.
"""
