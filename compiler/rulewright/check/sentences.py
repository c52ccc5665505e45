"""Settles what the parser leaves open about a block's lines, now that the pack's names are known.

`choose two cards in hand` parses as `choose a red card in hand` does, and `do play` as `do upkeep`. And

    may pay 1 coin
    if you do: draw 1 card

is one statement: `may pay 1 coin: draw 1 card`.
"""

from dataclasses import replace

from rulewright.check.references import NUMBER_WORDS, parameters_of
from rulewright.check.scope import Scope
from rulewright.parse import Sentence, Term

_WITH_BLOCK = {"choose", "pick", "pay", "may", "choose_several", "choose_totalling"}
_WITH_THEN = {
    "take_action",
    "do_action",
    "move",
    "move_under",
    "move_in_order",
    "move_under_in_order",
    "remove",
    "reveal",
    "look",
}


def prepare_sentences(scope: Scope, sentences: list[Sentence]) -> list[Sentence]:
    prepared: list[Sentence] = []
    for sentence in sentences:
        form = sentence.term.form
        if form == "if_you_do" and prepared and (joined := _join_if_you_do(prepared[-1], sentence)):
            prepared[-1] = joined
        elif form == "do" and _names_action(scope, sentence.term[0]):
            prepared.append(replace(sentence, term=replace(sentence.term, form="do_action")))
        else:
            prepared.append(sentence)
    return prepared


def settle_number(scope: Scope, sentence: Sentence) -> Sentence:
    """Whether `choose n cards` is a choice of several depends on the names that the lines above it give."""
    is_choice = sentence.term.form in ("choose", "pick", "choose_totalling")
    term = _as_several(scope, sentence.term) if is_choice else None
    return replace(sentence, term=term) if term else sentence


def governs_the_rest(sentence: Sentence) -> bool:
    """Whether the lines after a choice are its block, as it has none of its own."""
    if sentence.block is not None:
        return False
    if sentence.term.form == "choose_several":
        return sentence.optional or sentence.otherwise is not None
    return sentence.term.form in ("choose", "pick")


def _join_if_you_do(line: Sentence, if_you_do: Sentence) -> Sentence | None:
    """The line with the block of `if you do` in it, or None if it is always done."""
    form, then = line.term.form, if_you_do.block or []
    otherwise = line.otherwise
    if if_you_do.otherwise is not None:
        otherwise = [*(otherwise or ()), *if_you_do.otherwise]
    if form == "broken":
        return line
    if form in _WITH_BLOCK:
        return replace(line, block=[*(line.block or ()), *then], otherwise=otherwise)
    if form in ("take_action", "do_action") or (form in _WITH_THEN and not line.optional):
        return replace(line, then=then, otherwise=otherwise)
    if line.optional and form != "choose_one":
        plain = replace(line, optional=False, otherwise=None)
        inside = [plain, if_you_do] if form in _WITH_THEN else [plain, *then]
        return Sentence(Term("may", line.term.span), inside, otherwise, optional=True)
    return None


def _as_several(scope: Scope, term: Term) -> Term | None:
    """The line as a `choose_several`, if its selection starts with a number or it has a total."""
    selection = term[0]
    first, *others = selection[0]
    if others and _is_number(scope, first.text):
        quantity = Term("exactly", first.span, (first,))
        selection = replace(
            selection, parts=(replace(selection[0], parts=tuple(others)), *selection.parts[1:])
        )
    elif term.form == "choose_totalling":
        quantity = Term("any", term.span)
    else:
        return None
    total = term[1] if term.form == "choose_totalling" else None
    at_random = Term("at_random", term.span) if term.form == "pick" else None
    return Term("choose_several", term.span, (quantity, selection, total, at_random))


def _is_number(scope: Scope, word: str) -> bool:
    """Whether a word stands alone for something, and so doesn't describe a piece."""
    nouns, thing = scope.nouns, scope.names.things.get(word)
    if word in ("a", "an") or word in nouns.kinds or word in nouns.designs or word in nouns.words:
        return False
    if thing:
        return not parameters_of(thing) and scope.names.is_number(thing)
    return word.casefold() in NUMBER_WORDS or word in scope.bound


def _names_action(scope: Scope, name: Term) -> bool:
    draft = scope.names.routines.get(name.text)
    return draft is not None and draft.section == "actions"
