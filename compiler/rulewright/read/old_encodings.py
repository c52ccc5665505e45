"""Format 1 also took files that are in no one encoding which can be told for sure. They read as they did.

    b"caf\\xc3\\xa9, caf\\xe9"     UTF-8, with a line pasted in from Windows-1252: "café, café"

The designer is asked to save such a file as UTF-8. This module goes when format 1 does.
"""

import codecs
import re
from typing import NamedTuple

# UTF-32's marks start with UTF-16's, so they come first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WESTERN = re.compile("[\xa0-\xff€’“”]")
_STRAY_BYTES = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}


class OldReading(NamedTuple):
    text: str
    flaw: str  # completes "This file ..."
    is_unicode: bool = False


def read_as_format_1(data: bytes, encoding: str | None) -> OldReading | None:
    """None for a file that is soundly in `encoding`, which is the one that was detected, if any was."""
    if encoding in ("utf_16", "utf_32"):
        return None
    for mark, marked in _MARKS:
        if data.startswith(mark):
            flaw = f"is {marked.upper()}, but damaged or cut short"
            return OldReading(data.decode(marked, "replace"), flaw, is_unicode=True)
    # Every other byte of plain letters is zero.
    for unmarked, high in (("utf-16-le", data[1:200:2]), ("utf-16-be", data[0:200:2])):
        if high.count(0) * 2 > len(high):
            flaw = "is UTF-16 without the mark that says so"
            return OldReading(data.decode(unmarked, "replace"), flaw, is_unicode=True)
    if encoding == "utf_8":
        return None
    mixed = data.decode("utf-8", "surrogateescape")
    if _WESTERN.search(mixed):
        return OldReading(mixed.translate(_STRAY_BYTES), "mixes two encodings, UTF-8 and Windows-1252")
    if encoding is None:
        return OldReading(data.decode("cp1252", "replace"), "is in an encoding that can't be read")
    return None
