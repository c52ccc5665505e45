"""`those`, `the rest` and `that many`."""

RESTS = "rests"  # among the names, the locals that stand for `the rest`


def bind_pronouns(pronouns, names, those, rest=()):
    names.update({pronouns.those: tuple(those), pronouns.rest: tuple(rest), pronouns.that_many: len(those)})
    if pronouns.rest:
        names[RESTS] = {*names.get(RESTS, ()), pronouns.rest}


def drop_from_rest(items, names):
    """For what a line has chosen, moved or handed to a procedure."""
    for local in names.get(RESTS, ()):
        names[local] = tuple(other for other in names[local] if other not in items)
