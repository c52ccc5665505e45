"""The checked code as the designer said it."""
