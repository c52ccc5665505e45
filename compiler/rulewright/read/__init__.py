"""Files in, nodes out: YAML and spreadsheets, with the place of every word."""
