"""Puts the chapters in order, for the reference and for the player aid."""

import re
import unicodedata
from collections import Counter
from math import inf

from rulewright.sheets.colors import ink_on
from rulewright.sheets.pictures import Picture
from rulewright.sheets.reference import appendix, catalogue, tables
from rulewright.sheets.reference.composer import Composer
from rulewright.sheets.reference.document import (
    Aid,
    Block,
    Chips,
    Document,
    Front,
    Heading,
    Panel,
    anchored,
    text_of,
)
from rulewright.sheets.reference.outline import Outline
from rulewright.sheets.reference.play import Detail, Play
from rulewright.wording.rich import Ref

_MOST_EMBLEMS = 8
_EASY_TYPE, _SMALL_TYPE, _SMALLEST_TYPE = 9, 8, 7  # points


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
    rules = _aid_blocks(composer, outline, Detail.ALL)
    back = _without_empty_sections([block for block in rules if isinstance(block, Heading | Panel)])
    crowded = _SMALL_TYPE if back else _SMALLEST_TYPE  # exceptions go overleaf sooner than crowd the page
    # Set-up is read once, and so isn't worth small type.
    fronts = [Front(_aid_blocks(composer, outline, Detail.ALL, with_set_up=True), _EASY_TYPE, False)]
    for detail in reversed(Detail):
        is_brief = detail < Detail.EXCEPTIONS
        blocks = _aid_blocks(composer, outline, detail)
        fronts.append(Front(blocks, _SMALLEST_TYPE if is_brief else crowded, is_brief and bool(back)))
    return Aid(
        lang=composer.words.lang,
        title=composer.words.name(composer.nouns.about),
        subtitle=composer.label("ref_aid"),
        key=appendix.key_line(composer),
        fronts=tuple(fronts),
        back_title=composer.label("ref_exceptions"),
        back=back,
    )


def _aid_blocks(
    composer: Composer, outline: Outline, detail: Detail, *, with_set_up: bool = False
) -> tuple[Block, ...]:
    play = Play(composer, outline, detail)
    blocks = [*play.overview(), *play.phases(only_repeated=not with_set_up), *play.scoring(), *play.general()]
    if detail > Detail.NAMES:
        keywords = filter(composer.is_on, composer.game.keywords.values())
        blocks += [composer.chapter("ref_keywords"), *map(composer.item, keywords)]
    return _without_empty_sections([block for block in blocks if not isinstance(block, Chips)], deepest=1)


def _without_empty_sections(blocks: list[Block], deepest: float = inf) -> tuple[Block, ...]:
    """A heading below the level `deepest` stays even with nothing under it."""
    kept: list[Block] = []
    following: float = 0  # the level of what was last kept
    for block in reversed(blocks):
        level = block.level if isinstance(block, Heading) else inf
        if level == inf or level > deepest or level < following:
            kept.append(block)
            following = level
    return tuple(reversed(kept))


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
        low, _, high = nouns.minutes.partition("-")
        facts.append(
            label("ref_minute_range", low=low, high=high) if high else label("ref_minutes", minutes=low)
        )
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
