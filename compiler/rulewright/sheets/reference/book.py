"""Puts the chapters in order, for the reference and for the player aid."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import inf

from rulewright.sheets.reference import appendix, catalogue, layout, tables
from rulewright.sheets.reference.composer import Composer, line
from rulewright.sheets.reference.conventions import state_conventions
from rulewright.sheets.reference.document import (
    Aid,
    Block,
    Chips,
    Document,
    Example,
    Heading,
    Version,
    all_text,
    find_anchors,
    text_of,
)
from rulewright.sheets.reference.outline import Outline
from rulewright.sheets.reference.play import Detail, Play
from rulewright.sheets.reference.prices import price_lists
from rulewright.theme.colors import ink_on
from rulewright.theme.pictures import Picture
from rulewright.wording.lexicon import entries_of
from rulewright.wording.rich import Ref

_MOST_EMBLEMS = 8
_LARGEST_TYPE, _BOOK_TYPE, _EASY_TYPE, _SMALLEST_TYPE = 17, 11, 9, 8  # points

Examples = Mapping[str, Sequence[Example]]  # by the id of what they show


def reference_of(composer: Composer, outline: Outline, examples: Examples | None = None) -> Document:
    about = composer.nouns.about
    facts, intro = _facts_of_game(composer), composer.text(about)
    blocks = _compose_chapters(composer, outline, examples)
    return Document(
        lang=composer.words.lang,
        title=composer.words.name(about),
        subtitle=composer.label("ref_reference"),
        facts=facts,
        emblems=_title_emblems(composer),
        intro=intro,
        credits=composer.words.credits(),
        contents_title=composer.label("ref_contents"),
        key=appendix.key_line(composer),
        blocks=blocks,
        anchors=_name_anchors(blocks),
    )


def booklet_of(composer: Composer, outline: Outline, examples: Examples) -> Document:
    """What the modules in the composer's focus bring and change, for those who know the base game."""
    game = composer.words.name(composer.nouns.about)
    own = {entry.id for entry in entries_of(composer.game) if composer.is_own(entry)}
    whole = reference_of(composer, outline, {name: each for name, each in examples.items() if name in own})
    title, *others = (composer.words.name(composer.nouns.modules[name]) for name in sorted(composer.focus))
    if others:
        return replace(
            whole, subtitle=composer.label("ref_booklet"), intro=line(composer.label("ref_needs", game=game))
        )
    subtitle = composer.label("ref_expansion", game=game)
    return replace(whole, title=title, subtitle=subtitle, intro=line(composer.label("ref_needs", game=game)))


def _compose_chapters(composer: Composer, outline: Outline, examples: Examples | None) -> tuple[Block, ...]:
    play = Play(composer, outline, examples=examples)
    heading = composer.chapter("ref_in_the_box" if composer.focus else "ref_components")
    components = [heading, *catalogue.list_components(composer, outline), *layout.by_players(composer)]
    rules = (
        *appendix.list_modules(composer, outline),
        *appendix.list_options(composer),
        *play.overview(),
        *play.phases(),
        *play.scoring(),
        *play.general(),
        *(() if composer.focus else state_conventions(composer, outline)),
        *tables.tabulate_designs(composer),
        *catalogue.show_boards(composer),
        *tables.places_and_links(composer),
        *play.other_examples(),
        *appendix.list_figures(composer, outline),
        *appendix.write_glossary(composer),
    )
    components += layout.list_zones(composer, outline, "\n".join(all_text(rules)))
    blocks = [*_without_empty_sections(components), *rules, *appendix.list_sources(composer)]
    if composer.focus:
        return _without_empty_sections([block for block in blocks if not isinstance(block, Chips)])
    return tuple(blocks)


def aids_of(composer: Composer, outline: Outline) -> dict[str, Aid]:
    """The player aid and, if the modules make any, their exceptions, by file name."""

    def aid(label: str, largest: float, *versions: Version) -> Aid:
        title, key = composer.words.name(composer.nouns.about), appendix.key_line(composer)
        return Aid(composer.words.lang, title, composer.label(label), key, largest, versions)

    lookups = _aid_tables(composer)
    # Set-up is read once, and the finer rules are in the reference, so neither is worth the smallest type.
    versions = [Version(_aid_blocks(composer, outline, lookups, Detail.ALL, with_set_up=True), _EASY_TYPE)]
    for detail in reversed(Detail):
        smallest = _EASY_TYPE if detail >= Detail.EXCEPTIONS else _SMALLEST_TYPE
        versions.append(Version(_aid_blocks(composer, outline, lookups, detail), smallest))
    aids = {"player-aid.pdf": aid("ref_aid", _LARGEST_TYPE, *versions)}
    if composer.modules:
        play = Play(composer.focused_on(composer.modules), outline)
        blocks = (*play.overview(), *play.phases(), *play.scoring(), *play.general())
        if exceptions := _without_empty_sections([block for block in blocks if not isinstance(block, Chips)]):
            aids["exceptions.pdf"] = aid("ref_exceptions", _BOOK_TYPE, Version(exceptions, _SMALLEST_TYPE))
    return aids


def _aid_tables(composer: Composer) -> list[Block]:
    """The tables of an aid."""
    by_players = layout.by_players(composer)
    keywords = filter(composer.is_on, composer.game.keywords.values())
    return [
        *price_lists(composer),
        *(replace(block, level=1) if isinstance(block, Heading) else block for block in by_players),
        composer.chapter("ref_keywords"),
        *map(composer.item, keywords),
    ]


def _aid_blocks(
    composer: Composer, outline: Outline, lookups: list[Block], detail: Detail, *, with_set_up: bool = False
) -> tuple[Block, ...]:
    play = Play(composer, outline, detail)
    blocks = [*play.overview(), *play.phases(only_repeated=not with_set_up), *play.scoring(), *play.general()]
    if detail > Detail.NAMES:
        blocks += lookups
    if detail >= Detail.PHASES:
        blocks += [composer.chapter("ref_glossary"), *map(composer.item, appendix.terms_of_scoring(composer))]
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


def _facts_of_game(composer: Composer) -> tuple[str, ...]:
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


def _title_emblems(composer: Composer) -> tuple[Picture, ...]:
    """The game's own icons, for its title."""
    theme, nouns = composer.theme, composer.nouns
    entries = [nouns.about, *nouns.kinds.values(), *nouns.counters.values(), *nouns.words.values()]
    names = dict.fromkeys(theme.icon_name(entry) for entry in entries if composer.is_on(entry))
    icons = dict.fromkeys(theme.icon(name, ink_on(theme.accent)) for name in names if name)
    return tuple(filter(None, icons))[:_MOST_EMBLEMS]


def _name_anchors(blocks: tuple[Block, ...]) -> dict[Ref, str]:
    """Named after their titles, so that no id shows in an address either."""
    anchors: dict[Ref, str] = {}
    taken = Counter[str]()
    for ref, title in find_anchors(blocks):
        if ref and ref not in anchors:
            letters = unicodedata.normalize("NFKD", text_of(title[:1])).encode("ascii", "ignore").decode()
            slug = re.sub(r"[^a-z0-9]+", "-", letters.lower()).strip("-")[:60] or "entry"
            taken[slug] += 1
            anchors[ref] = slug if taken[slug] == 1 else f"{slug}--{taken[slug]}"
    return anchors
