"""The entry that a piece of code was written in."""

from dataclasses import dataclass

from rulewright.check.usage import Usage
from rulewright.link.linked import Draft
from rulewright.model.nouns import Design, Entry


@dataclass(frozen=True, eq=False)
class Author:
    entry: Entry
    section: str  # of the pack: `rules`, `cards` and so on
    needs: frozenset[str]
    usage: Usage
    carrier: Design | Draft | None = None  # the design or keyword whose pieces bear its lasting lines
    superseded_by: tuple[frozenset[str], ...] = ()  # the modules of each later `change` to the effect

    @classmethod
    def of_draft(cls, draft: Draft, usage: Usage) -> "Author":
        carrier = draft if draft.section == "keywords" else None
        return cls(draft.entry, draft.section, draft.entry.needs, usage, carrier)
