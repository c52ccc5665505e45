"""Text for people, derived from the checked model, in English and French.

`Words` is the way in. It fills in a pack's own texts (`written`), or else words its code:

    model ─ planner ─▶ tree of clauses, in no language ─ realiser ─▶ English or French

`lexicon` knows what the pack calls things, `languages` how to bend those names, and `figures` the numbers.
"""

from rulewright.wording.languages import LANGUAGES
from rulewright.wording.rich import Paragraph, Run, Text, plain
from rulewright.wording.words import Words
from rulewright.wording.written.checks import check_texts

__all__ = ["LANGUAGES", "Paragraph", "Run", "Text", "Words", "check_texts", "plain"]
