"""Telling a real mistake from the echo of a lost entry.

When `cards.yaml` has an open bracket in the card `forge`, the rest of the pack is checked without that card.
"There is no card `forge`" is then an echo, and "There is no zone `dek`" is real: no lost line has that word.
"""

import re

from rulewright.diagnostics import Diagnostic
from rulewright.link.documents import Library

# The errors that can be judged at all, each with the sections whose loss could bring it about in any case.
_CAUSED_BY = {
    "unknown-name": {"kinds", "boards"},
    "unknown-field": {"kinds"},
    "unknown-choice": {"kinds", "counters", "options"},
    "wrong-value": {"kinds", "counters", "options"},
    "syntax": {"procedures"},
}


def clear_of_doubt(library: Library) -> None:
    """Report those of the doubted errors that would be there whatever the lost lines say."""
    report = library.report
    report.is_doubting = False
    if library.is_whole:
        for diagnostic in report.doubted:
            if _is_real(diagnostic, library):
                report.add(diagnostic)


def _is_real(diagnostic: Diagnostic, library: Library) -> bool:
    causes = _CAUSED_BY.get(diagnostic.code)
    if diagnostic.severity != "error" or causes is None or causes & library.lost_sections:
        return False
    if diagnostic.code == "syntax":
        return True
    words = re.findall(r"\w+", diagnostic.subject.casefold())
    forms = {form for word in words for form in (word, word[:-1], word[:-2], f"{word[:-3]}y", f"{word}s")}
    return library.lost_words.isdisjoint([*forms, "_".join(words)])
