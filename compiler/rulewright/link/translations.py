"""The `lang/` files, and the entries for words."""

from collections.abc import Collection
from dataclasses import replace

from rulewright.diagnostics import one_slip_from, suggest
from rulewright.link.context import Context
from rulewright.link.documents import Document
from rulewright.link.entries import Written, read_wording
from rulewright.model.nouns import Entry, Wording
from rulewright.read import Mapping
from rulewright.validate.derived import SECTION_KINDS

Translation = dict[tuple[str, str], Wording]


def link_words(context: Context, in_use: list[Entry]) -> dict[str, Entry]:
    words: dict[str, Entry] = {}
    for entry in in_use:
        words.setdefault(entry.id, entry)
    described: set[str] = set()
    for written in context.section("words", short_for="name"):
        # Modules that know nothing of each other may both describe a word. The first wins.
        if (
            context.claim(f"words of {written.document.owner}", written.key, "word")
            and written.id not in described
        ):
            described.add(written.id)
            words[written.id] = Entry(**context.common(written))
    return words


def link_translations(
    context: Context, game_id: str, ids: dict[str, Collection[str]]
) -> dict[str, Translation]:
    """`ids` has those of each section but `words`, since a label may be any word in any effect."""
    languages: dict[str, Translation] = {}
    for document in context.documents:
        if document.role == "translation":
            language = _language_of(context, document)
            translation = languages.setdefault(language, {})
            own = replace(read_wording(document.node), flavor=document.node.text("credits").strip())
            if own != Wording():
                translation[("modules", document.owner) if document.owner else ("game", game_id)] = own
            for section, entries in document.node.items():
                if isinstance(entries, Mapping):
                    translation |= _translate_section(context, document, section, ids.get(section))
    return languages


def _language_of(context: Context, document: Document) -> str:
    stated, named = document.node.scalar("language"), document.path.stem
    if stated and stated.text != named and len(named) == 2:
        message = f"This file is called `{document.path.name}`, but says that it is in `{stated.text}`."
        context.report.error(
            "wrong-value", message, stated.span, f"Write `language: {named}`, or rename the file."
        )
    return stated.text if stated else named


def _translate_section(
    context: Context, document: Document, section: str, known: Collection[str] | None
) -> Translation:
    node, found = document.node.mapping(section), {}
    entries = list(context.entries(node, document, short_for="name"))
    wordings = context.library.steps.run(
        ("wordings", node), (), context.report, lambda: [read_wording(written.node) for written in entries]
    )
    for written, wording in zip(entries, wordings, strict=True):
        if known is None or written.id in known:
            found["tokens" if section in SECTION_KINDS else section, written.id] = wording
        else:
            _report_unknown(context, written, section, known)
    return found


def _report_unknown(context: Context, written: Written, section: str, known: Collection[str]) -> None:
    if context.library.is_whole and not context.report.failed:
        message = f"There is no {section.removesuffix('s')} `{written.id}` to translate."
        hint = suggest(written.id, known)
        # A translation may outlive its entry, but one letter's difference is a slip on one side or the other.
        is_slip = len(written.id) > 3 and one_slip_from(written.id, (n for n in known if not n[-1].isdigit()))
        tell = context.report.error if is_slip else context.report.warning
        tell("unknown-name", message, written.key.span, hint)
