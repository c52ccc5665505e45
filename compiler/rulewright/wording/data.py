"""Plain data in words."""

from collections.abc import Mapping

from rulewright.model.geometry import cell_name
from rulewright.model.nouns import Cell, Data
from rulewright.model.types import Base, Type
from rulewright.wording.lexicon import Lexicon

_CELLS_TO_NAME = 24  # a larger region is given by its size


def data_in_words(lexicon: Lexicon, data: Data, type_: Type, by: Type | None = None) -> str:
    grammar = lexicon.grammar
    match data:
        case None:
            return grammar.pattern("nothing")
        case bool():
            return grammar.pattern("yes" if data else "no")
        case int():
            return grammar.number(data)
        case str():
            return _named(lexicon, data, type_)
        case frozenset():
            if type_.base is Base.SHAPE or not 0 < len(data) <= _CELLS_TO_NAME:
                return grammar.counted(len(data), grammar.noun("cell")).text
            return grammar.listed_text([_cell_in_words(lexicon, cell) for cell in sorted(data)])
        case tuple():
            items = [data_in_words(lexicon, item, type_.item or type_) for item in data]
            is_nested = any(isinstance(item, tuple) for item in data)
            return grammar.listed_text([f"({item})" for item in items] if is_nested else items)
        case Mapping():
            return ", ".join(_keyed(lexicon, key, each, type_, by) for key, each in data.items() if each)


def _cell_in_words(lexicon: Lexicon, cell: Cell) -> str:
    """ "c4", "Ashby", "the east edge of c4"."""
    nouns, grammar = lexicon.game.nouns, lexicon.grammar
    name = cell_name(nouns, cell)
    if nouns.maps and name in (*nouns.maps.places, *nouns.maps.links):
        return lexicon.noun(nouns.designs[name]).one
    own, *part = name.split("_")
    own = grammar.pattern("middle") if own == "middle" else own
    if not part:
        return own
    return grammar.say(
        "corner of" if part[1:] else "edge of", a=grammar.noun(f"maps.words.{part[0]}").one, b=own
    ).text


def _named(lexicon: Lexicon, name: str, type_: Type) -> str:
    nouns = lexicon.game.nouns
    if type_.base is Base.TEXT:
        return name
    if type_.base in (Base.DESIGN, Base.PIECE) and name in nouns.designs:
        return lexicon.noun_in_text(nouns.designs[name]).one
    if type_.base is Base.MODULE and name in nouns.modules:
        return lexicon.noun_in_text(nouns.modules[name]).one
    return lexicon.word(name).one


def _keyed(lexicon: Lexicon, key: str, data: Data, type_: Type, by: Type | None) -> str:
    designs = lexicon.game.nouns.designs
    is_design = key in designs and (by is None or by.base is not Base.WORD)
    noun = lexicon.noun(designs[key]) if is_design else lexicon.word(key)
    if data is True:
        return noun.one
    if isinstance(data, int):
        return lexicon.grammar.counted(data, noun).text
    return lexicon.grammar.say("titled", title=noun.one, text=data_in_words(lexicon, data, type_)).text
