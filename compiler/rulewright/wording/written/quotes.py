"""Works out the figures that a written text quotes: `{rounds}`, `{price of castle}`, `{tax(wood)}`."""

from collections.abc import Container, Mapping

from rulewright.diagnostics.names import NameSection
from rulewright.model.expressions import OptionRef
from rulewright.model.game import Game
from rulewright.model.nouns import Data, Design, Entry, Source
from rulewright.model.quotes import Term
from rulewright.model.rules import Routine, Rule, Value
from rulewright.model.static import NotStatic
from rulewright.model.types import DESIGN, NUMBER, WORD, Base, Type
from rulewright.wording.figures import Figures

_BUILT_IN = {"copies": 1, "count": 1, "size": 1, "capacity": 1, "start": 1, "item": 2}


class QuoteError(Exception):
    """`known` is given when the fault is a name that doesn't exist."""

    def __init__(self, term: Term, message: str, known: list[str] | None = None) -> None:
        super().__init__(message)
        self.term = term
        self.known = known


def parameters_of(entry: Entry) -> tuple[str, ...]:
    """The names that an entry's own text may quote, such as a keyword's `n`."""
    if isinstance(entry, Routine | Value):
        return tuple(local.name for local in entry.parameters)
    return entry.takes if isinstance(entry, Rule) else ()


def section_quoted(game: Game, name: str) -> NameSection | None:
    """Where a quoted name is declared, in the order that `Quoter` looks."""
    nouns = game.nouns
    sections: dict[NameSection, Container[str]] = {
        "fields": nouns.fields,
        "values": game.values,
        "options": nouns.options,
        "counters": nouns.counters,
    }
    if name not in _BUILT_IN:
        sections |= {"designs": nouns.designs, "words": nouns.words, "zones": nouns.zones}
    return next((section for section, names in sections.items() if name in names), None)


class Quoter:
    """Works out the quotes in the text of one entry. `own` is that entry if it is a design."""

    def __init__(self, figures: Figures, own: Design | None, holes: Mapping[str, tuple[Data, Type]]) -> None:
        self._figures = figures
        self._game = figures.game
        self._nouns = figures.game.nouns
        self._own = own
        self._holes = holes

    def figure(self, term: Term) -> tuple[Data, Type]:
        try:
            return self._figure(term)
        except NotStatic:
            raise QuoteError(
                term, f"`{term.name}` depends on how the game goes, so it can't be printed."
            ) from None

    def source(self, term: Term) -> Source | None:
        """Where the figure of a good quote comes from."""
        if term.name in self._holes:
            return None
        if term.name in self._nouns.fields or term.name in ("copies", "count"):
            subject = next((each for each in term.arguments if each.name in self._nouns.designs), None)
            design = self._design(term, subject) if subject or self._own else None
            return design.sources.get(term.name.replace("copies", "count"), design.source) if design else None
        if term.name in self._game.values:
            return self._figures.source_of(self._game.values[term.name])
        return self.source(term.arguments[-1]) if term.arguments else None

    def _figure(self, term: Term) -> tuple[Data, Type]:
        name, nouns = term.name, self._nouns
        if name in self._holes:
            return self._holes[name]
        if name in nouns.fields:
            return self._field(term)
        if name in self._game.values:
            return self._value(term)
        if name in nouns.options:
            option = nouns.options[name]
            return self._figures.formula(OptionRef(option.span, option.type, name), {}), option.type
        if name in nouns.counters:
            return nouns.counters[name].start, nouns.counters[name].type
        if name in _BUILT_IN:
            return self._built_in(term)
        if name in nouns.designs:
            return name, DESIGN
        if name in nouns.words or name.isdecimal():
            return (name, WORD) if name in nouns.words else (int(name), NUMBER)
        known = [*self._holes, *nouns.fields, *self._game.values, *nouns.options, *nouns.counters]
        known += [*nouns.designs, *nouns.words, *_BUILT_IN]
        raise QuoteError(term, f"This text quotes `{name}`, but the game has nothing of that name.", known)

    def _field(self, term: Term) -> tuple[Data, Type]:
        field, arguments = self._nouns.fields[term.name], term.arguments
        names_design = bool(arguments) and (self._own is None or arguments[0].name not in self._nouns.words)
        design = self._design(term, arguments[0] if names_design else None)
        keys = [str(self.figure(key)[0]) for key in arguments[names_design:]]
        if field.computed and field.id in design.code:
            script = [
                s
                for s in self._game.scripts[field.id][design.id]
                if s.needs <= {*self._figures.setup.modules}
            ]
            assert script[-1].formula is not None
            return self._figures.formula(script[-1].formula, {script[-1].this: design.id}), field.type
        if field.id not in design.fields:
            raise QuoteError(term, f"`{design.id}` has no `{field.id}` to quote.")
        if len(keys) > (field.by is not None):
            raise QuoteError(term, f"Write `{{{field.id} of {design.id}}}` to quote this field.")
        return self._figures.field(design, field.id, *keys), field.type

    def _value(self, term: Term) -> tuple[Data, Type]:
        value = self._game.values[term.name]
        arguments = [self.figure(argument) for argument in term.arguments]
        if self._own and len(value.parameters) == len(arguments) + 1:
            arguments.insert(0, (self._own.id, DESIGN))
        wanted = [Base.DESIGN if p.type.base is Base.PIECE else p.type.base for p in value.parameters]
        if wanted != [type_.base for _, type_ in arguments]:
            needs = " and ".join(base.value for base in wanted) or "nothing"
            raise QuoteError(term, f"`{term.name}` takes {needs}, so it can't be quoted like this.")
        return self._figures.usual(value.id, *(data for data, _ in arguments)), value.type

    def _built_in(self, term: Term) -> tuple[Data, Type]:
        subject = term.arguments[-1] if term.arguments else None
        if term.name in ("copies", "count"):
            return self._design(term, subject).count, NUMBER
        if subject is None or len(term.arguments) != _BUILT_IN[term.name]:
            raise QuoteError(term, f"Say which {term.name} is meant, as in `{{size of shape of castle}}`.")
        if term.name == "capacity" and subject.name in self._nouns.zones:
            return self._nouns.zones[subject.name].capacity, NUMBER
        data, type_ = self.figure(subject)
        if term.name == "start":
            return data, type_
        if term.name == "size" and isinstance(data, tuple | frozenset):
            return len(data), NUMBER
        place = self.figure(term.arguments[0])[0]
        if term.name == "item" and isinstance(data, tuple) and data and isinstance(place, int) and type_.item:
            return data[max(0, min(place, len(data)) - 1)], type_.item
        raise QuoteError(subject, f"`{subject.name}` has no {term.name} to quote.")

    def _design(self, term: Term, subject: Term | None) -> Design:
        if subject is None:
            if self._own is None:
                raise QuoteError(term, f"Say whose `{term.name}` is meant: `{{{term.name} of …}}`.")
            return self._own
        name = subject.name if subject.name in self._nouns.designs else self.figure(subject)[0]
        if not isinstance(name, str) or name not in self._nouns.designs:
            raise QuoteError(subject, f"`{subject.name}` is not a card, a tile, a board or a token.")
        return self._figures.designs.get(name) or self._nouns.designs[name]
