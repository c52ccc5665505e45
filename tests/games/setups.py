"""The set-ups of a game that are worth playing, worked out from its modules alone."""

from itertools import combinations

from rulewright.diagnostics import UsageError
from rulewright.link.setup import resolve_setup, with_requirements
from rulewright.model.types import Base


def setups(nouns):
    """The arguments of `new_game` by name, for every number of players.

    They are the base, each module, each legal pair, each largest legal set, each module that one seat can
    have, and each value of each option.
    """
    shared = [
        module.id for module in nouns.modules.values() if not module.per_player and not module.comes_with
    ]
    named = [(), *combinations(shared, 1), *combinations(shared, 2), *largest_sets(nouns)]
    found = [{"modules": modules} for names in named if (modules := legal_set(nouns, names)) is not None]
    for module in nouns.modules.values():
        if module.per_player:
            found.append({"modules": legal_set(nouns, [module.id]), "seats": {0: [module.id]}})
    found += _with_each_option(nouns)
    return {
        f"{_name(setup)}-{players}": setup | {"players": players}
        for setup in found
        for players in range(nouns.min_players, nouns.max_players + 1)
    }


def legal_set(nouns, names):
    """These modules with all that they need, or None if they don't go together."""
    needed = {name for one in names for name in with_requirements(nouns, one)}
    try:
        return list(resolve_setup(nouns, needed, {}, {}).modules)
    except UsageError:
        return None


def largest_sets(nouns):
    """Each legal set of modules to which no other can be added."""
    shared = [module.id for module in nouns.modules.values() if not module.per_player]
    legal = {frozenset()}
    for name in shared:
        legal |= {frozenset(found) for on in legal if (found := legal_set(nouns, [*on, name]))}
        legal = {on for on in legal if not any(on < other and _is_free(nouns, other - on) for other in legal)}
    return sorted(sorted(on) for on in legal if not any(on < other for other in legal))


def _is_free(nouns, names):
    """Whether these modules stand in no other's way."""
    return not any(nouns.modules[name].excludes or nouns.modules[name].fixes for name in names)


def _with_each_option(nouns):
    for option in nouns.options.values():
        values = {Base.TRUTH: (True, False), Base.WORD: option.type.names}.get(option.type.base, ())
        modules = legal_set(nouns, option.needs)
        if not any(option.id in nouns.modules[name].fixes for name in modules):
            yield from (
                {"modules": modules, "options": {option.id: v}} for v in values if v != option.default
            )


def _name(setup):
    seated = [f"1={module}" for module in setup.get("seats", {}).get(0, ())]
    words = [
        *setup["modules"],
        *seated,
        *(f"{name}={value}" for name, value in setup.get("options", {}).items()),
    ]
    return "+".join(words) or "base"
