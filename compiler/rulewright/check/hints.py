"""What to say about a name that means nothing where it stands."""

from rulewright.check import builtins, maps
from rulewright.check.errors import CheckError
from rulewright.check.scope import Scope
from rulewright.diagnostics import Span, Suggestion, listed, nearest, suggest
from rulewright.diagnostics.report import Hint
from rulewright.model.nouns import Counter
from rulewright.model.types import Base, Type
from rulewright.parse import Term

_HABITS = {
    "true": "Write `yes`.",
    "false": "Write `no`.",
    **dict.fromkeys(("none", "null", "nobody"), "Write `nothing`."),
    **dict.fromkeys(("you", "me", "myself", "yourself", "current_player"), "Write `player`."),
    **dict.fromkeys(("it", "that"), "Repeat the name that it was given, as in `move card to hand`."),
    "them": "Write `those` for the pieces that the line above chose, moved or revealed.",
    "those": "It follows a choice of several, a line that moves or reveals them, or a phrase with `fills`.",
    "rest": "It follows `reveal`, `look at` or a choice of several. Or write `hand without card`.",
    "this": "Only a card's own effect has `this`.",
    "self": "In a card's effect, `this` is the card itself.",
    "opponent": "Say which one first, with `choose an opponent` or `for each opponent:`.",
    "play": "Name the zone that played cards lie in. To look among them all, write `any card in play`.",
}
_MOST_LISTED = 8


def unknown_name(scope: Scope, name: Term, wanted: Type | None) -> CheckError:
    word, nouns, names = name.text, scope.nouns, scope.names
    if word in nouns.kinds:
        hint = f"Name one first, as in `choose a {word} in ...`, or test with `is a {word}`."
        if wanted and wanted.base is Base.LIST:
            hint = f"For what lies on them, say where they are: `in a {word} in ...`."
        return CheckError(
            "unknown-name", f"`{word}` is a kind, and no {word} has been named here.", name.span, hint
        )
    if word in builtins.FUNCTIONS and word not in _HABITS:
        message = f"`{word}` needs something to work on."
        return CheckError("argument-count", message, name.span, f"Write `{word} of ...`.")
    if error := maps.unknown_on_maps(scope, name):
        return error
    if wanted and wanted.base is Base.WORD and wanted.names:
        return names.unknown("word", name.span, wanted.names, f"It can be {', '.join(wanted.names)}.")
    if hint := _HABITS.get(word.casefold()) or _out_of_reach(scope, word):
        return CheckError("unknown-name", f"Nothing is called `{word}` here.", name.span, hint)
    if wanted and wanted.base is Base.ZONE:
        return names.unknown(
            "zone", name.span, [*scope.bound, *names.things], _advise_declaring("zones", [*nouns.zones])
        )
    known = [*scope.bound, *names.things, *builtins.CONSTANTS, *nouns.designs, *nouns.words, *nouns.kinds]
    hint = "If you have renamed it in the pack, rename it here too." if scope.is_scenario else ""
    return names.unknown("value, counter, zone or design", name.span, known, hint)


def unknown_counter(scope: Scope, name: Term) -> CheckError:
    nouns = scope.nouns
    numbers = [counter for counter in nouns.counters.values() if counter.type.base is Base.NUMBER]
    for counter in nouns.counters.values():
        if counter.by and (key := scope.names.singular(name.text, counter.by.names.__contains__)):
            keyed = Suggestion(name.text, f"{counter.id}({key})", f"Write `{counter.id}({key})`.")
            return CheckError("wrong-type", f"`{key}` is one sort of `{counter.id}`.", name.span, keyed)
    if scope.names.singular(name.text, lambda word: word in nouns.kinds or word in nouns.designs):
        hint = suggest(
            name.text, [each.id for each in numbers], "Pieces are moved, as in `move top of deck to hand`."
        )
        return CheckError("wrong-type", f"`{name.text}` names pieces, not a counter.", name.span, hint)
    return scope.names.unknown(
        "counter",
        name.span,
        nouns.counters,
        _advise_declaring("counters", _everyday_counters(scope, numbers)),
    )


def _everyday_counters(scope: Scope, counters: list[Counter]) -> list[str]:
    """In a game with too many to list, those that players have and see."""
    if len(counters) > _MOST_LISTED:
        counters = [each for each in counters if each.per == "player" and each.shown and scope.sees(each)]
    return [each.id for each in counters[:_MOST_LISTED]]


def with_where_to_look(scope: Scope, noun: Term, hint: Hint) -> Hint:
    """Adds the zones that may hold what a selection asks for, unless the hint names a likely place."""
    names = scope.names
    if isinstance(hint, Suggestion):
        if hint.meant in names.things or hint.meant in scope.bound or hint.meant not in scope.nouns.kinds:
            return hint
        hint = ""
    kind = names.singular(noun.text, scope.nouns.kinds.__contains__)
    zones = [zone for zone in scope.nouns.zones.values() if zone.id != "box" and scope.sees(zone)]
    fitting = [zone.id for zone in zones if not kind or names.related(zone.holds, (kind,))]
    if not 0 < len(fitting) <= _MOST_LISTED:
        return hint
    return f"After `in` comes a zone: {listed(fitting)}. {hint}".rstrip()


def slip_in_binding(scope: Scope, name: str, span: Span) -> CheckError | None:
    """If an unknown name is close to a local that is never spelt that way again, the slip is in the local."""
    mentions = scope.usage.mentions
    # A parameter is introduced outside the code, and any other local by one mention inside it.
    lonely = [n for n, at in scope.introduced.items() if mentions[n] == (at.origin == span.origin)]
    local = nearest(name, (n for n in lonely if n in scope.bound))
    is_noun = name == "cell" or name in scope.nouns.kinds or name in scope.names.word_lists
    if local is None or (mentions[name] < 2 and not is_noun):
        return None
    if (found := scope.bound[local]) and found.type.item and scope.names.singular(local, name.__eq__):
        message = f"Several {local} are chosen, so it isn't clear which `{name}` is meant."
        return CheckError("unknown-name", message, span, f"Write `those`, or `for each {name} in those:`.")
    message = f"This is called `{local}` here, but `{name}` further on."
    return CheckError("unknown-name", message, scope.introduced[local], Suggestion(local, name))


def _out_of_reach(scope: Scope, word: str) -> str:
    if word in scope.introduced:
        return "The name is given in another block, and only holds until the end of that one."
    return ""


def _advise_declaring(section: str, known: list[str]) -> str:
    if not 0 < len(known) <= _MOST_LISTED:
        return f"Declare it under `{section}`."
    return f"Use {listed(known)}, or declare it under `{section}`."
