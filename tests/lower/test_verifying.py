"""Each rule of the intermediate form, broken once. Every other test shows that sound code passes."""

import pytest

from rulewright.desugar import desugar
from rulewright.lower import flow, ir, lower
from rulewright.lower.ir import Function, Question, Site
from rulewright.lower.simplifying import NO, YES, apply, number, text
from rulewright.lower.terms import Call, CounterOf, Note, Var, ZoneOf
from rulewright.lower.verifying import InvalidCodeError, verify_functions
from rulewright.model.types import NUMBER, ZONE

AT = Site("rule", None)
X, ONE, DECK = Var("x", NUMBER), number(1), ZoneOf("deck", ZONE, ())
PAUSING = Function("pausing", "", AT, pauses=True)
STRANGER = Function("stranger", "", AT)
UNSPLIT = Question("chosen", "", Call(PAUSING), (), Var("action", NUMBER), X)
SHUFFLE = ir.Do(AT, apply("shuffle", DECK))
VALUE, PAUSES = {"returns": NUMBER}, {"pauses": True}

BROKEN = [
    ("`x` is used but not defined", VALUE, [ir.Return(AT, X)]),
    ("`x` is used but not defined", VALUE, [ir.If(AT, YES, [ir.Let(AT, X, ONE)]), ir.Return(AT, X)]),
    ("`x` is used but not defined", {}, [ir.Assign(AT, X, ONE)]),
    ("can end without a result", VALUE, [ir.If(AT, YES, [ir.Return(AT, ONE)])]),
    ("must have a value exactly if", {}, [ir.Return(AT, ONE)]),
    ("the result needs a number, not a truth", VALUE, [ir.Return(AT, NO)]),
    ("a condition needs a truth, not a number", {}, [ir.If(AT, ONE, [SHUFFLE])]),
    ("a loop needs a list, not a number", {}, [ir.For(AT, X, DECK, [SHUFFLE])]),
    ("`add` takes 2 operands, not 1", VALUE, [ir.Return(AT, apply("add", ONE))]),
    ("`length` needs a list, not a number", VALUE, [ir.Return(AT, apply("length", DECK))]),
    ("outside any loop", {}, [ir.Break(AT)]),
    ("changes the game, by `shuffle`", VALUE, [SHUFFLE, ir.Return(AT, ONE)]),
    ("changes a counter", VALUE, [ir.Assign(AT, CounterOf("coins", NUMBER, ()), ONE), ir.Return(AT, ONE)]),
    ("callers don't allow for that", {}, [ir.Run(AT, Call(PAUSING))]),
    ("callers don't allow for that", {}, [ir.EndGame(AT)]),
    ("code follows a pause", PAUSES, [ir.Run(AT, Call(PAUSING)), SHUFFLE]),
    ("code follows a pause", PAUSES, [ir.Repeat(AT, ONE, [ir.Run(AT, Call(PAUSING))])]),
    ("has no block of its own", PAUSES, [ir.Ask(AT, ONE, UNSPLIT)]),
    ("which the layout leaves out", PAUSES, [ir.Push(AT, PAUSING)]),
    ("`pausing` takes 0 operands, not 1", PAUSES, [ir.Goto(AT, PAUSING, (ONE,))]),
    ("which is not in the program", {}, [ir.Run(AT, Call(STRANGER))]),
    ("the fast engine has no trace", {}, [ir.Do(AT, Note("fire", text("rule")))]),
]


@pytest.mark.parametrize(("problem", "settings", "body"), BROKEN, ids=[case[0] for case in BROKEN])
def test_broken_code_is_refused(problem, settings, body):
    with pytest.raises(InvalidCodeError, match=f"broken: .*{problem}"):
        verify_functions([Function("broken", "", AT, body=body, **settings), PAUSING])


def test_the_tests_verify_whatever_they_lower(pack_of, monkeypatch):
    monkeypatch.setattr(flow, "is_read_in", lambda code, variable: False)  # a bug in splitting
    with pytest.raises(InvalidCodeError, match="`player` is used but not defined"):
        lower(desugar(pack_of("pig").game))
