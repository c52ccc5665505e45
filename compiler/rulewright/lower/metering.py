"""Makes the rules pay for their work, so that each step of play ends however its loops and calls nest.

    for card in contents(zone hand[player]):       for card in metered(contents(zone hand[player])):
        repeat times:                                  repeat times:
            run do_draw(player)                            do spend(1)
                                                           run do_draw(player)

A step is a turn of a loop or a call. Paying takes time too, so code that is sure to take only a few steps
runs on credit, and whatever calls it counts them as its own. Most functions thus never pay.

A plain loop over what is on the table, such as the cards of a hand, can't run away by itself. It runs on
credit too, unless the loops around it, in its own function or in a caller, could bring it round very often.
"""

from collections import defaultdict
from collections.abc import Iterator

from rulewright.lower.ir import Code, Do, For, Function, Goto, Instruction, Loop, Repeat, walk_code
from rulewright.lower.ops import MOSTLY_EMPTY
from rulewright.lower.simplifying import apply, number, number_in
from rulewright.lower.terms import Apply, Call, DispatchCall, Items, Named, Setting, Term, walk_terms
from rulewright.model.nouns import Nouns

MOST_ON_CREDIT = 40
_OF_PLAYERS = ("players", "opponents", "clockwise")
_OF_THE_TABLE = (
    "contents",
    "top_few",
    "in_play",
    "copies_in_play",
    "pieces",
    "designs",
    "cells",
    "placements",
)
_USUAL_TURNS = 5  # what a loop over the table counts as, on credit
_SMALL_TABLE, _LARGE_TABLE = 100, 500  # in pieces. Any may grow to the first; past the second all loops pay
_OFTEN = 1_000_000  # turns of a loop for one frame


def meter_functions(functions: list[Function], nouns: Nouns) -> None:
    """`functions` are all the blocks of a program. The driver counts the frames that lead to them."""
    calls = _Calls(functions)
    meter, ordered = _Meter(nouns, calls), _callees_first(functions, calls)
    meter.find_rare_loops(ordered)
    for function in ordered:
        meter.owed[function] = meter.settle(function.body, meter.count_code(function.body))


class _Meter:
    def __init__(self, nouns: Nouns, calls: "_Calls") -> None:
        self.calls = calls
        self.most_players = nouns.max_players
        self.table_size = max(_SMALL_TABLE, sum(design.count for design in nouns.designs.values()))
        self.rare: set[Instruction] = set()  # the loops over the table that can't turn often
        self.owed: dict[Function, int] = {}  # the steps that a call may leave unpaid

    def find_rare_loops(self, callees_first: list[Function]) -> None:
        if self.table_size > _LARGE_TABLE:
            return
        circling = _called_in_circles(callees_first, self.calls)
        most_calls = dict.fromkeys(callees_first, 1) | dict.fromkeys(circling, _OFTEN)
        for function in reversed(callees_first):
            self._follow_code(function.body, most_calls[function], most_calls)

    def _follow_code(self, code: Code, times: int, most_calls: dict[Function, int]) -> None:
        """The code may run so many `times` for one frame."""
        for instruction in code:
            for callees in self.calls.by_instruction.get(instruction, ()):
                for callee in callees:
                    most_calls[callee] = max(most_calls[callee], times)
            inner_times = times
            if isinstance(instruction, For) and _is_of_the_table(instruction.items):
                inner_times *= self.table_size
                if inner_times < _OFTEN:
                    self.rare.add(instruction)
            elif isinstance(instruction, (For, Repeat, Loop)):
                inner_times *= self._most_turns(instruction) or _OFTEN
            for block in instruction.blocks:
                self._follow_code(block, min(inner_times, _OFTEN), most_calls)

    def settle(self, code: Code, steps: int) -> int:
        """Has the code pay at its start, if it takes too many steps. Gives those left unpaid."""
        if steps <= MOST_ON_CREDIT:
            return steps
        _pay_first(code, steps)
        return 0

    def count_code(self, code: Code) -> int:
        steps = 0
        for instruction in code:
            for callees in self.calls.by_instruction.get(instruction, ()):
                steps += self._count_call(callees)
            if isinstance(instruction, (For, Repeat, Loop)):
                steps += self._meter_loop(instruction, 1 + self.count_code(instruction.body))
            elif blocks := instruction.blocks:
                steps += max(map(self.count_code, blocks))
        return steps

    def _count_call(self, callees: list[Function]) -> int:
        # One that isn't counted yet closes a circle, and each time round must be paid for.
        return 1 + max(self.owed.get(callee, MOST_ON_CREDIT) for callee in callees)

    def _meter_loop(self, loop: For | Repeat | Loop, each_turn: int) -> int:
        turns = self._most_turns(loop)
        if turns is not None and turns * each_turn <= MOST_ON_CREDIT:
            return turns * each_turn
        is_mostly_empty = isinstance(loop, For) and any(map(loop.items.is_op, MOSTLY_EMPTY))
        if loop in self.rare and each_turn < _USUAL_TURNS:
            return each_turn if is_mostly_empty else _USUAL_TURNS
        if isinstance(loop, For) and not is_mostly_empty:
            loop.items = _meter_items(loop.items)
            self.settle(loop.body, each_turn)
        else:
            _pay_first(loop.body, each_turn)
        return 0

    def _most_turns(self, loop: For | Repeat | Loop) -> int | None:
        if isinstance(loop, Repeat):
            times = number_in(loop.times)
            return times and max(times, 0)
        if isinstance(loop, Loop):
            return None
        items = loop.items.args[0] if isinstance(loop.items, Named) else loop.items
        if isinstance(items, Items):
            return len(items.args)
        return self.most_players if any(map(items.is_op, _OF_PLAYERS)) else None


def _is_of_the_table(items: Term) -> bool:
    if items.is_op("reversed"):
        items = items.args[0]
    if isinstance(items, Setting):
        return items.about == "designs"
    return any(map(items.is_op, _OF_THE_TABLE))


def _pay_first(code: Code, steps: int) -> None:
    if code:
        code.insert(0, Do(code[0].site, apply("spend", number(steps))))


def _meter_items(items: Term) -> Term:
    if isinstance(items, Apply) and items.is_op("reversed"):
        return apply("reversed", _meter_items(items.args[0]))
    return items if items.is_op("range") else apply("metered", items)  # a range is paid for as it is made


class _Calls:
    """Who calls whom, looked for once. A call is the list of the functions that it may go to."""

    def __init__(self, functions: list[Function]) -> None:
        self.by_instruction: dict[Instruction, list[list[Function]]] = {}  # of those that make any
        self.callees: dict[Function, list[Function]] = defaultdict(list)
        for function in functions:
            for instruction in walk_code(function.body):
                if calls := _calls_of(instruction):
                    self.by_instruction[instruction] = calls
                    self.callees[function] += (callee for call in calls for callee in call)


def _calls_of(instruction: Instruction) -> list[list[Function]]:
    calls = [[instruction.block]] if isinstance(instruction, Goto) else []
    for term in walk_terms(instruction.operands):
        if isinstance(term, Call):
            calls.append([term.function])
        elif isinstance(term, DispatchCall):
            calls.append([term.table.default, *term.table.entries.values()])
    return calls


def _called_in_circles(callees_first: list[Function], calls: _Calls) -> Iterator[Function]:
    """Those that are called by a call that closes a circle."""
    earlier: set[Function] = set()
    for function in callees_first:
        yield from (callee for callee in calls.callees[function] if callee not in earlier)
        earlier.add(function)


def _callees_first(functions: list[Function], calls: _Calls) -> list[Function]:
    """Each after those that it calls, except where that closes a circle.

    networkx has this walk, but importing it would slow every build.
    """
    ordered, seen = [], set()
    pending = [(function, False) for function in reversed(functions)]
    while pending:
        function, is_finished = pending.pop()
        if is_finished:
            ordered.append(function)
        elif function not in seen:
            seen.add(function)
            pending.append((function, True))
            pending += [(callee, False) for callee in calls.callees[function]]
    return ordered
