"""Why a cell isn't among those that a choice is made from.

The engine only gives reasons against what it considered. For any other cell, this follows the formula of the
region down to the part that leaves it out:

    free: land without cliffs without cells of town      "d4 is not in your land."
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from rulewright.model.expressions import Conditional, Expr, Operation, ValueRef
from rulewright.model.rules import Value
from rulewright.model.types import Base
from rulewright.runtime.answers import DecisionView, Reason
from rulewright.runtime.protocols import State
from rulewright.runtime.state import BaseState
from rulewright.studio.parts import is_replaced
from rulewright.studio.probes import CellChoice, Probes
from rulewright.wording import Words, plain


class _Call(NamedTuple):
    value: Value
    arguments: Sequence[Any]
    seat: int


class _Cause(NamedTuple):
    """A reason without its subject, so that the cells which share it can be named together."""

    rule: str
    text: str
    file: str
    line: int
    is_sentence: bool = False  # a rule's own text; any other follows "d4 is"


def reasons_against(state: State, probes: Probes, words: Words, cells: Sequence[str]) -> list[Reason]:
    """For those of the cells that the present question doesn't consider. `state` is of the probes' engine."""
    search, causes = _Search(state, probes, words), dict[_Cause, list[str]]()
    for call in _regions_asked(state, probes):
        region = search.evaluate(call.value.base, call)
        for cell in cells:
            if cell not in region:
                causes.setdefault(search.explain(cell, call.value.base, call), []).append(cell)
    return [_as_reason(cause, list(dict.fromkeys(own)), words) for cause, own in causes.items()]


def _as_reason(cause: _Cause, cells: list[str], words: Words) -> Reason:
    if words.game.nouns.maps:
        cells = [words.name(words.designs[c]) if c in words.designs else c.replace("_", " ") for c in cells]
    subject = f"{words.listed(cells)} {'is' if len(cells) == 1 else 'are'}"
    text = cause.text if cause.is_sentence else f"{subject} {cause.text}."
    return {"rule": cause.rule, "text": text, "file": cause.file, "line": cause.line}


class _Search:
    def __init__(self, state: State, probes: Probes, words: Words) -> None:
        self._state, self._probes, self._words = state, probes, words

    def evaluate(self, part: Expr, call: _Call) -> Any:
        return self._probes.evaluate(self._state, part, call.arguments, call.seat)

    def explain(self, cell: str, region: Expr, call: _Call) -> _Cause:
        """For a region that lacks the cell."""
        return self._find_cause(cell, region, call) or self._make_cause("not in", region, call)

    def _find_cause(self, cell: str, region: Expr, call: _Call) -> _Cause | None:
        """None if there is no more to say than that the region lacks the cell."""
        match region:
            case Operation(operator="difference", operands=(whole, taken)):
                if cell in self.evaluate(whole, call):
                    return self._make_cause("ruled out by", taken, call)
                return self.explain(cell, whole, call)
            case Operation(operator="intersection"):
                lacking = next(part for part in region.operands if cell not in self.evaluate(part, call))
                return self.explain(cell, lacking, call)
            case Operation(operator="union"):
                causes = (self._find_cause(cell, part, call) for part in region.operands)
                return next(filter(None, causes), None)
            case Conditional():
                branch = region.then if self.evaluate(region.condition, call) else region.otherwise
                return self._find_cause(cell, branch, call)
            case ValueRef() if not any(argument.type.base is Base.PIECE for argument in region.arguments):
                arguments = [self.evaluate(argument, call) for argument in region.arguments]
                value = self._probes.game.values[region.value]
                return self._cause_in_value(cell, _Call(value, arguments, self.evaluate(region.player, call)))
        return None

    def _cause_in_value(self, cell: str, call: _Call) -> _Cause | None:
        steps = self._state.why(call.value.id, *call.arguments, seat=call.seat)["steps"]
        for before, step in reversed(list(pairwise(steps))):
            entry = self._probes.game.rules.get(step["rule"]) or self._words.designs.get(step["rule"])
            if entry and cell in before["result"] and cell not in step["result"]:
                return _Cause(step["rule"], plain(self._words.text(entry)), step["file"], step["line"], True)
        if call.value.of_field or is_replaced(call.value, steps):
            return None
        return self._find_cause(cell, call.value.base_with({*self._words.setup.modules}), call)

    def _make_cause(self, relation: str, region: Expr, call: _Call) -> _Cause:
        place = region.span.place
        return _Cause(
            call.value.id, f"{relation} {self._words.phrase(call.value, region)}", place.name, place.line
        )


def _regions_asked(state: State, probes: Probes) -> Iterator[_Call]:
    """Those of the present question, if the choices so far are enough to work them out."""
    seat, site = state.current_player, _question_site(state)
    decision = state.view(seat)["decision"]
    assert decision is not None
    verbs = {choice["verb"] for choice in state.choices() if "cells" in choice and "design" not in choice}
    for choice in probes.choices:
        is_asked = choice.action in verbs - {None} or _is_asked_at(choice, site)
        if is_asked and all(local.name in decision["about"] for local in choice.region.parameters):
            arguments = [_argument_for(state, decision, local.name) for local in choice.region.parameters]
            yield _Call(choice.region, arguments, seat)


def _question_site(state: State) -> tuple[str, int]:
    """The file and the line that ask it. A view doesn't say, since that could tell of a hidden card."""
    assert isinstance(state, BaseState)
    facts = state.setup.layout.facts
    _, file, line = facts["sites"][facts["frames"][state.question]["site"]]
    return file, line


def _is_asked_at(choice: CellChoice, site: tuple[str, int]) -> bool:
    return any((span.place.name, span.place.line) == site for span in choice.asked_at)


def _argument_for(state: State, decision: DecisionView, name: str) -> Any:
    """An earlier choice, as `State.value` takes it. A piece goes by its name in a move."""
    chosen = decision["about"][name]
    if not isinstance(chosen, dict):
        return chosen
    if "cells" not in chosen:
        return chosen.get("design")
    view = state.view(state.current_player)
    is_shared = any(chosen in pieces for pieces in view["zones"].values())
    owner = "" if is_shared else f" of seat {decision['seat'] + 1}"
    return f"{chosen.get('design')} at {chosen['cells'][0]}{owner}"
