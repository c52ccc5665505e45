"""Checks lasting lines: `increase price of card by 1`, `forbid build`, `after payday: gain 1 coin`."""
