"""A pack's own texts: filling in their quotes and icons, and checking them against the rules."""
