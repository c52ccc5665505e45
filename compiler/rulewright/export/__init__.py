"""A checked pack as plain data: JSON for programs, and tables that read back as the same cards."""
