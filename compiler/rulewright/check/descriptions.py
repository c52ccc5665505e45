"""Words that describe a thing: the `red card` of `any red card in hand`."""

from rulewright.check import maps
from rulewright.check.errors import CheckError
from rulewright.check.names import kinds_of
from rulewright.check.references import entry_of, parameters_of, refer_to
from rulewright.check.scope import Scope
from rulewright.check.typing import as_list, convert, describe_type
from rulewright.link.linked import Draft
from rulewright.model.building import design_of, operation
from rulewright.model.expressions import Constant, Expr, HasCode, IsA
from rulewright.model.nouns import Counter, Field
from rulewright.model.types import NUMBER, REGION, TRUTH, Base, Type
from rulewright.parse import Term


def without_article(words: Term) -> list[Term]:
    terms = list(words)
    return terms[1:] if len(terms) > 1 and terms[0].span.text in ("a", "an") else terms


def need_test(scope: Scope, subject: Expr, word: Term) -> Expr:
    if found := test_for_word(scope, subject, word) or _built_in_test(scope, subject, word):
        return found
    nouns = scope.nouns
    known = [*nouns.kinds, *nouns.designs, *nouns.words, *scope.names.things, "empty"]
    if word.text in known:
        message = f"`{word.text}` doesn't describe {describe_type(subject.type)}."
        hint = "`holds` asks what is in it." if subject.type.base is Base.ZONE else ""
        raise CheckError("wrong-type", message, word.span, hint)
    hint = "Put `at random` at the end of the line instead." if word.text == "random" else ""
    raise scope.names.unknown("kind, design or word", word.span, known, hint)


def _built_in_test(scope: Scope, subject: Expr, word: Term) -> Expr | None:
    """`another unit`, `quick unit`. These only describe, so they can't be the name that it gets."""
    if subject.type.base not in (Base.PIECE, Base.DESIGN):
        return None
    field = scope.nouns.fields.get(word.text)
    if field and field.type.base is Base.EFFECT:
        scope.use(field, word.span)
        scope.names.index.use("fields", field.id, word.span)
        return HasCode(word.span, TRUTH, field.id, design_of(subject))
    if word.text not in ("other", "another") or subject.type.base is not Base.PIECE:
        return None
    this = scope.local("this", word.span) if "this" in scope.bound else None
    if this is None or this.type.base is not Base.PIECE:
        hint = "Say which after `where`, as in `where card is not target`."
        raise CheckError("unknown-name", "Other than what? Only a card's effect has `this`.", word.span, hint)
    return operation(word.span, TRUTH, "unequal", subject, this)


def test_for_word(scope: Scope, subject: Expr, word: Term) -> Expr | None:
    """Whether the subject is what the word says; None if the word says nothing about such things."""
    is_printed = subject.type.base in (Base.PIECE, Base.DESIGN)
    return (
        (is_printed and noun_test(scope, subject, word.text, word))
        or maps.kind_test(scope, subject, word.text, word)
        or _test_property(scope, subject, word)
        or ((is_printed or subject.type.is_region) and _word_of_field(scope, subject, word))
        or _test_emptiness(subject, word)
    ) or None


def noun_test(scope: Scope, subject: Expr, noun: str, at: Term) -> Expr | None:
    """The test for a kind or a design."""
    nouns = scope.nouns
    entry = nouns.kinds.get(noun) or nouns.designs.get(noun)
    # An outside expansion can't change what the game's own words mean.
    if entry is None or (entry.module and nouns.modules[entry.module].external and not scope.sees(entry)):
        return None
    kind = noun if noun in nouns.kinds else nouns.designs[noun].kind
    if not scope.names.related(kinds_of(subject.type), (kind,)):
        if noun in scope.names.things or noun in nouns.words:
            return None
        message = f"This is {describe_type(subject.type)}, so it is never `{noun}`."
        raise CheckError("wrong-type", message, at.span)
    scope.use(entry, at.span)
    scope.names.index.use("kinds" if noun in nouns.kinds else "designs", noun, at.span)
    if noun in nouns.kinds:
        return IsA(at.span, TRUTH, design_of(subject), noun)
    return operation(
        at.span, TRUTH, "equal", design_of(subject), Constant(at.span, Type(Base.DESIGN, (kind,)), noun)
    )


def _test_property(scope: Scope, subject: Expr, word: Term) -> Expr | None:
    """A yes-or-no field, counter or value of the subject, or one of its keywords."""
    thing = scope.names.things.get(word.text)
    if not isinstance(thing, Draft | Field | Counter):
        return None
    types = parameters_of(thing)
    personal = not types and subject.type.base is Base.PLAYER and getattr(thing, "per", "player") == "player"
    if not personal and not (len(types) == 1 and convert(scope, subject, types[0])):
        return None
    is_keyword = word.text in scope.names.keywords
    type = scope.names.value(thing, word.span).type if isinstance(thing, Draft) else thing.type
    if type.base is not Base.TRUTH and not is_keyword:
        return None
    found = refer_to(scope, thing, word.span, [lambda _: subject], word.span)
    scope.names.index.use("values", word.text, word.span)
    return (
        operation(word.span, TRUTH, "greater", found, Constant(word.span, NUMBER, 0)) if is_keyword else found
    )


def _word_of_field(scope: Scope, subject: Expr, word: Term) -> Expr | None:
    if (held := field_with_word(scope, subject, word)) is None:
        return None
    scope.names.index.use("words", word.text, word.span)
    constant = Constant(word.span, Type(Base.WORD, (word.text,)), word.text)
    return operation(word.span, TRUTH, "equal", held, constant)


def field_with_word(scope: Scope, subject: Expr, word: Term) -> Expr | None:
    """The subject's one field or counter that can be this word."""
    if word.text not in scope.nouns.words:
        return None
    having = [
        thing
        for thing in scope.names.things.values()
        if isinstance(thing, Field | Counter) and thing.type.base is Base.WORD
        if len(types := parameters_of(thing)) == 1 and convert(scope, subject, types[0])
        if word.text in thing.type.names
        or (not thing.type.names and (thing.id, word.text) in scope.names.printed_words)
    ]
    having = [thing for thing in having if scope.sees(entry_of(thing))] or having
    if len(having) > 1:
        message = f"`{word.text}` could be its `{having[0].id}` or its `{having[1].id}`."
        raise CheckError(
            "wrong-type", message, word.span, f"Say which: `{having[0].id} of ... is {word.text}`."
        )
    if not having:
        return None
    return refer_to(scope, having[0], word.span, [lambda _: subject], word.span)


def _test_emptiness(subject: Expr, word: Term) -> Expr | None:
    span = word.span
    if word.text != "empty" or (items := as_list(subject)) is None:
        return None
    if subject.type.is_region:
        return operation(span, TRUTH, "equal", subject, Constant(span, REGION, frozenset()))
    return operation(
        span, TRUTH, "equal", operation(span, NUMBER, "length", items), Constant(span, NUMBER, 0)
    )
