"""The game's names, indexed for the checker."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache

from rulewright.check.scope import Mistake, Scope
from rulewright.diagnostics import Report, Span, did_you_mean, nearest
from rulewright.link.linked import Draft, Linked
from rulewright.model.expressions import Constant, Expr, Operation
from rulewright.model.nouns import Counter, Entry, Field, Option, Zone
from rulewright.model.rules import Amendment, Value
from rulewright.model.statements import TakeAction
from rulewright.model.types import MODULE, PLAYER, TRUTH, Base, Type

Noun = Counter | Zone | Option | Field | Draft


class Names:
    def __init__(
        self, linked: Linked, report: Report, check_value: Callable[["Names", Draft], Value]
    ) -> None:
        self.nouns = nouns = linked.nouns
        self.report = report
        self.broken = set(linked.broken)
        self.spoilt = 0  # how many lines were abandoned so far
        self.used: set[Entry] = set()
        self.modified: set[str] = set()  # the targets of lasting rules
        self.amended: list[Amendment] = []
        self.must_act: list[TakeAction] = []  # those without `may` or `or else`
        self.forgotten: dict[str, list[str]] = {}  # by action, the names that its spoilt head meant to bind
        self.insertions: dict[tuple[str, str], list[tuple[Draft, Span]]] = {}  # by side and anchor
        self.values: dict[str, Value | None] = {}  # None once its mistake is reported
        self.routines = _by_id(linked, "phases", "actions", "procedures")
        self.keywords = _by_id(linked, "keywords")
        self.rules = _by_id(linked, "rules")
        self.drafted_values = _by_id(linked, "values")
        self.amendments: dict[str, list[Draft]] = defaultdict(list)
        for draft in linked.drafts:
            if draft.amends:
                self.amendments[draft.entry.id].append(draft)
        self.things: dict[str, Noun] = {
            **nouns.fields, **nouns.options, **nouns.zones, **nouns.counters, **self.drafted_values
        }  # fmt: skip
        listed: list[Option | Counter | Field] = [
            *nouns.options.values(), *nouns.counters.values(), *nouns.fields.values()
        ]  # fmt: skip
        self.word_lists = {e.id: e.type for e in listed if e.type.base is Base.WORD and e.type.names}
        self.singulars = _singulars(
            [*nouns.counters.values(), *nouns.kinds.values(), *nouns.designs.values()]
        )
        self.implied_by = cache(self._implied_by)
        self._check_value = check_value
        self._in_progress: list[Draft] = []

    def scope(self, needs: frozenset[str], *, is_scenario: bool = False) -> Scope:
        scope = Scope(self, self.implied_by(needs), is_scenario=is_scenario)
        scope.bind("player", PLAYER)
        return scope

    def value(self, draft: Draft, used_at: Span) -> Value:
        """A value without its modifiers. It is checked on first use, because its type is inferred."""
        name = draft.entry.id
        if draft in self._in_progress:
            raise cycle([d.entry for d in self._in_progress[self._in_progress.index(draft) :]], used_at)
        if name not in self.values:
            self._in_progress.append(draft)
            self.values[name] = None
            with self.scope(frozenset()).reporting():
                self.values[name] = self._check_value(self, draft)
            self._in_progress.pop()
        if (value := self.values[name]) is None:
            raise Mistake
        return value

    def singular(self, word: str, known: Callable[[str], bool]) -> str | None:
        """The known name that `word` is, or is the plural of."""
        guesses = (word, self.singulars.get(word), word[:-1], word[:-2], word[:-3] + "y")
        return next((g for g in (guesses if word.endswith("s") else guesses[:2]) if g and known(g)), None)

    def counter(self, word: str) -> Counter | None:
        """`gain 1 coin` and `gain 2 coins` name one counter."""
        counters = self.nouns.counters
        guesses = (word, self.singulars.get(word, ""), word + "s", word + "es", word.removesuffix("s"))
        by_name = (c for c in counters.values() if c.wording.name.replace(" ", "_") == word)
        return next((counters[guess] for guess in guesses if guess in counters), None) or next(by_name, None)

    def related(self, a: Iterable[str], b: Iterable[str]) -> bool:
        """Whether something can be of a kind from each list."""
        kinds = self.nouns.kinds
        return not a or not b or any(x in kinds[y].lineage or y in kinds[x].lineage for x in a for y in b)

    def modules_on(self, needs: Iterable[str], span: Span, player: Expr | None = None) -> list[Expr]:
        """The tests that these modules are on and, if a player is given, that the player has theirs."""
        tests: list[Expr] = []
        for name in sorted(needs):
            module = Constant(span, MODULE, name)
            if player and self.nouns.modules[name].per_player:
                tests.append(Operation(span, TRUTH, "has_module", (player, module)))
            else:
                tests.append(Operation(span, TRUTH, "module_on", (module,)))
        return tests

    def unknown(self, what: str, span: Span, known: Iterable[str], hint: str = "") -> Mistake:
        word = span.text.strip('"')
        if word in self.broken or self.singular(word, self.broken.__contains__) or word + "s" in self.broken:
            return Mistake()
        message = f"There is no {what} called `{word}`."
        return Mistake("unknown-name", message, span, did_you_mean(word, known, hint))

    def _implied_by(self, needs: frozenset[str]) -> frozenset[str]:
        modules = self.nouns.modules
        on = {name for name in needs if name in modules}
        while True:
            more = {other for name in on for other in (*modules[name].requires, *modules[name].comes_with)}
            more |= {m.id for m in modules.values() if m.comes_with and on.issuperset(m.comes_with)}
            if (more := more & modules.keys()) <= on:
                return frozenset(on)
            on |= more


def cycle(entries: list[Entry], at: Span) -> Mistake:
    path = " needs ".join(f"`{entry.id}`" for entry in [*entries, entries[0]])
    related = [(f"`{entry.id}` is defined here", entry.span) for entry in entries]
    return Mistake(
        "value-cycle", f"A value can't depend on itself: {path}.", at, "Break the circle.", related
    )


def slip_in_binding(scope: Scope, name: str, span: Span) -> Mistake | None:
    """If an unknown name is close to a local that is never spelt that way again, the slip is in the local."""
    text = span.origin.text
    lonely = [n for n, at in scope.introduced.items() if occurrences(n, text) == (at.origin is span.origin)]
    local = nearest(name, (n for n in lonely if n in scope.bound))
    is_noun = name in scope.nouns.kinds or name in scope.names.word_lists
    if local is None or (occurrences(name, text) < 2 and not is_noun):
        return None
    message = f"This is called `{local}` here, but `{name}` further on."
    return Mistake("unknown-name", message, scope.introduced[local], f"Did you mean `{name}`?")


def occurrences(word: str, text: str) -> int:
    return len(re.findall(rf"(?<!\w){re.escape(word)}(?!\w)", text))


def kinds_of(type: Type) -> tuple[str, ...]:
    return type.names if type.base in (Base.PIECE, Base.DESIGN, Base.ZONE) else ()


def _by_id(linked: Linked, *sections: str) -> dict[str, Draft]:
    return {d.entry.id: d for d in linked.drafts if d.section in sections and not d.amends}


def _singulars(entries: Iterable[Entry]) -> dict[str, str]:
    return {e.wording.plural.casefold().replace(" ", "_"): e.id for e in entries if e.wording.plural}
