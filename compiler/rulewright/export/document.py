"""A whole pack, resolved for its modules and options, as one JSON document."""

from contextlib import suppress

from rulewright.export import data
from rulewright.export.data import Plain
from rulewright.model.nouns import Entry
from rulewright.model.static import NotStatic, Static
from rulewright.pack import Pack
from rulewright.wording import Words, plain


def pack_as_document(pack: Pack, lang: str | None = None) -> Plain:
    """`lang` is that of each `printed_text`."""
    nouns, on = pack.game.nouns, frozenset(pack.setup.modules)
    words = Words(pack.game, pack.setup, lang=lang or nouns.languages[0])
    found: Plain = {"format": 1, "game": _about_game(pack, words)}
    found |= {section: {} for section in (*data.DESIGN_SECTIONS, *data.NOUN_SECTIONS, *data.CODE_KEYS)}
    for design in words.designs.values():
        printed = {"printed_text": plain(words.printed_text(design))}
        found[data.section_of(design, nouns)][design.id] = (
            data.design_data(design, nouns) | printed | _origin_of(design)
        )
    for section in data.NOUN_SECTIONS:
        for entry in getattr(nouns, section).values():
            if section == "modules" or entry.needs <= on:
                found[section][entry.id] = data.noun_data(entry, nouns) | _origin_of(entry)
    for draft in data.drafts_in_force(pack):
        if draft.entry.needs <= on:
            found[draft.section][draft.entry.id] = data.draft_data(draft) | _origin_of(draft.entry)
    _add_known_values(pack, found["values"])
    return found


def _about_game(pack: Pack, words: Words) -> Plain:
    nouns, setup = pack.game.nouns, pack.setup
    return {
        "id": pack.game.id,
        "name": words.name(nouns.about),
        "text": plain(words.text(nouns.about)),
        "min_players": nouns.min_players,
        "max_players": nouns.max_players,
        "minutes": nouns.minutes,
        **({"teams": nouns.teams.text.strip()} if nouns.teams else {}),
        "credits": nouns.credits,
        "languages": list(nouns.languages),
        "modules": list(setup.modules),
        "options": dict(setup.options),
        "seats": {str(seat): list(modules) for seat, modules in setup.seats.items()},
    }


def _origin_of(entry: Entry) -> Plain:
    return ({"module": entry.module} if entry.module else {}) | data.provenance_data(entry)


def _add_known_values(pack: Pack, values: dict[str, Plain]) -> None:
    """The numbers and truths that don't depend on play, with their modifiers applied."""
    static = Static(pack.game, pack.setup)
    for id, found in values.items():
        if "takes" not in found:
            with suppress(NotStatic):
                if isinstance(value := static.value(id), int):
                    found["value"] = value
