"""What the users of a release kept, which must go on working with today's shipped games.

Each archive in this folder was made by one release, and never changes:

    expansions/solar_boom/   an expansion of a shipped game, with its scenarios and any snapshots
    passed.json              by expansion, the scenarios that passed
    saves/hearts.json        by title, the saved games of a shipped game or an expansion, and how each stood
    names/hearts.txt         the names in a shipped game that expansions, scenarios and saves may use
"""

import json
from random import Random

import rulewright
from rulewright.model.statements import Alternative, Choose
from rulewright.model.walk import walk
from tests.games.setups import largest_sets, legal_set

NOUNS = ("modules", "options", "kinds", "designs", "zones", "counters", "fields", "words")
EARLY_MOVES = 25


def names_in(game):
    """One a line, such as `zones hand`, `routines draw takes n` or `label keep`."""
    names = {f"{section} {name}" for section in NOUNS for name in getattr(game.nouns, section)}
    for section in ("values", "routines", "rules", "keywords"):
        names |= {f"{section} {name}" for name in getattr(game, section)}
    for name, option in game.nouns.options.items():
        names |= {f"options {name} may be {word}" for word in option.type.names}
    for name, value in game.values.items():
        names.add(f"values {name} takes {len(value.parameters)}")
    for name, routine in game.routines.items():
        # Another module's triggers and restrictions use these by name.
        names |= {f"routines {name} takes {local.name}" for local in routine.parameters}
        names |= {f"routines {name} chooses {local.name}" for local in _chosen_in(routine)}
        if routine.role == "procedure" and routine.wording.phrase:
            names.add(f"routines {name} is written {routine.wording.phrase}")
    code = walk(*game.routines.values(), *game.all_scripts())
    return names | {f"label {node.label}" for node in code if isinstance(node, Alternative) and node.label}


def _chosen_in(routine):
    return [step.selection.local for step in routine.head if isinstance(step, Choose)]


def passed_scenarios(pack):
    return [outcome.id for outcome in rulewright.run_scenarios(pack).outcomes if outcome.passed]


def standing_of(state):
    """How a game stands, as plain data: the table as each seat sees it, and the result or the next moves."""
    views = [state.view(seat) for seat in range(state.players)]
    standing = {
        "counters": views[0]["counters"],
        "zones": views[0]["zones"],
        "seats": [view["seats"][seat] for seat, view in enumerate(views)],
    }
    if state.is_terminal:
        standing |= {"scores": state.scores(), "winners": state.winners()}
    else:
        moves = sorted(state.describe(action) for action in state.legal_actions())
        standing |= {"mover": state.current_player, "moves": moves}
    return json.loads(json.dumps(standing))


def as_much_as(found, kept):
    """What was found, without the keys that a later release has added."""
    if isinstance(found, dict) and isinstance(kept, dict):
        return {key: as_much_as(value, kept[key]) for key, value in found.items() if key in kept}
    if isinstance(found, list) and isinstance(kept, list) and len(found) == len(kept):
        return [as_much_as(*pair) for pair in zip(found, kept, strict=True)]
    return found


def record_of(state):
    return {"save": state.save(), "standing": standing_of(state)}


def random_saves(pack):
    """By title: a finished and an unfinished game of each set-up. The unfinished one has an edit by hand."""
    engine, nouns = rulewright.load_engine(pack), pack.game.nouns
    counts = range(nouns.min_players, nouns.max_players + 1)
    saves = {}
    for seed, (title, setup) in enumerate(_setups(pack).items()):
        state, random = engine.new_game(counts[seed % len(counts)], seed, **setup), Random(seed)
        play_on(state, random, EARLY_MOVES)
        if not state.is_terminal:
            edited = state.clone()
            for edit in _edits(engine.CATALOG):
                edited.stage(edit)
            saves[f"{title}, edited and unfinished"] = record_of(play_on(edited, random, EARLY_MOVES))
        saves[title] = record_of(play_on(state, random))
    unplayed = engine.new_game(nouns.max_players, 1)
    return saves | {"after one move": record_of(play_on(unplayed, Random(0), 1))}


def play_on(state, random, moves=100_000):
    for _ in range(moves):
        if state.is_terminal:
            break
        state.apply(random.choice(state.legal_actions()))
    return state


def _setups(pack):
    """As the pack starts, and for a game: each module, each largest set of them and each option."""
    nouns = pack.game.nouns
    setups = {"usual": {}, "again": {}}
    if pack.expansion:
        return setups
    for module in nouns.modules.values():
        setups[module.id] = {"modules": legal_set(nouns, [module.id])}
        if module.per_player:
            setups[module.id]["seats"] = {0: [module.id]}
    for modules in filter(None, largest_sets(nouns)):
        setups["+".join(modules)] = {"modules": modules}
    for option in nouns.options.values():
        values = (True, False) if isinstance(option.default, bool) else option.type.names
        for value in (value for value in values if value != option.default):
            modules = legal_set(nouns, option.needs)
            setups[f"{option.id}={value}"] = {"modules": modules, "options": {option.id: value}}
    return setups


def _edits(catalog):
    """Sets the first number that each player has."""
    counters = catalog["counters"].items()
    owned = [(name, about) for name, about in counters if about["per"] == "player" and "by" not in about]
    numbers = [name for name, about in owned if about["type"] == "number"]
    return [{"set": name, "to": 9, "seat": 0} for name in numbers[:1]]
