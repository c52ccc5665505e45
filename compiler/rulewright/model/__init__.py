"""The checked game, as the designer said it: one typed, frozen model that engines and sheets are made from.

`nouns` holds what the YAML declares, `expressions` and `statements` what the effect language says,
`rules` the named things built from those, and `game` the whole.
`primitives` says what each operation reads, writes and reveals.
"""
