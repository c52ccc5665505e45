"""Who and what makes a lasting line hold: the modules that are on, and the cards that carry it."""

from dataclasses import dataclass, replace
from functools import reduce
from itertools import permutations
from typing import NamedTuple

from rulewright.check import references
from rulewright.check.frames import Frame
from rulewright.check.reach import either
from rulewright.check.scope import Scope
from rulewright.check.typing import all_of, design_of, fit, is_something, operation
from rulewright.diagnostics import Span
from rulewright.link.linked import Draft
from rulewright.model.expressions import (
    Conditional,
    Constant,
    Expr,
    ListOf,
    Local,
    Selection,
    Variable,
)
from rulewright.model.game import IN_FORCE
from rulewright.model.nouns import Design, Entry
from rulewright.model.statements import Let
from rulewright.model.types import NUMBER, PIECE, PLAYER, TRUTH, Base, Type, list_of
from rulewright.parse import Term

_PIECES = list_of(PIECE)
_THIS = (["this"], ["carrier", "of", "this"])


class Subject(NamedTuple):
    local: Local
    is_carrier: bool


@dataclass(frozen=True, eq=False)
class Author:
    """The rule, design or keyword that lasting lines were written in."""

    entry: Entry
    needs: frozenset[str]
    carrier: Design | Draft | None = None  # the design or keyword whose pieces carry the lines
    superseded_by: tuple[frozenset[str], ...] = ()  # the modules of each later `change` to the effect


def add_holders(
    frame: Frame, author: Author, at: Span, condition: Term | None, *, anyone: bool, recalls: bool = False
) -> None:
    """Binds the author's own `player` and `this`. With `anyone`, the line reaches every player.

    One that `recalls` runs after its target, which may have taken the card from its holder.
    """
    scope, names = frame.scope, frame.scope.names
    personal = set() if author.carrier else {m for m in author.needs if scope.nouns.modules[m].per_player}
    frame.guards += names.modules_on(author.needs - personal - frame.target.needs, at)
    for later in author.superseded_by:
        if is_superseded := all_of(names.modules_on(later, at)):
            frame.guards.append(operation(at, TRUTH, "not", is_superseded))
    if author.carrier and (subjects := _subjects(frame, condition)):
        _hold_by_itself(frame, author.carrier, subjects, at, recalls)
        return
    if anyone and (personal or author.carrier):
        holder = scope.bind("player", PLAYER)
        has_module = tuple(names.modules_on(personal, at, scope.player(at)))
        frame.selections.append(Selection(at, holder, operation(at, list_of(PLAYER), "players"), has_module))
    else:
        frame.guards += names.modules_on(personal, at, scope.player(at))
    if author.carrier:
        in_play = operation(at, _PIECES, "in_play", scope.player(at))
        frame.selections.append(
            replace(_carriers(frame, author.carrier, in_play), where=_in_force(frame, at))
        )


def bind_keyword(scope: Scope, keyword: Draft, this: Expr) -> Expr:
    """In a keyword's effect, its parameter is the number that this card has for it."""
    number = references.keyword_number(scope, keyword, this)
    scope.bound.update({name.text: number for name, _ in keyword.takes})
    return number


def _subjects(frame: Frame, condition: Term | None) -> list[Subject]:
    """The target's pieces of which this card must be one, or lie on one: `of this`, `if card is this`."""
    named = [Subject(local, False) for name, local in frame.named if name.text == "this"]
    found = [each for each in named if each.local.type.base is Base.PIECE]
    return found or (_subjects_in(frame.scope, condition) if condition else [])


def _subjects_in(scope: Scope, test: Term) -> list[Subject]:
    if test.form in ("and", "or"):
        left, right = (_subjects_in(scope, part) for part in test)
        return left or right if test.form == "and" else left + right if left and right else []
    for one, other in permutations(test) if test.form == "is" else ():
        local, card = scope.bound.get(one.text) if one.form == "name" else None, other.span.text.split()
        if isinstance(local, Local) and local.type.base is Base.PIECE and card in _THIS:
            return [Subject(local, card != ["this"])]
    return []


def _hold_by_itself(
    frame: Frame, carrier: Design | Draft, subjects: list[Subject], at: Span, is_after: bool
) -> None:
    """It holds wherever the card is: for its holder, or else the one that it had, or else whoever asks."""
    player = frame.scope.player(at)
    sources = [_candidates(subject, at) for subject in subjects]
    carriers = _carriers(frame, carrier, reduce(either, sources))
    this = Variable(at, carriers.local.type, carriers.local)
    for subject, source in zip(subjects, sources, strict=True) if is_after else ():
        piece, former = Variable(at, subject.local.type, subject.local), Local("former_holder", PLAYER)
        held = Conditional(at, PLAYER, is_something(piece), _holder(piece), Constant(at, PLAYER, None))
        frame.recalls.append(Let(at, former, held))
        recalled = Variable(at, PLAYER, former)
        is_its = operation(
            at, TRUTH, "and", is_something(recalled), operation(at, TRUTH, "contains", source, this)
        )
        player = Conditional(at, PLAYER, is_its, recalled, player)
    player = Conditional(at, PLAYER, is_something(_holder(this)), _holder(this), player)
    holder = frame.scope.bind("player", PLAYER)
    frame.selections.append(replace(carriers, filters=(is_something(this), *carriers.filters)))
    frame.selections.append(
        Selection(at, holder, ListOf(at, list_of(PLAYER), (player,)), (), _in_force(frame, at))
    )


def _candidates(subject: Subject, at: Span) -> Expr:
    piece = Variable(at, subject.local.type, subject.local)
    if not subject.is_carrier:
        return ListOf(at, _PIECES, (piece,))
    lying = operation(at, _PIECES, "contents", piece)
    return Conditional(at, _PIECES, is_something(piece), lying, ListOf(at, _PIECES, ()))


def _holder(piece: Expr) -> Expr:
    return operation(piece.span, PLAYER, "holder", piece)


def _carriers(frame: Frame, carrier: Design | Draft, source: Expr) -> Selection:
    scope, at = frame.scope, source.span
    local = scope.bind("this", Type(Base.PIECE, (carrier.kind,)) if isinstance(carrier, Design) else PIECE)
    this = Variable(at, local.type, local)
    if isinstance(carrier, Design):
        design = Constant(at, Type(Base.DESIGN, (carrier.kind,)), carrier.id)
        carries = operation(at, TRUTH, "equal", design_of(this), design)
    else:
        carries = operation(at, TRUTH, "greater", bind_keyword(scope, carrier, this), Constant(at, NUMBER, 0))
    return Selection(at, local, source, (carries,))


def _in_force(frame: Frame, at: Span) -> Expr | None:
    scope = frame.scope
    in_force = scope.names.drafted_values.get(IN_FORCE)
    if in_force is None or len(in_force.takes) != 1 or frame.target.id == IN_FORCE:
        return None
    this = scope.local("this", at)
    works = references.refer(scope.with_modules(in_force.entry.needs), in_force, at, [lambda _: this], at)
    return fit(scope, works, TRUTH)
