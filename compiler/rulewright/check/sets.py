"""Checks `sets(hand, [wood, wood, stone])`, whose list may name designs, or the words of a field."""

from rulewright.check.descriptions import field_with_word
from rulewright.check.scope import Scope
from rulewright.check.typing import need_list, unify
from rulewright.diagnostics import Span
from rulewright.model.building import operation, variable
from rulewright.model.expressions import Expr, Local, Query, Selection
from rulewright.model.types import NUMBER, Base, list_of
from rulewright.parse import Term


def count_sets(scope: Scope, pile: Expr, one_set: Expr, at: Span) -> Expr:
    (items, item), (wanted, member) = need_list(pile), need_list(one_set)
    if item.base in (Base.PIECE, Base.DESIGN) and member.base is Base.WORD and member.names:
        each = Local("piece", item)
        word = Term("name", one_set.span, text=member.names[0])
        if held := field_with_word(scope, variable(pile.span, each), word):
            items = Query(pile.span, list_of(held.type), "list", Selection(pile.span, each, items), held)
    return operation(at, NUMBER, "sets", *unify(scope, [items, wanted])[1])
