"""What a written text says is gained or lost, against what its card's code does.

"Gain 3 coins." beside `lose 3 coins`  ->  says that coins are gained, but its effect takes them away
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rulewright.model.expressions import Constant, CounterRef, Operation
from rulewright.model.game import Game
from rulewright.model.nouns import Counter, Design
from rulewright.model.statements import Call, DoAction, DoEffect, DoPhase, Pay, TakeAction, Update
from rulewright.model.types import Base
from rulewright.model.walk import walk
from rulewright.wording.lexicon import Lexicon

# By language, the words before an amount that is gained, and those before one that is lost.
_VERBS = {
    "en": (r"gains?|earns?|receives?|\+", "loses?|pays?|spends?"),
    "fr": (r"gagnez?|recevez|reçoit|\+", "perdez|perd|payez|paie|dépensez?"),
}
_AMOUNT = r"\s*(?:\d+|\{[^{}]*\}|an?|one|two|three|une?|deux|trois)\s+(?:de |d[’\'])?"
_Change = tuple[str, bool]  # a counter, and whether it rises


class Disagreement(NamedTuple):
    problem: str  # it goes on from "The text of … says"
    start: int
    length: int


def disagreements(lexicon: Lexicon, design: Design, text: str) -> Iterator[Disagreement]:
    """Only where the code plainly does something else, since a text may also tell of other rules."""
    done = _changes_by(lexicon.game, design)
    said = list(_changes_in(lexicon, text)) if done else []
    if not done or not said:
        return
    unsaid = {counter for counter, _ in done} - {counter.id for counter, _, _ in said}
    unsaid = {name for name in unsaid if _is_unnamed(lexicon, lexicon.game.nouns.counters[name], text)}
    for counter, rises, found in said:
        if (counter.id, rises) in done:
            continue
        verb = "gained" if rises else "lost"
        if (counter.id, not rises) in done:
            problem = (
                f"that `{counter.id}` is {verb}, but its effect only {'lowers' if rises else 'raises'} it"
            )
            yield Disagreement(problem, found.start("verb"), len(found["verb"]))
        elif others := sorted(name for name in unsaid if (name, rises) in done):
            problem = f"that `{counter.id}` is {verb}, but its effect changes `{others[0]}` instead"
            yield Disagreement(problem, found.start("name"), len(found["name"]))


def _changes_in(lexicon: Lexicon, text: str) -> Iterator[tuple[Counter, bool, re.Match[str]]]:
    folded = text.casefold()
    for counter in lexicon.game.nouns.counters.values():
        if counter.type.base is not Base.NUMBER or counter.by:
            continue
        noun = lexicon.noun(counter)
        if not any(name.casefold() in folded for name in (counter.id, noun.many, noun.one)):
            continue  # as making the patterns is slow
        amount = rf"{_AMOUNT}(?P<name>{_names_of(lexicon, counter)})(?!\w)"
        if noun.is_symbol:
            amount = rf"\s*(?:\d+\s?)?(?P<name>{re.escape(noun.one)})"
        for verbs, rises in zip(_VERBS[lexicon.grammar.code], (True, False), strict=True):
            for found in re.finditer(rf"(?<!\w)(?P<verb>{verbs}){amount}", text, re.IGNORECASE):
                yield counter, rises, found


def _names_of(lexicon: Lexicon, counter: Counter) -> str:
    noun = lexicon.noun(counter)
    return "|".join(map(re.escape, (f"[{counter.id}]", noun.many, noun.one)))


def _is_unnamed(lexicon: Lexicon, counter: Counter, text: str) -> bool:
    return counter.shown and not re.search(_names_of(lexicon, counter), text, re.IGNORECASE)


def _changes_by(game: Game, design: Design) -> set[_Change] | None:
    """With those of its keywords and of the procedures that it runs. None if it could run anything."""
    pending: list[object] = [scripts.get(design.id, ()) for scripts in game.scripts.values()]
    pending += [game.routines[name].body for name in design.keywords if name in game.routines]
    changes: set[_Change] = set()
    seen: set[str] = set()
    while pending:
        for node in walk(pending.pop()):
            match node:
                case Update(target=CounterRef(counter=name)):
                    changes |= {(name, rises) for rises in _directions_of(node)}
                case Pay():
                    changes |= {(counter.counter, False) for _, counter in node.costs}
                case Call(routine=name) if name not in seen:
                    seen.add(name)
                    pending.append(game.routines[name].body)
                case DoEffect() | DoAction() | DoPhase() | TakeAction():
                    return None
    return changes


def _directions_of(update: Update) -> tuple[bool, ...]:
    """Both, if the amount may be below 0."""
    parts = walk(update.value)
    may_turn = any(
        (isinstance(part, Operation) and part.operator in ("subtract", "negate"))
        or (isinstance(part, Constant) and isinstance(part.value, int) and part.value < 0)
        for part in parts
    )
    if update.verb == "set" or may_turn:
        return True, False
    return (update.verb in ("gain", "add"),)
