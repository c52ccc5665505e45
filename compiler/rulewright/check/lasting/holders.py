"""Whose a lasting line is, and which pieces bear it.

On a card, `after buy: gain 1 coin` binds `this` to each copy in play and `player` to its holder.
"""

from dataclasses import replace
from itertools import permutations

from rulewright.check import references
from rulewright.check.authors import Author
from rulewright.check.lasting.frames import Frame
from rulewright.check.scope import Scope
from rulewright.check.typing import fit
from rulewright.diagnostics import Span
from rulewright.link.linked import Draft
from rulewright.model.building import design_of, operation, variable
from rulewright.model.expressions import Constant, Expr, Local
from rulewright.model.game import IN_FORCE
from rulewright.model.nouns import Design
from rulewright.model.rules import Anywhere, Bearer, InPlay, Subject
from rulewright.model.types import NUMBER, PIECE, PLAYER, TRUTH, Base, Type
from rulewright.parse import Term


def bind_holders(frame: Frame, author: Author, at: Span, condition: Term | None, *, anyone: bool) -> None:
    """Binds the author's own `player` and `this`. With `anyone`, the line reaches every player."""
    scope, carrier = frame.scope, author.carrier
    if scope.keeping:
        scope.bound["player"] = scope.keeping.lease.player
        frame.owner = scope.keeping.lease.player if anyone else None
        return
    if carrier and (subjects := _subjects_of(frame, condition)):
        # The card is found first, and its holder from it.
        bearer = replace(_bind_bearer(scope, carrier, at), whereabouts=Anywhere(tuple(subjects)))
        frame.owner = scope.bind("player", PLAYER)
    else:
        if anyone and (carrier or scope.nouns.personal_modules(author.needs)):
            frame.owner = scope.bind("player", PLAYER)
        if carrier is None:
            return
        bearer = _bind_bearer(scope, carrier, at)
    frame.bearer = replace(bearer, in_force=_in_force(frame, at))


def bind_keyword(scope: Scope, keyword: Draft, this: Expr) -> Expr:
    """In a keyword's effect, its parameter is the number that this card has for it."""
    number = references.keyword_number(scope, keyword, this)
    scope.bound.update({name.text: number for name, _ in keyword.takes})
    return number


def _subjects_of(frame: Frame, condition: Term | None) -> list[Subject]:
    """The target's pieces of which this card must be one, or lie on one: `of this`, `if card is this`."""
    named = [Subject(local, False) for name, local in frame.named if name.text == "this"]
    found = [each for each in named if each.local.type.base is Base.PIECE]
    return found or (_subjects_in(frame.scope, condition) if condition else [])


def _subjects_in(scope: Scope, test: Term) -> list[Subject]:
    if test.form in ("and", "or"):
        left, right = (_subjects_in(scope, part) for part in test)
        if test.form == "and":
            return left or right
        return left + right if left and right else []
    if test.form == "is":
        for one, other in permutations(test):
            if subject := _as_subject(scope, one, other):
                return [subject]
    return []


def _as_subject(scope: Scope, name: Term, other: Term) -> Subject | None:
    """If `name` is a piece, and `other` is `this` or `carrier of this`."""
    local = scope.bound.get(name.text) if name.form == "name" else None
    if not isinstance(local, Local) or local.type.base is not Base.PIECE:
        return None
    is_carrier = other.form == "of" and [part.text for part in other] == ["carrier", "this"]
    return Subject(local, is_carrier) if is_carrier or other.text == "this" else None


def _bind_bearer(scope: Scope, carrier: Design | Draft, at: Span) -> Bearer:
    if isinstance(carrier, Design):
        this = scope.bind("this", Type(Base.PIECE, (carrier.kind,)))
        design = Constant(at, Type(Base.DESIGN, (carrier.kind,)), carrier.id)
        test = operation(at, TRUTH, "equal", design_of(variable(at, this)), design)
    else:
        this = scope.bind("this", PIECE)
        number = bind_keyword(scope, carrier, variable(at, this))
        test = operation(at, TRUTH, "greater", number, Constant(at, NUMBER, 0))
    return Bearer(this=this, test=test, in_force=None, whereabouts=InPlay())


def _in_force(frame: Frame, at: Span) -> Expr | None:
    scope = frame.scope
    in_force = scope.names.drafted_values.get(IN_FORCE)
    if in_force is None or len(in_force.takes) != 1 or frame.target.id == IN_FORCE:
        return None
    this = scope.local("this", at)
    works = references.refer_to(scope.with_modules(in_force.entry.needs), in_force, at, [lambda _: this], at)
    return fit(scope, works, TRUTH)
