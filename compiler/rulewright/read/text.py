"""A file's bytes as text, however it was saved."""

import codecs
import re
import unicodedata
from pathlib import Path

from rulewright import limits
from rulewright.diagnostics import Place, Report
from rulewright.sources import Sources

NOT_GIVEN = ("-", "--", "–", "—", "n/a")  # what people write in a cell that doesn't apply

# UTF-32's marks start with UTF-16's, so they come first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Windows-1252 turns the letters of other code pages into what no Western word has.
_GARBLED = re.compile(
    "\ufffd|[a-z][ŠŽŒŸÀ-ÖØ-Þ‚ƒ†‡ˆ‰˜¨¯¸]|[a-zà-ÿ][¹³¼½¾¡-¦¿][a-z]|[À-ÖØ-öø-ÿ]{4}|(?!(.)\\1)[^\0-\x7f\xa0]{5}"
)
_STRAY_BYTES = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}


def read_text(path: Path, report: Report, name: str = "", sources: Sources | None = None) -> str | None:
    """The file's text with plain line ends and composed accents, or None after saying why not."""
    data = read_bytes(path, report, name, sources)
    return None if data is None else text_of(data, Place(str(path), name=name), report)


def read_bytes(path: Path, report: Report, name: str = "", sources: Sources | None = None) -> bytes | None:
    at = Place(str(path), name=name)
    try:
        data = (sources or Sources()).read(path, limits.FILE_BYTES + 1)
    except OSError as error:
        hint = "If another program has it open, close it there."
        report.error("unreadable-file", f"This file can't be read: {error.strerror}.", at, hint)
        return None
    if len(data) > limits.FILE_BYTES:
        message = f"This file is over the limit of {limits.FILE_BYTES // 2**20} MB."
        report.error("over-limit", message, at, "Split it into several files.")
        return None
    return data


def text_of(data: bytes, file: Place, report: Report) -> str:
    """`decode`, with a warning if the letters have probably come out wrong."""
    text = decode(data)
    if _encoding(data) is None and (found := _GARBLED.search(text)) and "\0" not in text:
        number = text.count("\n", 0, found.start())
        column = found.start() - text.rfind("\n", 0, found.start()) - 1
        at = Place(
            file.file,
            number + 1,
            column + 1,
            len(found[0]),
            text.split("\n")[number],
            column,
            None,
            file.name,
        )
        message = "This file isn't saved as UTF-8, and its letters seem to have come out wrong."
        hint = 'Save it again as UTF-8. Spreadsheets call that "CSV UTF-8".'
        report.warning("unreadable-file", message, at, hint)
    return text


def decode(data: bytes) -> str:
    text = _characters(data).replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text.replace("\ufeff", ""))


def _characters(data: bytes) -> str:
    if encoding := _encoding(data):
        return data.decode(encoding, errors="replace")
    # Byte by byte, as one line pasted from an old program must not spoil a file of UTF-8.
    mixed = data.decode("utf-8", errors="surrogateescape")
    return (
        mixed.translate(_STRAY_BYTES)
        if re.search("[\xa0-\xff€’“”]", mixed)
        else data.decode("cp1252", "replace")
    )


def _encoding(data: bytes) -> str | None:
    """None if it is no form of Unicode."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # UTF-16 without a mark: every other byte of plain letters is zero.
    for encoding, high in (("utf-16-le", data[1:200:2]), ("utf-16-be", data[0:200:2])):
        if high.count(0) * 2 > len(high):
            return encoding
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return None
    return "utf-8"
