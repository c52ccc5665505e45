import pytest

from rulewright.diagnostics import Place, Report, Span
from rulewright.parse import Phrase, Phrasebook, parse_effect, parse_expression

PHRASES = Phrasebook(
    [
        Phrase("draw", "draw {n} card(s)", ("n",)),
        Phrase("send", "send {who} to {where}", ("where", "who")),
        Phrase("acquire", "gain {card}", ("card",)),
    ]
)


class Text:
    def __init__(self, text):
        self.text = text

    def place(self, start, end):
        return Place("effect", self.text.count("\n", 0, start) + 1, excerpt=self.text[start:end])


def whole(text):
    return Span(Text(text), 0, len(text))


def brackets(term):
    if term.form in ("name", "number"):
        return term.text
    return f"({' '.join([term.text or term.form, *map(brackets, term)])})"


def outline(sentences):
    return "; ".join(
        "may " * s.optional
        + brackets(s.term)
        + (f" {{{outline(s.block)}}}" if s.block else "")
        + (f" else {{{outline(s.otherwise)}}}" if s.otherwise else "")
        for s in sentences
    )


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("1 + 2 * 3 - 4", "(subtract (add 1 (multiply 2 3)) 4)"),
        ("not a or b and c", "(or (not a) (and b c))"),
        ("size of cells of tile > 2", "(greater (of size (of cells tile)) 2)"),
        ("a without b within c", "(within (without a b) c)"),
        ("top 3 of deck", "(call top 3 deck)"),
        ("count of cards in hand + 1", "(add (count (selection (words cards) hand)) 1)"),
        ("any card in hand where a and b", "(any (selection (words card) hand (and a b)))"),
        ("if a then 1 else 2 + 3", "(conditional a 1 (add 2 3))"),
        ("card is not a heat resource", "(is_not card (words a heat resource))"),
        ("x is “old boiler” − 1  # curled by a spreadsheet", "(is x (subtract old boiler 1))"),
        ("éolienne is notable", "(is éolienne notable)"),
    ],
)
def test_expressions_group_as_they_read(text, meaning):
    assert brackets(parse_expression(whole(text), PHRASES, Report())) == meaning


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        (
            "if a: stop\nelse if b:\n  stop\nelse: end game",
            "(if a) {(stop)} else {(if b) {(stop)} else {(end_game)}}",
        ),
        ("pay 1 coin or else stop\nstop", "(pay (cost 1 coin)) else {(stop)}; (stop)"),
        ("may: stop\nor else:\n  end game", "may (may) {(stop)} else {(end_game)}"),
        ("choose one:\n  take coins: stop", "(choose_one) {(take_coins) {(stop)}}"),
        ("choose a zone:\n  if a: stop", "(choose (selection (words a zone))) {(if a) {(stop)}}"),
        ("let x be 1\n    + 2\nstop", "(let x (add 1 2)); (stop)"),
        ("draw 1 card\nDraw n + 1 cards", "(draw 1); (draw (add n 1))"),
        ("send (first n from 1 to 2) to b", "(send b (first (selection (words n) (range 1 2))))"),
        ("gain gold\ngain 3 coins", "(acquire gold); (gain 3 coins)"),
    ],
)
def test_lines_nest_as_they_are_indented(text, meaning):
    report = Report()
    assert outline(parse_effect(whole(text), PHRASES, report)) == meaning
    assert not report.diagnostics


@pytest.mark.parametrize(
    ("text", "word", "advice"),
    [
        ("if coins 3: stop", "3", "comparison"),
        ("gaincoins", "gaincoins", "space missing after `gain`"),
        ("mvoe a to b", "mvoe", "`move`"),
        ("move a too b", "too", "`to`"),
        ("if a == 3: stop", "==", "`if a is 3`"),
        ("let x be (1 + 2", "2", "bracket"),
        ("if a > 3\n  stop", "3", "block goes under"),
        ("draw 2 crads", "draw 2 crads", "draw {n} card(s)"),
        ("choose oen:\n  rest: stop\n  work: stop", "choose oen", "`choose one`"),
        ("stop\nelse: stop", "else", "Line the two up"),
        ("if a:\nstop", ":", "Indent"),
        ("let x be 12345678901", "12345678901", "digits"),
    ],
)
def test_a_slip_gets_one_message_on_its_word(text, word, advice):
    report = Report()
    parse_effect(whole(text), PHRASES, report)
    [found] = report.diagnostics
    assert found.place.excerpt == word
    assert advice in found.hint


def test_each_bad_line_is_reported():
    report = Report()
    parse_effect(whole("mvoe a to b\nstop\nif x 3:\n  shufle deck"), PHRASES, report)
    assert [found.place.line for found in report.diagnostics] == [1, 3, 4]
