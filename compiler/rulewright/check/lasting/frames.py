"""The setting of a lasting line: the names that it can use, and what those names limit it to.

`increase price of red by 1` names the parameter of `price` `red`, which also limits it to red cards.
"""

from dataclasses import dataclass, field, replace

from rulewright.check import builtins, references
from rulewright.check.descriptions import need_test, test_for_word
from rulewright.check.errors import CheckError
from rulewright.check.expressions import typed
from rulewright.check.scope import Scope
from rulewright.check.selections import GENERIC
from rulewright.check.typing import common_type, fit
from rulewright.check.usage import Usage
from rulewright.diagnostics import Span
from rulewright.link.linked import Draft
from rulewright.model.building import all_of, conjuncts, operation
from rulewright.model.expressions import Expr, Local, Variable
from rulewright.model.nouns import Zone
from rulewright.model.rules import Bearer, Routine, Value
from rulewright.model.types import TRUTH, Base, list_of
from rulewright.parse import Sentence, Term

Target = Value | Routine
_NAMEABLE = (Base.PLAYER, Base.WORD, Base.DESIGN, Base.PIECE)


@dataclass
class Frame:
    """A clause in the making: its names, and when and for whom it holds."""

    target: Target
    scope: Scope
    named: list[tuple[Term, Local]] = field(default_factory=list)  # the line's words for its target's locals
    adjectives: list[tuple[Term, Local]] = field(default_factory=list)
    tests: list[Expr] = field(default_factory=list)
    singles_out: bool = False
    owner: Local | None = None
    bearer: Bearer | None = None

    @property
    def names_a_player(self) -> bool:
        """`hand_size of rival` and `after buy by buyer` reach beyond the line's own player."""
        return any(local is self.target.player and name.text != "player" for name, local in self.named)


def open_frame(
    scope: Scope, target: Target, names: list[Term], actor: Term | None, piece: Local | None = None
) -> Frame:
    """Binds the target's parameters under the given names. A field's `piece` may stand for its design."""
    frame = Frame(target, scope.inner(), singles_out=piece is not None)
    scope, parameters = frame.scope, (piece, *target.parameters[1:]) if piece else target.parameters
    scope.bound["player"] = target.player
    if isinstance(target, Routine):
        _enter_routine(scope, target)
    elif not names:
        scope.adopt(parameters)
    if len(names) == 1 and not parameters:
        actor = names[0]
    elif names:
        builtins.check_count(target.id, len(parameters), len(names), names[0].span)
        frame.named += zip(names, parameters, strict=True)
    if actor:
        frame.named.append((actor, target.player))
    name_locals(frame)
    return frame


def name_locals(frame: Frame) -> None:
    for name, local in frame.named:
        if not _is_known(frame.scope, name, local):
            frame.scope.alias(name.text, local, name.span)


def warn_of_hidden_names(scope: Scope, target: Routine, line: list[Sentence], at: Span) -> None:
    """Inside a duration, a target's own names hide those of the effect around it."""
    for local in target.names if scope.keeping else ():
        if scope.is_kept(local.name) and Usage(line).mentions[local.name]:
            message = f"Here `{local.name}` is the one of `{target.id}`, and not the one named above."
            hint = "Give the one above another name."
            scope.names.report.warning("likely-slip", message, at, hint)


def add_limits(frame: Frame, condition: Term | None) -> None:
    """A name that already means something limits the line: `of this`, `of leader`, `of red`."""
    for name, local in frame.named:
        scope, named = frame.scope, Variable(name.span, local.type, local)
        if _is_known(scope, name, local):
            frame.tests.append(_test_sameness(scope, named, name))
        elif local is frame.target.player:
            frame.tests += _limit_player(frame, named, name, condition)
        elif name.text != local.name:
            frame.tests += _limit_parameter(scope, named, name)
        scope.introduced[name.text] = name.span
    for word, local in frame.adjectives:
        frame.tests.append(need_test(frame.scope, Variable(word.span, local.type, local), word))


def close_frame(frame: Frame, condition: Term | None) -> Expr | None:
    """The whole condition."""
    return all_of([*frame.tests, *conjuncts(typed(frame.scope, condition, TRUTH) if condition else None)])


def _enter_routine(scope: Scope, routine: Routine) -> None:
    """Binds its parameters and the names in its head."""
    if routine.role == "action" and scope.names.routines[routine.id].code is None:
        raise CheckError  # its effect was lost to a slip, and its names with it
    scope.adopt(routine.names)
    scope.bound.update(dict.fromkeys(scope.names.forgotten.get(routine.id, ())))
    scope.phase = routine.id if routine.role == "phase" else None


def _is_known(scope: Scope, name: Term, local: Local) -> bool:
    """Whether it is `this`, a word that the parameter can be, or a counter or value that holds its like."""
    word, thing = name.text, scope.names.things.get(name.text)
    if scope.is_kept(word):
        return True
    if word == local.name or local.type.base not in _NAMEABLE:
        return word == "this"
    if word == "this" or (local.type.base is Base.WORD and word in (local.type.names or scope.nouns.words)):
        return True
    if (
        thing is None
        or isinstance(thing, Zone)
        or references.parameters_of(thing)
        or not scope.sees(references.entry_of(thing))
    ):
        return False
    held = scope.names.value(thing, name.span).type if isinstance(thing, Draft) else thing.type
    return held.base is not Base.NOTHING and common_type(held, local.type) is not None


def _test_sameness(scope: Scope, named: Variable, name: Term) -> Expr:
    known = references.resolve_name(scope, name, named.type)
    if known.type.base is Base.LIST and named.type.base is not Base.LIST:  # `of those`
        return operation(name.span, TRUTH, "contains", fit(scope, known, list_of(named.type)), named)
    both = common_type(named.type, known.type) or named.type
    return operation(name.span, TRUTH, "equal", fit(scope, named, both), fit(scope, known, both))


def _limit_player(frame: Frame, named: Variable, name: Term, condition: Term | None) -> list[Expr]:
    """`by opponent` leaves out the line's own player. Kinds and words can't limit a player."""
    scope, word, at = frame.scope, name.text, name.span
    nouns = scope.nouns
    if word in nouns.kinds or word in nouns.designs or (word in nouns.words and word != "opponent"):
        if scope.usage.mentions[word] < 2:
            message = f"This names the player that `{frame.target.id}` is for, so it can't be `{word}`."
            hint = f"Put a condition at the end instead: `if ... is {word}`."
            raise CheckError("wrong-type", message, at, hint)
    elif word == "opponent" and not (condition and _excludes_own_player(condition)):
        if scope.bound["player"] is named.local:
            hint = "Only a card or a player's module has opponents. Remove it to reach everyone."
            raise CheckError("no-player", "Whose opponent? This rule belongs to no player.", at, hint)
        return [operation(at, TRUTH, "unequal", named, scope.player(at))]
    return []


def _excludes_own_player(condition: Term) -> bool:
    """Whether the condition already says `opponent is not player`."""
    if condition.form == "is_not":
        return [part.text for part in condition] == ["opponent", "player"]
    return any(map(_excludes_own_player, condition))


def _limit_parameter(scope: Scope, named: Variable, name: Term) -> list[Expr]:
    """A name that describes the parameter, as `red` does a card."""
    nouns, word, type = scope.nouns, name.text, named.type
    known = list(type.names or nouns.words) if type.base is Base.WORD else []
    if type.base in (Base.PIECE, Base.DESIGN):
        known = [*nouns.kinds, *nouns.designs, *nouns.words]
        noun = scope.names.singular(word, known.__contains__) or word
        if type.names and all(noun in nouns.kinds[kind].lineage for kind in type.names):
            return []
        if limit := test_for_word(scope, named, replace(name, text=noun)):
            return [limit]
    is_mere_name = len(word) == 1 or word in GENERIC or word in scope.names.word_lists
    if known and not is_mere_name and scope.usage.mentions[word] < 2:
        # It is never used again, so it was meant to limit the line.
        hint = f"To reach them all, write `{named.local.name}`."
        raise scope.names.unknown(
            "kind, design or word", name.span, {*known, named.local.name} - {word}, hint
        )
    return []
