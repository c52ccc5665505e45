"""Seeded bad input for the readers, the grammar and the checker. `python -m tests.fuzz --help` runs it."""
