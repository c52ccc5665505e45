"""From the core of the language to one small intermediate form, in which every instruction keeps its source.

Heads, offers, modifiers and triggers become plain tests, loops and calls (`ir`). Costly values get a memo
(`memoising`), functions that can pause are split into blocks (`splitting`), loops and calls pay for their
work (`metering`), and the result is checked (`verifying`). To read it:

    print(dump_program(lower(game)))
"""

from rulewright.lower.dumping import dump_program
from rulewright.lower.program import Program, lower

__all__ = ["Program", "dump_program", "lower"]
