"""A game that people play, hot seat or against bots. Engines are used only through their public API.

A `match` and its `timeline` serve the terminal and the studio alike. `terminal` holds the conversation, and
`table`, `boards` and `charts` draw for it.
"""
