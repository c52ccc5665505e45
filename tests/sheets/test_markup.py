"""Bold, italic, line breaks and gaps in a designer's text."""

import pytest

from rulewright.wording.markup import read_markup


def sketch(source):
    """Bold in capitals, italic between slashes, a gap as `¶` and a bullet as `>`."""

    def styled(run):
        text = run.text.upper() if run.bold else run.text
        return f"/{text}/" if run.italic else text

    return [
        "¶" * part.gap + ">" * part.depth + "".join(map(styled, part.runs)) for part in read_markup(source)
    ]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("**draw** one *fresh* card", ["DRAW one /fresh/ card"]),
        ("<b>draw</b> one <I>fresh</I> card", ["DRAW one /fresh/ card"]),
        ("***both*** and <strong>bo<em>th</em></strong>", ["/BOTH/ and BO/TH/"]),
        ("re<b>draw:</b>one", ["reDRAW:one"]),
        ("<b>one\ntwo</b> three", ["ONE", "TWO three"]),
        ("**one <i>two** three</i>", ["ONE /TWO// three/"]),
        ("one\\ntwo<br>three<br/>four\r\nfive", ["one", "two", "three", "four", "five"]),
        ("\n one \n \n\ntwo\nthree\n", ["one", "¶two", "three"]),
        ("one<br><br>two", ["one", "¶two"]),
        ("- **one**\n  - two", [">ONE", ">>two"]),
        (r"\*one\* \<b> \\n", [r"*one* <b> \n"]),
    ],
)
def test_markup_is_read(source, expected):
    assert sketch(source) == expected


@pytest.mark.parametrize(
    "source",
    [
        "Pay 3*4 or 5*6.",
        "{cost}*2 + 3*{power}, or X*Y and (a+b)*c",
        "2 * 3 * 4",
        "Gain 2*. *Only once.",
        "Name a _____ or _this_ heat_pump_",
        "<script>alert(1)</script> <u>x</u> a < b > c &amp;",
        "[link](https://example.org) ![x](a.png) `code` # 1. ~~no~~",
        r"A\B \# C:\Name",
    ],
)
def test_all_else_stays_as_typed(source):
    assert sketch(source) == [source]
