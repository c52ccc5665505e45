"""Makes the rules pay for their work, so that each step of play ends however its loops and calls nest.

    for card in contents(zone hand[player]):       for card in metered(contents(zone hand[player])):
        repeat times:                                  repeat times:
            run do_draw(player)                            do spend(1)
                                                           run do_draw(player)

A step is a turn of a loop or a call. Paying takes time too, so code that is sure to take only a few steps
runs on credit, and whatever calls it counts them as its own. Most functions thus never pay.
"""

from rulewright.lower.ir import Code, Do, For, Function, Goto, Instruction, Loop, Repeat, walk_code
from rulewright.lower.simplifying import apply, number, number_in
from rulewright.lower.terms import Apply, Call, DispatchCall, Items, Named, Term, walk_terms

MOST_ON_CREDIT = 40
_OF_PLAYERS = ("players", "opponents", "clockwise")
_MOSTLY_EMPTY = ("copies_in_play", "entries")  # so it is quicker to pay for each turn than for the list


def meter_functions(functions: list[Function], most_players: int) -> None:
    """`functions` are all the blocks of a program. The driver counts the frames that lead to them."""
    meter = _Meter(most_players)
    for function in _callees_first(functions):
        meter.owed[function] = meter.settle(function.body, meter.count_code(function.body))


class _Meter:
    def __init__(self, most_players: int) -> None:
        self.most_players = most_players
        self.owed: dict[Function, int] = {}  # the steps that a call may leave unpaid

    def settle(self, code: Code, steps: int) -> int:
        """Has the code pay at its start, if it takes too many steps. Gives those left unpaid."""
        if steps <= MOST_ON_CREDIT:
            return steps
        _pay_first(code, steps)
        return 0

    def count_code(self, code: Code) -> int:
        return sum(map(self._count_instruction, code))

    def _count_instruction(self, instruction: Instruction) -> int:
        steps = sum(self._count_call(callees) for callees in _calls_of(instruction))
        inner = max(map(self.count_code, instruction.blocks), default=0)
        if isinstance(instruction, (For, Repeat, Loop)):
            return steps + self._meter_loop(instruction, 1 + inner)
        return steps + inner

    def _count_call(self, callees: list[Function]) -> int:
        # One that isn't counted yet closes a circle, and each time round must be paid for.
        return 1 + max(self.owed.get(callee, MOST_ON_CREDIT) for callee in callees)

    def _meter_loop(self, loop: For | Repeat | Loop, each_turn: int) -> int:
        turns = self._most_turns(loop)
        if turns is not None and turns * each_turn <= MOST_ON_CREDIT:
            return turns * each_turn
        if isinstance(loop, For) and not any(map(loop.items.is_op, _MOSTLY_EMPTY)):
            loop.items = _metered(loop.items)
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


def _pay_first(code: Code, steps: int) -> None:
    if code:
        code.insert(0, Do(code[0].site, apply("spend", number(steps))))


def _metered(items: Term) -> Term:
    if isinstance(items, Apply) and items.is_op("reversed"):
        return apply("reversed", _metered(items.args[0]))
    return items if items.is_op("range") else apply("metered", items)  # a range is paid for as it is made


def _calls_of(instruction: Instruction) -> list[list[Function]]:
    """For each call that it makes itself, the functions that it may go to."""
    calls = [[instruction.block]] if isinstance(instruction, Goto) else []
    for term in walk_terms(instruction.operands):
        if isinstance(term, Call):
            calls.append([term.function])
        elif isinstance(term, DispatchCall):
            calls.append([term.table.default, *term.table.entries.values()])
    return calls


def _callees_first(functions: list[Function]) -> list[Function]:
    """Each after those that it calls, except where that closes a circle."""
    ordered, seen = [], set()
    pending = [(function, False) for function in reversed(functions)]
    while pending:
        function, is_finished = pending.pop()
        if is_finished:
            ordered.append(function)
        elif function not in seen:
            seen.add(function)
            pending.append((function, True))
            for instruction in walk_code(function.body):
                pending += [(callee, False) for call in _calls_of(instruction) for callee in call]
    return ordered
