"""Text for people, derived from the checked model, in English and French.

`Words` is the way in. It fills in a pack's own texts (`written`), or else words its code:

    model ─ planner ─▶ tree of clauses, in no language ─ realiser ─▶ English or French

`lexicon` knows what the pack calls things, `languages` how to bend those names, and `figures` the numbers.
"""

from typing import TYPE_CHECKING

from rulewright.wording.languages import LANGUAGES
from rulewright.wording.rich import Paragraph, Run, Text, plain
from rulewright.wording.written.checks import check_texts

__all__ = ["LANGUAGES", "Paragraph", "Run", "Text", "Words", "check_texts", "plain"]

if TYPE_CHECKING:
    from rulewright.wording.words import Words
else:

    def __getattr__(name: str) -> object:
        """`check` words nothing, so it doesn't wait for the planner and the realiser."""
        if name != "Words":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from rulewright.wording.words import Words

        return Words
