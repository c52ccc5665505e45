"""How a message looks."""

from textwrap import dedent

import click

from rulewright.diagnostics import Diagnostic, Place
from rulewright.diagnostics.render import MOST_SHOWN, as_json, render, render_all, where


def shown(place, hint="", related=()):
    return click.unstyle(render(Diagnostic("error", "some-code", "It is wrong.", place, hint, related)))


def underlined(place):
    *_, source, marks = shown(place).splitlines()
    return source[marks.index("^") : marks.rindex("^") + 1]


def test_both_places_and_the_hint():
    first, second = Place("a.yaml", 9, 5, 5, "    price: 3", 4), Place("b.yaml", 12, 3, 5, "  price: 4", 2)
    assert shown(second, "Keep one.", (("first here", first),)) == dedent("""\
        error[some-code]: It is wrong.
          --> b.yaml:12:3
           |
        12 |   price: 4
           |   ^^^^^
          ::: a.yaml:9:5
           |
         9 |     price: 3
           |     ----- first here
           = hint: Keep one.""")


def test_a_cell_is_named_as_the_spreadsheet_names_it():
    assert where(Place("c.xlsx", 5, 28, sheet="Cards")) == 'c.xlsx, sheet "Cards", row 5, column AB'
    assert where(Place("c.csv", 5, 26, sheet="")) == "c.csv, row 5, column Z"


def test_the_underline_stays_under_its_word():
    assert underlined(Place("a", 1, 3, 4, "\t\tword here", 2)) == "word"
    long = Place("a", 1, 501, 4, "x" * 500 + "word" + "y" * 500, 500)
    assert underlined(long) == "word"
    assert max(map(len, shown(long).splitlines())) < 110
    assert shown(Place("a", 1, 4, 1, "風力 x", 3)).endswith("|      ^")


def test_a_file_cannot_steer_the_terminal():
    assert "\x1b]" not in render(
        Diagnostic("error", "c", "\x1b]0;x", Place("a", excerpt="\x1b]0;x"), "\x1b]")
    )


def test_a_flood_shows_its_errors_and_counts_the_rest():
    flood = [Diagnostic("warning", "w", "Hm.", Place("a", n)) for n in range(MOST_SHOWN + 4)]
    text = render_all([*flood, Diagnostic("error", "e", "The error.", Place("z"))])
    assert "The error." in text
    assert "And 5 more" in text


def test_json():
    (found,) = as_json([Diagnostic("warning", "c", "m", Place("a.yaml", 2, 3), "h")])["diagnostics"]
    expected = {"severity": "warning", "code": "c", "message": "m", "hint": "h"}
    assert found.items() >= (expected | {"file": "a.yaml", "line": 2, "column": 3}).items()
