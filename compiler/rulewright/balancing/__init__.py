"""What a design is worth, from pairs of games on one deal: one with it, and one without.

`study` plays rounds of `pairs` until `verdicts` are clear. `variants` adds the modules that vary a figure or
blank a card's text, and `results` and `report` tell the designer.
"""
