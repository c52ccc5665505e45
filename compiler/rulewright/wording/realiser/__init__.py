"""Spells a tree of clauses in one language.

    plain(realise(Lexicon(game, "fr"), [order(YOU, "shuffle", deck)]))  # "Mélangez la pioche."

`realiser` takes each kind of node to `nouns`, `clauses` or, for a pack's own phrases, `phrases`. What differs
between languages is in `languages`. `layout` makes sentences and lists of the result.
"""

from rulewright.wording.realiser.layout import realise
from rulewright.wording.realiser.realiser import Realiser

__all__ = ["Realiser", "realise"]
