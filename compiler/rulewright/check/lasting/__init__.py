"""Checks lasting lines: `increase price of card by 1`, `forbid build`, `after upkeep: gain 1 coin`."""
