"""The game's names, indexed for the checker."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, TypeVar, cast

from rulewright import limits
from rulewright.caching import Steps
from rulewright.check.authors import Author
from rulewright.check.errors import CheckError, ErrorRecovery
from rulewright.check.scope import Scope
from rulewright.diagnostics import Report, Span, suggest
from rulewright.link.linked import Draft, Linked, implied_modules
from rulewright.model.expressions import Expr, Local
from rulewright.model.nouns import Counter, Design, Entry, Field, Kind, Option, Zone
from rulewright.model.rules import Insertion, Value
from rulewright.model.statements import TakeAction
from rulewright.model.types import PLAYER, Base, Type
from rulewright.parse import Phrasebook

if TYPE_CHECKING:
    from rulewright.check.lasting.gathering import LastingRules

T = TypeVar("T")
Noun = Counter | Zone | Option | Field | Draft


class Names:
    def __init__(
        self, linked: Linked, report: Report, check_value: Callable[["Names", Draft], Value], steps: Steps
    ) -> None:
        self.nouns = nouns = linked.nouns
        self.report = report
        self.index = report.names
        self.reporting = ErrorRecovery(report)
        self.implied_by = cache(partial(implied_modules, nouns.modules))
        self.related = cache(partial(_are_related, nouns.kinds))
        self._check_value = check_value
        self.steps = steps

        # What the pack declares.
        self.broken = set(linked.broken)
        self.routines = _by_id(linked, "phases", "actions", "procedures")
        self.phases = _by_id(linked, "phases")
        self.keywords = _by_id(linked, "keywords")
        self.rules = _by_id(linked, "rules")
        self.checks = _by_id(linked, "checks")
        self.drafted_values = _by_id(linked, "values")
        self.amendments = _amendments_by_value(linked)
        self.things: dict[str, Noun] = {
            **nouns.fields, **nouns.options, **nouns.zones, **nouns.counters, **self.drafted_values
        }  # fmt: skip
        self.word_lists = _word_lists(
            [*nouns.options.values(), *nouns.counters.values(), *nouns.fields.values()]
        )
        for name, words in nouns.maps.directions.items() if nouns.maps else ():
            self.word_lists.setdefault(name, Type(Base.WORD, words))
        self._singulars = _ids_by_plural(
            [*nouns.counters.values(), *nouns.kinds.values(), *nouns.designs.values()]
        )

        # What checking has found so far.
        self.phrases = Phrasebook()
        self.givens: object = None  # of the rules, if steps are kept
        self.used: set[Entry] = set()
        self.introductions: dict[Local, Span] = {}
        self.pronouns: set[Local] = set()
        self.lasting: LastingRules  # once the heads of the actions are checked
        self.modified: set[str] = set()  # the targets of lasting rules
        self.must_act: list[TakeAction] = []  # those without `may` or `or else`
        self.about_pieces: list[tuple[str, Span]] = []  # the routines whose pieces a history lists
        self.forgotten: dict[str, list[str]] = {}  # by action, the names that its spoilt head meant to bind
        self.insertions: dict[str, list[Insertion]] = defaultdict(list)  # by the phase that is put
        self.conditions: dict[Entry, Expr] = {}  # of the checks
        self._values: dict[str, Value | None] = {}  # None once its mistake is reported
        self._in_progress: list[Draft] = []

    def continued(self, edited: "Names") -> "Names":
        """A copy to go on checking with, in a pack that has the same `givens`. This one stays as it is."""
        names, nouns, report = copy(self), edited.nouns, edited.report
        for name, held in vars(self).items():
            if isinstance(held, set | list | dict):
                setattr(names, name, held.copy())
        # The entries that are equal stay the very same, as `used` and `things` know them by identity.
        fresh = ("modules", "words", "designs", "revisions", "translations")
        names.nouns = replace(self.nouns, **{name: getattr(nouns, name) for name in fresh})
        names.used = {nouns.designs[each.id] if isinstance(each, Design) else each for each in self.used}
        names.report, names.index, names.reporting = report, report.names, ErrorRecovery(report)
        names.reporting.count = self.spoilt
        names.steps = edited.steps
        names.lasting = self.lasting.continued(names)
        return names

    @property
    def spoilt(self) -> int:
        """How many lines were abandoned so far."""
        return self.reporting.count

    @cached_property
    def printed_words(self) -> set[tuple[str, str]]:
        """Each field with each word that some design gives it."""
        printed = (pair for design in self.nouns.designs.values() for pair in design.fields.items())
        return {(field, word) for field, word in printed if isinstance(word, str)}

    def parsed(self, parse: Callable[[Span, Phrasebook, Report], T], code: Span) -> T:
        """The next analysis may get the same syntax, so don't change it."""
        name, step = cast(Hashable, (parse, code)), partial(parse, code, self.phrases, self.report)
        return self.steps.run(name, self.phrases.signature, self.report, step)

    def scope(self, needs: frozenset[str], author: Author | None = None) -> Scope:
        scope = Scope(self, self.implied_by(needs), author=author)
        if author:
            scope.usage, scope.is_scenario = author.usage, author.entry.id.startswith("_")
        scope.bind("player", PLAYER)
        return scope

    def is_declared(self, word: str) -> bool:
        nouns = self.nouns
        return word in self.things or word in nouns.kinds or word in nouns.designs or word in nouns.words

    def is_number(self, thing: Noun) -> bool:
        if isinstance(thing, Draft):
            with suppress(CheckError):
                return self.value(thing, thing.entry.span).type.base is Base.NUMBER
        return not isinstance(thing, Draft | Zone) and thing.type.base is Base.NUMBER

    def imply_counter(self, counter: Counter) -> None:
        """Adds one that the language keeps for itself."""
        self.nouns = replace(self.nouns, counters={**self.nouns.counters, counter.id: counter})
        self.things[counter.id] = counter
        self.used.add(counter)

    def imply_value(self, value: Value, takes: tuple[tuple[Span, Type], ...]) -> None:
        """Adds a value that the pack may modify without declaring it."""
        draft = Draft(section="values", entry=value, code=None, takes=takes)
        self.things[value.id] = self.drafted_values[value.id] = draft
        self._values[value.id] = value
        self.used.add(value)

    def value(self, draft: Draft, used_at: Span) -> Value:
        """A value without its modifiers. It is checked on first use, because its type is inferred."""
        name = draft.entry.id
        if draft in self._in_progress:
            raise cycle_error([d.entry for d in self._in_progress[self._in_progress.index(draft) :]], used_at)
        if name not in self._values:
            if len(self._in_progress) > limits.CHAIN:
                self._values |= dict.fromkeys(self.drafted_values.keys() - self._values.keys())
                raise long_chain(used_at)
            self._in_progress.append(draft)
            self._values[name] = None
            with self.reporting:
                self._values[name] = self._check_value(self, draft)
            self._in_progress.pop()
        if (value := self._values[name]) is None:
            raise CheckError
        return value

    def singular(self, word: str, known: Callable[[str], bool]) -> str | None:
        """The known name that `word` is, or is the plural of."""
        if known(word):
            return word
        stems = (word[:-1], word[:-2], word[:-3] + "y") if word.endswith("s") else ()
        return next((guess for guess in (self._singulars.get(word), *stems) if guess and known(guess)), None)

    def counter(self, word: str) -> Counter | None:
        """`gain 1 coin`, `gain 2 coins` and `Gain 2 Coins` name one counter."""
        counters = self.nouns.counters
        if word in counters:
            return counters[word]
        word = word.casefold()
        guesses = (word, self._singulars.get(word, ""), word + "s", word + "es", word.removesuffix("s"))
        by_name = (c for c in counters.values() if c.wording.name.casefold().replace(" ", "_") == word)
        return next((counters[guess] for guess in guesses if guess in counters), None) or next(by_name, None)

    def unknown(self, what: str, span: Span, known: Iterable[str], hint: str = "") -> CheckError:
        word = span.text.strip('"')
        if word in self.broken or self.singular(word, self.broken.__contains__) or word + "s" in self.broken:
            return CheckError()
        message = f"There is no {what} called `{word}`."
        return CheckError("unknown-name", message, span, suggest(word, known, hint))


def cycle_error(entries: list[Entry], at: Span) -> CheckError:
    path = " needs ".join(f"`{entry.id}`" for entry in [*entries, entries[0]])
    related = [(f"`{entry.id}` is defined here", entry.span) for entry in entries]
    return CheckError(
        "value-cycle", f"A value can't depend on itself: {path}.", at, "Break the circle.", related
    )


def long_chain(at: Span) -> CheckError:
    message = f"More than {limits.CHAIN} values lean on each other here, one after another."
    return CheckError("over-limit", message, at, "Work some of them out in one step.")


def kinds_of(type: Type) -> tuple[str, ...]:
    return type.names if type.base in (Base.PIECE, Base.DESIGN, Base.ZONE) else ()


def _are_related(kinds: Mapping[str, Kind], a: tuple[str, ...], b: tuple[str, ...]) -> bool:
    """Whether something can be of a kind from each list."""
    if not a or not b:
        return True
    lineages = (set(kind.lineage) for kind in kinds.values())
    return any(lineage.intersection(a) and lineage.intersection(b) for lineage in lineages)


def _by_id(linked: Linked, *sections: str) -> dict[str, Draft]:
    return {d.entry.id: d for d in linked.drafts if d.section in sections and not d.amends}


def _amendments_by_value(linked: Linked) -> dict[str, list[Draft]]:
    by_value = defaultdict(list)
    for draft in linked.drafts:
        if draft.amends:
            by_value[draft.entry.id].append(draft)
    return by_value


def _word_lists(entries: list[Option | Counter | Field]) -> dict[str, Type]:
    return {entry.id: entry.type for entry in entries if entry.type.base is Base.WORD and entry.type.names}


def _ids_by_plural(entries: Iterable[Entry]) -> dict[str, str]:
    return {e.wording.plural.casefold().replace(" ", "_"): e.id for e in entries if e.wording.plural}
