"""A text reads back as itself from every encoding that the manual names, however short or odd it is."""

from random import Random

import pytest

from rulewright.diagnostics import Place, Report
from rulewright.read.text import decode, text_of

WESTERN = [
    "café",
    "Épée",
    "Straße",
    "año",
    "¿Qué?",
    "cœur",
    "£5",
    "€3",
    "“so”",
    "l’île",
    "–",
    "…",
    "½",
    "×",
    "°",
    "®",
    "Ærø",
    "ÿ",
    "«",
    "»",
    "™",
    "a",
    "name:",
    "12",
    "#",
    "|",
    "é",
]
OTHERS = ["Подарок", "贈り物", "Żółta", "🎲", "♥", "→", "★", "Δ", "قط"]
MARKED = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


def texts(words):
    random = Random(1)
    yield from words
    for length in (2, 3, 5, 20, 1000):
        for _ in range(20):
            yield "".join(random.choice(words) + random.choice(" \n,") for _ in range(length))


def read(data):
    report = Report()
    return text_of(data, Place("file"), report), report.diagnostics


def test_utf_8():
    for text in ["", *texts(WESTERN + OTHERS)]:
        assert read(text.encode()) == (text, [])


@pytest.mark.parametrize("encoding", MARKED)
def test_unicode_with_a_byte_order_mark(encoding):
    for text in ["", *texts(WESTERN + OTHERS)]:
        assert read(f"\ufeff{text}".encode(encoding)) == (text, [])


def test_windows_1252():
    for text in texts(WESTERN):
        assert read(text.encode("cp1252")) == (text, [])


def test_a_file_that_names_an_encoding_is_not_believed():
    assert decode("# coding: cp1252\ncafé".encode()) == "# coding: cp1252\ncafé"


@pytest.mark.parametrize(
    ("data", "text", "flaw"),
    [
        ("café\n".encode() + "5 € l’île".encode("cp1252"), "café\n5 € l’île", "mixes two encodings"),
        ("name: café ♥".encode("utf-16-le"), "name: café ♥", "UTF-16 without the mark"),
        ("name: café ♥".encode("utf-16-be"), "name: café ♥", "UTF-16 without the mark"),
        ("name: café".encode("utf-16")[:-1], "name: caf\ufffd", "cut short"),
        ("name: café".encode("utf-32")[:-1], "name: caf\ufffd", "cut short"),
        (b"caf\xe9 \x81", "café \ufffd", "come out wrong"),
    ],
)
def test_what_only_format_1_takes_is_read_with_a_request_to_save_it_again(data, text, flaw):
    found, [warning] = read(data)
    assert found == text
    assert (warning.severity, warning.code) == ("warning", "unreadable-file")
    assert flaw in warning.message
    assert "UTF-8" in warning.hint
