"""What a pack calls its things, in one language."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property

from rulewright.diagnostics import UsageError
from rulewright.model.game import ROOT_PHASE, Game
from rulewright.model.nouns import Counter, Design, Entry, Field, Kind, Module, Option, Wording, Zone
from rulewright.model.rules import Routine, Rule, Value
from rulewright.model.turns import TEAM
from rulewright.model.types import Base
from rulewright.wording.languages import ENGLISH, GRAMMARS, LANGUAGES
from rulewright.wording.languages.forms import Noun
from rulewright.wording.rich import Ref, Run, capital, clean, mark

_SECTIONS = {
    Module: "modules",
    Option: "options",
    Kind: "kinds",
    Field: "fields",
    Zone: "zones",
    Counter: "counters",
}


def ref_of(game: Game, entry: Entry) -> Ref:
    """The section of the pack that an entry is written in, and its id."""
    match entry:
        case Design():
            section = entry.family + "s"
        case Routine():
            section = entry.role + "s"
        case Value():
            section = "fields" if entry.of_field else "values"
        case Rule():
            section = "keywords" if game.keywords.get(entry.id) is entry else "rules"
        case Field() if entry.id in game.keywords:
            section = "keywords"
        case _:
            own = (name for nature, name in _SECTIONS.items() if isinstance(entry, nature))
            section = "game" if entry is game.nouns.about else next(own, "words")
    return section, entry.id


def entries_of(game: Game) -> Iterator[Entry]:
    """Everything that has an id, each once."""
    nouns = game.nouns
    yield nouns.about
    for section in (nouns.modules, nouns.options, nouns.kinds, nouns.designs, nouns.zones, nouns.counters):
        yield from section.values()
    yield from (field for field in nouns.fields.values() if field.id not in game.keywords)
    yield from nouns.words.values()
    yield from (value for value in game.values.values() if not value.of_field)
    yield from (routine for routine in game.routines.values() if routine.role != "keyword")
    yield from game.rules.values()
    yield from game.keywords.values()


def is_kept_by_the_language(entry: Counter | Value) -> bool:
    return bool(entry.built_in) if isinstance(entry, Counter) else entry.implied or entry.id == TEAM


class Lexicon:
    """Anything that isn't translated falls back on the pack's own language, and then on its id."""

    def __init__(self, game: Game, lang: str) -> None:
        if lang not in GRAMMARS:
            raise UsageError(f"Rules can be worded in {' or '.join(LANGUAGES)}, but not in `{lang}`.")
        self.game = game
        self.grammar = GRAMMARS[lang]
        self.is_translation = lang != game.nouns.languages[0]
        self._native = GRAMMARS.get(game.nouns.languages[0], ENGLISH)
        self._translations = game.nouns.translations.get(lang, {})
        self.noun = cache(self._noun)

    def translation(self, entry: Entry) -> Wording:
        given = self._translations.get(ref_of(self.game, entry), Wording())
        revisions = self.game.nouns.revisions.get(entry.id, ()) if isinstance(entry, Design) else ()
        if not revisions or any(self.is_translated(self.game.nouns.modules[r.module]) for r in revisions):
            return given
        # A module has changed the design but not its translation, so what was changed prints as written.
        first, now = self.game.nouns.designs[entry.id].wording, entry.wording
        given = given if now.name == first.name else replace(given, name="", plural="", gender="")
        given = given if now.flavor == first.flavor else replace(given, flavor="")
        return given if now.text == first.text else replace(given, text=None)

    def is_translated(self, module: Module) -> bool:
        """Whether a module has begun this language, by giving its own name or text in it."""
        return ("modules", module.id) in self._translations

    def original(self, entry: Entry) -> Wording:
        section, name = ref_of(self.game, entry)
        if section == "keywords":
            return self.game.keywords[name].wording
        return self.game.nouns.fields[name].wording if section == "fields" else entry.wording

    def phrase(self, entry: Entry) -> str:
        """A phrase in another language is no use, since the grammar has to bend it."""
        own = "" if self.is_translation else self.original(entry).phrase
        return clean(self.translation(entry).phrase or own)

    def word(self, word: str) -> Noun:
        if entry := self.game.nouns.words.get(word):
            return self.noun(entry)
        given = self._translations.get(("words", word), Wording())
        return self.grammar.read_noun(clean(given.name or word.replace("_", " ")), given.plural, given.gender)

    def word_as_noun(self, word: str) -> Noun | None:
        """What a piece of this sort is called, if the word has a phrase."""
        given = self._translations.get(("words", word), Wording())
        return (
            self.grammar.read_noun(clean(given.phrase), given.plural, given.gender) if given.phrase else None
        )

    def cited(self, ref: str) -> str:
        """The `ref` of a source."""
        return self._translations.get(("citations", ref), Wording()).name or ref

    @cached_property
    def native(self) -> "Lexicon":
        """That of the language which the pack is written in."""
        return Lexicon(self.game, self._native.code) if self._native is not self.grammar else self

    def knows_word(self, word: str) -> bool:
        return not self.is_translation or ("words", word) in self._translations

    def link(self, entry: Entry, text: str) -> str:
        ref = ref_of(self.game, entry)
        return mark(text, "keyword", ref, entry.icon) if ref[0] == "keywords" else mark(text, "link", ref)

    def link_run(self, entry: Entry, text: str) -> Run:
        ref = ref_of(self.game, entry)
        return Run(text, "keyword", ref, entry.icon) if ref[0] == "keywords" else Run(text, "link", ref)

    def unit_run(self, text: str) -> Run:
        """What an amount counts. If that is a counter, a sheet can add its icon."""
        return Run(text, "unit", self._units[text]) if text in self._units else Run(text)

    def unit_at_start(self, pattern: str) -> Run | None:
        """The counter that follows a figure in a pack's phrase: "coins to the sender"."""
        names = [name for name in self._units if re.match(rf"{re.escape(name)}(?!\w)", pattern)]
        return self.unit_run(max(names, key=len)) if names else None

    def noun_in_text(self, entry: Entry) -> Noun:
        """A card's name has a capital even if it was made from its id, and "A turn" is a turn."""
        noun = self.common_noun(entry) or self.noun(entry)
        if isinstance(entry, Design) and entry.family == "card" and not self.is_title(entry):
            return replace(noun, one=capital(noun.one), many=capital(noun.many))
        return noun

    def common_noun(self, entry: Entry) -> Noun | None:
        """ "turn", for a phase that is one of many alike: "A turn", or just `turn` or `round`."""
        if not isinstance(entry, Routine) or entry.role != "phase":
            return None
        noun = self.noun(entry)
        if found := re.fullmatch(r"(An?|Une?) (.*)", noun.one):
            return Noun(found[2], self.grammar.plural(found[2]), feminine=found[1] == "Une")
        if entry.id in ("turn", "round") and noun.one.isalpha():
            return replace(noun, one=noun.one.lower(), many=noun.many.lower())
        return None

    def is_title(self, entry: Entry) -> bool:
        """Whether the pack wrote its name as it should be printed. A token's is a common noun: wood."""
        is_titled = isinstance(entry, Module) or entry is self.game.nouns.about
        is_titled = is_titled or (isinstance(entry, Design) and entry.family != "token")
        return is_titled and bool(self.translation(entry).name or entry.wording.name)

    def is_bookkeeping(self, entry: Entry) -> bool:
        """True for a counter that isn't shown, and that the pack gave no name."""
        return isinstance(entry, Counter) and not entry.shown and not entry.wording.name

    def is_built_in(self, entry: Entry) -> bool:
        """True for what every game has, unless the pack has renamed it."""
        if isinstance(entry, Counter) and entry.built_in == "out":
            return True
        return bool(self._built_in_key(entry)) and not self.original(entry).name

    def _built_in_key(self, entry: Entry) -> str:
        """Its key among the phrasebook's nouns. Some are only built in where there are maps, or dice."""
        nouns, key = self.game.nouns, ".".join(ref_of(self.game, entry))
        is_implied = isinstance(entry, Counter | Value) and is_kept_by_the_language(entry)
        prefixes = [
            "",
            *(["turns."] if is_implied else []),
            *(["maps."] if nouns.maps else []),
            *(["dice."] if nouns.dice else []),
        ]
        return next((prefix + key for prefix in prefixes if self.grammar.has_noun(prefix + key)), "")

    @cached_property
    def _units(self) -> dict[str, Ref]:
        nouns = self.game.nouns
        keys = [name for counter in nouns.counters.values() if counter.by for name in counter.by.names]
        entries: list[Entry] = [*nouns.counters.values(), *filter(None, map(nouns.words.get, keys))]
        return {
            name: ref_of(self.game, entry)
            for entry in entries
            if not (noun := self.noun(entry)).is_symbol
            for name in (noun.one, noun.many)
        }

    def _noun(self, entry: Entry) -> Noun:
        given, original = self.translation(entry), self.original(entry)
        if given.name:
            return self.grammar.read_noun(clean(given.name), clean(given.plural), given.gender)
        if isinstance(entry, Counter) and entry.built_in == "out":
            phase = self.game.routines[entry.period]
            period = self.grammar.noun("game") if phase.id == ROOT_PHASE else self.noun_in_text(phase)
            name = self.grammar.say("out of", a=self.grammar.say("the", n=period.form())).text
            return Noun(name, name)
        if self.is_built_in(entry):
            return self.grammar.noun(self._built_in_key(entry))
        name = clean(original.name or entry.id.replace("_", " ").strip())
        is_counted = isinstance(entry, Counter) and entry.type.base is not Base.TRUTH
        if is_counted and self._native is ENGLISH and not original.plural:
            return _countable(name, named=bool(original.name))
        return self._native.read_noun(name, clean(original.plural), original.gender)


def _countable(name: str, named: bool) -> Noun:
    """A counter called `coins` counts coins, and one called `damage` can't be counted."""
    one = ENGLISH.singular(name)
    return ENGLISH.read_noun(one, "" if named and one == name else name)
