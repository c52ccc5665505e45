"""The one `match` from the nodes of a tree to words."""

from collections.abc import Iterable
from dataclasses import replace
from typing import assert_never

from rulewright.model.types import Base
from rulewright.wording import tree as t
from rulewright.wording.data import data_in_words
from rulewright.wording.languages.forms import Form, Noun
from rulewright.wording.lexicon import Lexicon
from rulewright.wording.realiser import clauses, nouns, phrases
from rulewright.wording.rich import Run, capital

_CONJUNCTIONS = (
    "if",
    "else if",
    "and if",
    "as soon as",
    "once each",
    "once in",
    "while",
    "as long as",
    "until",
)


class Realiser:
    def __init__(self, lexicon: Lexicon, unit: Noun | None = None) -> None:
        self.lexicon = lexicon
        self.grammar = lexicon.grammar
        self.unit = unit  # what `Unit` stands for, inside a pack's phrase
        self._spelt: dict[int, tuple[t.Node, Form]] = {}  # each node is kept, so that its id stays its own

    def counting(self, unit: Noun) -> "Realiser":
        return Realiser(self.lexicon, unit)

    def form(self, node: t.Node) -> Form:
        """A node is spelt once, however many ways of putting its parent are tried."""
        if id(node) not in self._spelt:
            self._spelt[id(node)] = node, self._spell(node)
        return self._spelt[id(node)][1]

    def _spell(self, node: t.Node) -> Form:
        grammar = self.grammar
        match node:
            case t.You():
                return Form(grammar.say("you").tokens, you=True)
            case t.Figure(value):
                return Form((Run(grammar.number(value)),))
            case t.Letter():
                return Form((Run(str(node)),))
            case t.Datum(str(word), type_) if type_.base is Base.WORD:
                noun = self.lexicon.word(word)
                return grammar.name(noun.one).agreeing_as(noun.form())
            case t.Datum(data, type_):
                return grammar.name(data_in_words(self.lexicon, data, type_))
            case t.Label(word):
                return Form((Run(capital(self.lexicon.word(word).one), "strong"),))
            case t.Title():
                return nouns.title(self, node)
            case t.NounPhrase():
                return nouns.noun_phrase(self, node)
            case t.Place():
                return nouns.place(self, node)
            case t.Role(word, otherwise):
                is_known = self.lexicon.knows_word(word) or grammar.has_noun(word)
                return self.form(t.NounPhrase(t.Word(word, t.Term(word)), "the") if is_known else otherwise)
            case t.Anyone():
                return grammar.say("a", n=grammar.noun("player").form())
            case t.Mention(phrase=phrase):
                return grammar.say("it", n=self.form(phrase)) if node.is_it else self.form(phrase)
            case t.Value():
                return phrases.value(self, node)
            case t.Clause() | t.Flag():
                return clauses.clause(self, node)
            case t.Personal(claim):
                form = self.form(claim)
                return form if phrases.mentions_you(self.lexicon, claim) else grammar.say("for you", a=form)
            case t.Construction(key, (*holes_before, (name, t.Coordination() as claims))) if (
                key in _CONJUNCTIONS
            ):
                last = {name: self._coordination(claims, is_governed=True)}
                return grammar.say(key, **self.forms(tuple(holes_before)), **last)
            case t.Construction(key, holes):
                return grammar.say(key, **self.forms(holes))
            case t.Coordination():
                return self._coordination(node)
            case t.Conditional():
                return self._conditional(node)
            case _:
                assert_never(node)

    def forms(self, holes: t.Holes) -> dict[str, Form]:
        return {name: self.form(node) for name, node in holes}

    def with_adjuncts(self, form: Form, adjuncts: Iterable[t.Adjunct]) -> Form:
        for adjunct in adjuncts:
            form = self.grammar.say(adjunct.key, n=form, **self.forms(adjunct.holes))
        return form

    def _coordination(self, node: t.Coordination, is_governed: bool = False) -> Form:
        """`is_governed`: they are claims after an "if", which some languages take up again."""
        forms = [self.form(item) for item in node.items[:1]]
        first = node.items[0]
        for item in node.items[1:]:
            if isinstance(first, t.Clause) and isinstance(item, t.Clause) and _goes_on(first, item):
                forms.append(clauses.without_subject(self, item, first))
            elif isinstance(first, t.Clause) and isinstance(item, t.Clause) and _turns_to_you(first, item):
                first = replace(item, mood="fact")
                forms.append(self.form(first))
            else:
                first, form = item, self.form(item)
                forms.append(self.grammar.say("governed", a=form) if is_governed else form)
        return self.grammar.listed(forms, node.conjunction)

    def _conditional(self, node: t.Conditional) -> Form:
        then, condition = self.form(node.then), self.form(node.condition)
        if node.otherwise is None:
            return self.grammar.say("provided", a=then, b=condition).agreeing_as(then)
        key = "either next" if isinstance(node.otherwise, t.Conditional) else "either"
        return self.grammar.say(key, a=then, when=condition, b=self.form(node.otherwise)).agreeing_as(then)


def _turns_to_you(previous: t.Clause, clause: t.Clause) -> bool:
    """After someone else has acted, an order needs its "you": "each player draws, then you draw"."""
    is_anothers = previous.mood == "order" and previous.subject != t.YOU
    return is_anothers and clause.mood == "order" and clause.subject == t.YOU and not clause.modal


def _goes_on(previous: t.Clause, clause: t.Clause) -> bool:
    """Whether two clauses have one subject, which is then said once."""
    if previous.modal or clause.subject in (None, t.YOU, t.ANYONE):
        return False
    return previous.mood == clause.mood and t.referent_of(previous.subject) == t.referent_of(clause.subject)
