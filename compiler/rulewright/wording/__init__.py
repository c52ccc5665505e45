"""Text for people, derived from the checked model, in English and French.

`Words` is the way in. `lexicon` knows what a pack calls things, and `grammar` how a language bends them.
`things`, `amounts`, `selections` and `claims` word expressions; `orders`, `effects` and `lasting` word the
code around them; `written` fills in a pack's own texts.
"""

from rulewright.wording.checks import check_texts
from rulewright.wording.lexicon import LANGUAGES
from rulewright.wording.rich import Paragraph, Run, Text, plain
from rulewright.wording.words import Words

__all__ = ["LANGUAGES", "Paragraph", "Run", "Text", "Words", "check_texts", "plain"]
