import ast

import pytest

from rulewright.engine.wrapping import WIDTH, wrap_statement

NAME = "a_rather_long_name_for_a_value"
CALL = f"{NAME}(s, player, {NAME}[s.design[piece]])"
LINES = [
    f"if {CALL} and ({CALL} or not {CALL} & ~{NAME}) and {NAME} not in {CALL}:",
    f"result = {CALL} if {CALL} >= {CALL} else -{CALL} - {CALL} * {CALL}",
    f"return ({CALL} + {CALL} + {CALL},)",
    f"s.coins[player] += max(0, {CALL} // {CALL})",
    f"for item in ({CALL}, {CALL}, {CALL}):",
    f's.trace.fire("or, (and] \\" if", {CALL}, spot={CALL})',
    f"s.stock[player] = s.stock[player] | {{{CALL}: {CALL} - 1}}",
    f"result = s.memo[({NAME!r}, player)] = {CALL}",
    f"def {NAME}(s: State, {NAME}_1: tuple[int, ...], {NAME}_2: int) -> tuple[int, ...]:",
]


@pytest.mark.parametrize("line", LINES)
def test_a_wrapped_line_fits_and_means_the_same(line):
    def parsed(lines):
        body = "\n        pass" if line.endswith(":") else ""
        return ast.dump(ast.parse("def outer():\n" + "\n".join(lines) + body))

    wrapped = wrap_statement(line, 1)
    assert len(wrapped) > 1
    assert max(map(len, wrapped)) <= WIDTH
    assert parsed(wrapped) == parsed(["    " + line])
