"""Checks a modifier or a restriction, and what every lasting line has.

increase price of card by 1 if card is in hand
forbid build if coins < 3
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from rulewright.check import references
from rulewright.check.authors import Author
from rulewright.check.errors import CheckError
from rulewright.check.expressions import check_expression, typed
from rulewright.check.lasting.frames import Frame, Target, add_limits, close_frame, open_frame
from rulewright.check.lasting.holders import bind_holders
from rulewright.check.lasting.reach import Targets, settle_bearer
from rulewright.check.scope import Keeping, Scope
from rulewright.check.selections import scale_by_each
from rulewright.check.typing import convert, describe_type
from rulewright.diagnostics import Span
from rulewright.link.linked import Draft
from rulewright.model.building import conjuncts
from rulewright.model.expressions import Constant, Expr, ListOf, Local, Operation, Variable, ZoneRef
from rulewright.model.game import IN_FORCE, SCORE, STANDING, TURN_ORDER
from rulewright.model.nouns import Counter, Field
from rulewright.model.rules import Bearer, Change, InPlay, Modifier, Refill, Routine, Value
from rulewright.model.types import NUMBER, REGION, TRUTH, ZONE, Base
from rulewright.model.walk import locals_read, walk
from rulewright.parse import Term

_LOOKED_FOR = {
    SCORE: "0",
    STANDING: "[score]",
    TURN_ORDER: "players",
}
_SUITED = {
    Base.NUMBER: "Use `increase`, `decrease`, `multiply`, `replace` or `limit ... to at most`.",
    Base.TRUTH: "Use `allow`, `forbid` or `replace`.",
    **dict.fromkeys((Base.REGION, Base.LIST), "Use `extend`, `exclude`, `limit` or `replace`."),
}
_NUMBERS, _SETS, _TRUTHS = {Base.NUMBER}, {Base.REGION, Base.LIST}, {Base.TRUTH}
_CHANGES: dict[str, tuple[Change, set[Base] | None]] = {
    "replace": ("replace", None),
    "multiply_by": ("multiply", _NUMBERS),
    "divide_by": ("divide", _NUMBERS),
    "increase": ("increase", _NUMBERS),
    "decrease": ("decrease", _NUMBERS),
    "limit_at_least": ("at_least", _NUMBERS),
    "limit_at_most": ("at_most", _NUMBERS),
    "extend": ("extend", _SETS),
    "exclude": ("exclude", _SETS),
    "allow": ("allow", _TRUTHS),
    "forbid": ("forbid", _TRUTHS),
}
_SWITCHES: dict[str, tuple[Change, int]] = {"allow": ("at_least", 1), "forbid": ("at_most", 0)}


def target_of(term: Term) -> Term:
    """The name that a lasting line aims at."""
    aim = _aim_of(term)
    return aim[0] if aim.form == "target" else aim


def _aim_of(term: Term) -> Term:
    return term[1] if term.form == "exclude" else term[0]


def check_modifier(scope: Scope, targets: Targets, author: Author, term: Term) -> tuple[Modifier, Frame]:
    target = _modified_target(scope, targets, term)
    return by_piece_or_design(target, partial(_check_modifier, scope, targets, target, author, term))


def by_piece_or_design(
    target: Target, checked: Callable[[Local | None, bool], tuple[Modifier, Frame]]
) -> tuple[Modifier, Frame]:
    """Checks a line for a field's piece or its design, and for anyone who asks or for its own player.

    Whether it is about single pieces, and whose, only shows once it has been checked as if it were.
    """
    if isinstance(target, Value) and (piece := target.piece):
        modifier, frame = checked(piece, True)
        if _singles_out(piece, (modifier.condition, modifier.amount)):
            tests = (test for test in conjuncts(modifier.condition) if _singles_out(piece, test))
            read = locals_read(*tests)
            own = [modifier.owner, modifier.bearer and modifier.bearer.this]
            if any(local in own or local in (frame.scope.keeping or ()) for local in read):
                return modifier, frame
            return checked(piece, False)
    return checked(None, target.id == IN_FORCE)


def _modified_target(scope: Scope, targets: Targets, term: Term) -> Target:
    (change, bases), (name, *names) = _CHANGES[term.form], _aim_of(term)
    target = _forbidden_action(scope, targets, term, names) or _find_value(scope, targets, name, change)
    if (
        isinstance(target, Value)
        and bases
        and target.type.base not in bases
        and not _switches_keyword(scope, target, term)
    ):
        verb = term.span.text.split()[0]
        message = f"`{name.text}` is {describe_type(target.type)}, which `{verb}` doesn't suit."
        raise CheckError("wrong-type", message, name.span, _SUITED.get(target.type.base, "Use `replace`."))
    return target


def _switches_keyword(scope: Scope, target: Target, term: Term) -> bool:
    """`allow flying of card`. A keyword is a number, which is above 0 for the cards that have it."""
    return isinstance(target, Value) and target.id in scope.names.keywords and term.form in _SWITCHES


def _check_modifier(
    scope: Scope,
    targets: Targets,
    target: Target,
    author: Author,
    term: Term,
    piece: Local | None,
    anyone: bool,
) -> tuple[Modifier, Frame]:
    """With a `piece`, the line is about the pieces of a field, and leaves their designs alone."""
    change, bases = _CHANGES[term.form]
    frame = open_frame(scope, target, list(_aim_of(term))[1:], None, piece)
    bind_holders(frame, author, term.span, term.parts[-1], anyone=anyone or frame.names_a_player)
    add_limits(frame, term.parts[-1])
    amount: Expr | None = None
    if _switches_keyword(scope, target, term):
        change, bound = _SWITCHES[term.form]
        amount = Constant(term.span, NUMBER, bound)
    elif isinstance(target, Value) and bases is not _TRUTHS:
        amount = _check_amount(frame.scope, term, target)
    condition = close_frame(frame, term.parts[-1])
    setting = setting_of(term.span, author, frame, targets, condition, amount)
    _warn_of_this_as_design(frame, setting["bearer"])
    rounds_up = change == "divide" and term.parts[2] is not None
    return Modifier(**setting, change=change, amount=amount, rounds_up=rounds_up), frame


def _warn_of_this_as_design(frame: Frame, bearer: Bearer | None) -> None:
    """A line about `this` works wherever the card is, but only if its target can tell the copies apart."""
    if bearer is None or not isinstance(bearer.whereabouts, InPlay):
        return
    for name, local in frame.named:
        if name.text == "this" and local.type.base is Base.DESIGN:
            message = (
                f"`{frame.target.id}` takes a design, so this changes it for every copy, "
                "and only while this one is in play."
            )
            hint = (
                "To have it work from another zone, end the line with `if this is in` and that zone. "
                "If it is meant for play, write the card's id in place of `this`."
            )
            frame.scope.names.report.warning("likely-slip", message, name.span, hint)


def _singles_out(piece: Local, code: object) -> bool:
    """Whether it asks more of the piece than what is printed on it."""
    nodes = list(walk(code))
    printed = [n.operands[0] for n in nodes if isinstance(n, Operation) and n.operator == "design"]
    return any(isinstance(node, Variable) and node.local is piece and node not in printed for node in nodes)


def setting_of(
    at: Span, author: Author, frame: Frame, targets: Targets, condition: Expr | None, code: object
) -> dict[str, Any]:
    """What every clause has, as arguments for its class. `code` is its amount or its block."""
    keeping, owner = frame.scope.keeping, frame.owner
    if keeping and any(_is_about_kept_piece(test, keeping) for test in conjuncts(condition)):
        owner = keeping.lease.player
    return {
        "span": at,
        "rule": author.entry.id,
        "section": author.section,
        "lease": keeping and keeping.lease,
        "target": frame.target.id,
        "needs": author.needs,
        "superseded_by": author.superseded_by,
        "owner": owner,
        "bearer": settle_bearer(frame, targets, condition, code),
        "condition": condition,
        "singles_out": frame.singles_out,
    }


def _is_about_kept_piece(test: Expr, keeping: Keeping) -> bool:
    """Whether the test ties one of the target's pieces to those that the effect chose."""
    if not isinstance(test, Operation) or test.operator not in ("equal", "contains"):
        return False
    sides = [side.local for side in test.operands if isinstance(side, Variable)]
    pieces = [local for local in sides if (local.type.item or local.type).base is Base.PIECE]
    return sorted(local in keeping for local in pieces) == [False, True]


def _forbidden_action(scope: Scope, targets: Targets, term: Term, names: list[Term]) -> Routine | None:
    """What `forbid build` aims at. `forbid build of tile` is a value, if there is one of that name."""
    name = target_of(term)
    routine = targets.routines.get(name.text) if term.form == "forbid" else None
    if routine is None or routine.role != "action" or (names and name.text in targets.values):
        return None
    scope.use(scope.names.routines[routine.id].entry, name.span)
    scope.names.index.use("actions", routine.id, name.span)
    return routine


def _find_value(scope: Scope, targets: Targets, name: Term, change: Change) -> Value:
    word, thing = name.text, scope.names.things.get(name.text)
    if word in targets.values and thing:
        scope.use(references.entry_of(thing), name.span)
        scope.names.index.use("values", word, name.span)
        return targets.values[word]
    if isinstance(thing, Draft):
        raise CheckError
    if thing or word in targets.routines:
        message = f"`{word}` isn't a value or a field that rules can modify."
        hint = f"It is a counter, which `gain`, `lose` and `set` change: `add 1 to {word}`."
        if isinstance(thing, Counter) and change.startswith("at_"):
            hint = "It is a counter, whose limits are its `min` and `max`."
        other = "`before`, `after` and `instead of` act on things that happen, and `forbid` on actions."
        raise CheckError("no-target", message, name.span, hint if isinstance(thing, Counter) else other)
    known = [n for n, t in scope.names.things.items() if isinstance(t, Draft | Field)]
    actions = [n for n, routine in targets.routines.items() if routine.role == "action"]
    hint = f"Declare it under `values`: `{word}: {_LOOKED_FOR[word]}`." if word in _LOOKED_FOR else ""
    raise scope.names.unknown("value, field or action", name.span, [] if hint else [*known, *actions], hint)


def _check_amount(scope: Scope, term: Term, value: Value) -> Expr:
    written = term[0] if term.form == "exclude" else term[1]
    if written.form == "amount":
        return scale_by_each(scope, written[0], written.parts[1])
    if term.form == "multiply_by" and written.form == "divide" and all(p.form == "number" for p in written):
        hint = f"Numbers are whole. Write `divide {term[0].span.text} by {written[1].text}`."
        raise CheckError(
            "wrong-type", f"`{written.span.text}` would be rounded down first.", written.span, hint
        )
    if term.form == "divide_by" and written.text == "0":
        raise CheckError("division-by-zero", "Nothing can be divided by 0.", written.span)
    item = value.type.item
    if item and term.form != "replace" and item.base is not Base.LIST:
        found = check_expression(scope, written, item)
        if one := convert(scope, found, item):  # `extend guests with host`
            return ListOf(written.span, value.type, (one,))
    return typed(scope, written, REGION if value.type.is_region else value.type)


def check_refill(scope: Scope, author: Author, term: Term) -> Refill:
    if author.carrier or scope.keeping:
        hint = "Put it in an entry under `rules`."
        raise CheckError("misplaced-line", "A card can't say how a zone refills.", term.span, hint)
    zone, source = (typed(scope, name, ZONE) for name in (term[0], term[1]))
    if not isinstance(zone, ZoneRef) or not isinstance(source, ZoneRef) or zone.zone == source.zone:
        raise CheckError("wrong-type", "This needs the ids of two zones.", term.span)
    if source.player and not zone.player:
        message = f"`{zone.zone}` is shared, so it isn't clear whose `{source.zone}` refills it."
        raise CheckError("no-player", message, source.span)
    return Refill(
        span=term.span,
        rule=author.entry.id,
        section=author.section,
        target=zone.zone,
        needs=author.needs,
        condition=typed(scope, term[2], TRUTH) if term.parts[2] else None,
        player=scope.actor(),
        source=source,
    )
