"""The checked game: one typed, frozen model that engines and sheets are both made from.

`nouns` holds what the YAML declares, `expressions` and `statements` what the effect language says,
`rules` the named things built from those, and `game` the whole.
"""
