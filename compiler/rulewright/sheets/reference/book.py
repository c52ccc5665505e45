"""Puts the chapters in order, for the reference and for the player aid."""

import re
import unicodedata
from collections import Counter

from rulewright.sheets.colors import ink_on
from rulewright.sheets.pictures import Picture
from rulewright.sheets.reference import appendix, catalogue, tables
from rulewright.sheets.reference.composer import Composer
from rulewright.sheets.reference.document import Aid, Block, Chips, Document, Heading, anchored, text_of
from rulewright.sheets.reference.outline import Outline
from rulewright.sheets.reference.play import Detail, Play
from rulewright.wording.rich import Ref

_MOST_EMBLEMS = 8


def reference_of(composer: Composer, outline: Outline) -> Document:
    play, about = Play(composer, outline), composer.nouns.about
    facts, intro = _facts(composer), composer.text(about)
    blocks = (
        *catalogue.components(composer),
        *appendix.modules(composer, outline),
        *appendix.options(composer),
        *play.overview(),
        *play.phases(),
        *play.scoring(),
        *play.general(),
        *tables.chapters(composer),
        *catalogue.boards(composer),
        *appendix.figures(composer),
        *appendix.glossary(composer),
        *appendix.sources(composer),
    )
    return Document(
        lang=composer.words.lang,
        title=composer.words.name(about),
        subtitle=composer.label("ref_reference"),
        facts=facts,
        emblems=_emblems(composer),
        intro=intro,
        credits=composer.words.credits(),
        contents_title=composer.label("ref_contents"),
        key=appendix.key_line(composer),
        blocks=blocks,
        anchors=_anchors(blocks),
    )


def aid_of(composer: Composer, outline: Outline) -> Aid:
    keywords = [
        composer.item(keyword) for keyword in composer.game.keywords.values() if composer.is_on(keyword)
    ]
    versions = []
    for detail, is_whole in [(Detail.ALL, True), *((detail, False) for detail in reversed(Detail))]:
        play = Play(composer, outline, detail)
        blocks = [
            *play.overview(),
            *play.phases(only_repeated=not is_whole),
            *play.scoring(),
            *play.general(),
        ]
        if keywords and detail > Detail.NAMES:
            blocks += [composer.chapter("ref_keywords"), *keywords]
        versions.append(_without_empty_chapters([block for block in blocks if not isinstance(block, Chips)]))
    title = composer.words.name(composer.nouns.about)
    return Aid(
        composer.words.lang, title, composer.label("ref_aid"), appendix.key_line(composer), tuple(versions)
    )


def _without_empty_chapters(blocks: list[Block]) -> tuple[Block, ...]:
    is_chapter = [isinstance(block, Heading) and block.level == 1 for block in blocks] + [True]
    return tuple(block for n, block in enumerate(blocks) if not (is_chapter[n] and is_chapter[n + 1]))


def _facts(composer: Composer) -> tuple[str, ...]:
    nouns, label = composer.nouns, composer.label
    facts = []
    if composer.game.is_playable or nouns.max_players > 1:
        key = "ref_players" if nouns.min_players == nouns.max_players else "ref_player_range"
        marks = composer.mark(nouns.about.sources.get("players"))
        facts.append(
            label(key, low=nouns.min_players, high=nouns.max_players) + "".join(m.text for m in marks)
        )
    if nouns.minutes:
        facts.append(label("ref_minutes", minutes=nouns.minutes.replace("-", "–")))
    return tuple(facts)


def _emblems(composer: Composer) -> tuple[Picture, ...]:
    """The game's own icons, for its title."""
    theme, nouns = composer.theme, composer.nouns
    entries = [nouns.about, *nouns.kinds.values(), *nouns.counters.values(), *nouns.words.values()]
    names = dict.fromkeys(theme.icon_name(entry) for entry in entries if composer.is_on(entry))
    icons = dict.fromkeys(theme.icon(name, ink_on(theme.accent)) for name in names if name)
    return tuple(filter(None, icons))[:_MOST_EMBLEMS]


def _anchors(blocks: tuple[Block, ...]) -> dict[Ref, str]:
    """Named after their titles, so that no id shows in an address either."""
    anchors: dict[Ref, str] = {}
    taken = Counter[str]()
    for ref, title in anchored(blocks):
        if ref and ref not in anchors:
            letters = unicodedata.normalize("NFKD", text_of(title[:1])).encode("ascii", "ignore").decode()
            slug = re.sub(r"[^a-z0-9]+", "-", letters.lower()).strip("-")[:60] or "entry"
            taken[slug] += 1
            anchors[ref] = slug if taken[slug] == 1 else f"{slug}--{taken[slug]}"
    return anchors
