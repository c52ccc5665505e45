"""Reading a text as the type that a schema declares: `Oui` is a truth, `1 000` a number, `a, b` a list.

`spellings.py` says the same to an editor, in patterns.
"""

import re
from decimal import Decimal

from rulewright.read.nodes import Mapping, Scalar, Sequence

YES = ("yes", "true", "on", "y", "1", "x", "oui", "vrai")
NO = ("no", "false", "off", "n", "0", "non", "faux")
_TRUTHS = dict.fromkeys(YES, True) | dict.fromkeys(NO, False)
# `7.0` is 7, but `1,000` and `1.000` mean different things in different countries.
_WHOLE = re.compile(r"([-+]?[0-9]{1,100})(?:[.,](?!000$)0+)?")
_GROUPED = re.compile(r"(?<=[0-9])[ _\xa0\u202f](?=[0-9]{3}\b)")
_PLAIN_SIGNS = str.maketrans("−–０１２３４５６７８９", "--0123456789")  # Japanese keyboards type wide digits
_CURRENCY = re.compile(r"^([-+]?)[$€£¥]\s?(?=[-+]?[0-9])|(?<=[0-9])\s?[$€£¥]$")
# Separators that can only be of thousands: there are several, or a decimal sign follows them.
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}([.,])[0-9]{3}(?:(?:\1[0-9]{3})+|(?=[.,]))(?:(?!\1)[.,]0+)?")
_SCIENTIFIC = re.compile(r"[-+]?[0-9](?:[.,][0-9]{1,20})?[Ee]\+[0-9]{2}")  # as spreadsheets write it
_AMBIGUOUS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_DECIMAL = re.compile(r"[-+]?[0-9]{0,100}[.,]?[0-9]{1,100}")
_ITEM = re.compile(r"[^,;\s](?:[^,;\n]*[^,;\s])?")
_PAIR = re.compile(r"(?P<key>[^:=]*[^:=\s])\s*[:=]\s*(?P<value>.+)")
_AMOUNT = re.compile(r"(?P<value>-?[0-9]+)\s+(?P<key>\S+)")


def truth(text: str) -> bool | None:
    return _TRUTHS.get(text.strip().casefold())


def whole_number(text: str) -> int | None:
    plain = _CURRENCY.sub(r"\1", text.strip().translate(_PLAIN_SIGNS), count=1)
    if grouped := _THOUSANDS.fullmatch(plain):
        plain = plain.replace(grouped[1], "")
    elif _SCIENTIFIC.fullmatch(plain):
        plain = f"{Decimal(plain.replace(',', '.')).normalize():f}"
    found = _WHOLE.fullmatch(_GROUPED.sub("", plain))
    return int(found[1]) if found else None


def could_be_thousands(text: str) -> bool:
    return bool(_AMBIGUOUS.fullmatch(text.strip("$€£¥-+ ")))


def number(text: str) -> float | None:
    if (whole := whole_number(text)) is not None:
        return whole
    return float(text.replace(",", ".")) if _DECIMAL.fullmatch(text.strip()) else None


def folded(text: str) -> str:
    """What `Fish market`, `fish-market` and `fish_market` have in common."""
    return "_".join(text.casefold().replace("-", " ").replace("_", " ").split()) or text


def as_list(scalar: Scalar) -> Sequence:
    """`shield 2, quick`, as a list is written in a cell."""
    text = scalar.text
    bracketed = text[:1] + text[-1:] in ("[]", "{}")
    found = _ITEM.finditer(text, int(bracketed), len(text) - bracketed)
    return Sequence(scalar.span, [scalar.part(*item.span()) for item in found])


def as_pairs(scalar: Scalar) -> Mapping | None:
    """`wood: 1, stone: 2` or `1 wood, 2 stone`; None if it is neither."""
    pairs = Mapping(scalar.span)
    for item in as_list(scalar):
        assert isinstance(item, Scalar)
        found = _PAIR.fullmatch(item.text) or _AMOUNT.fullmatch(item.text)
        if found is None or found["key"] in pairs:
            return None
        pairs.put(item.part(*found.span("key")), item.part(*found.span("value")))
    return pairs
