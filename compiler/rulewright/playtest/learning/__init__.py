"""A bot that learns any pack by playing against itself.

`features` describes a decision in the pack's own nouns, `network` weighs the options, `training` improves the
weights, and `cache` keeps them. Importing any of these imports NumPy.
"""
