"""From the checked model to one small intermediate form, in which every instruction keeps its source span.

Heads, offers, modifiers and triggers become plain tests, loops and calls (`ir`). Functions that can pause are
then split into blocks (`splitting`), so that a game in progress is plain data.
"""

from rulewright.lower.program import Program, lower

__all__ = ["Program", "lower"]
