"""A file's bytes as text, however it was saved.

decode("café\\r\\n".encode("utf-16")) == "café\\n"
"""

import re
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from rulewright import limits
from rulewright.diagnostics import Place, Report
from rulewright.read.old_encodings import read_as_format_1
from rulewright.read.scalars import WholeFile
from rulewright.sources import Sources

NOT_GIVEN = ("-", "--", "–", "—", "n/a")  # what people write in a cell that doesn't apply

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_SAVE_AGAIN = 'Save it again as UTF-8. Spreadsheets call that "CSV UTF-8".'
# Windows-1252 turns the letters of other code pages into what no Western word has.
_GARBLED = re.compile(
    "\ufffd|[a-z][ŠŽŒŸÀ-ÖØ-Þ‚ƒ†‡ˆ‰˜¨¯¸]|[a-zà-ÿ][¹³¼½¾¡-¦¿][a-z]|[À-ÖØ-öø-ÿ]{4}|(?!(.)\\1)[^\0-\x7f\xa0]{5}"
)


class _Reading(NamedTuple):
    text: str
    is_unicode: bool
    flaw: str = ""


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
    """`decode`, with a warning if the file should be saved again."""
    text, is_unicode, flaw = _guess_encoding(data)
    if "\0" in text:
        return text  # it is no text at all, which its reader will say
    if not is_unicode and (garbled := _GARBLED.search(text)):
        at = WholeFile(text, file.file, file.name).place(*garbled.span())
        message = "This file isn't saved as UTF-8, and its letters seem to have come out wrong."
        report.warning("unreadable-file", message, at, _SAVE_AGAIN)
    elif flaw:
        report.warning("unreadable-file", f"This file {flaw}.", file, _SAVE_AGAIN)
    return text


def decode(data: bytes) -> str:
    """With plain line ends and composed accents."""
    return _guess_encoding(data).text


def _guess_encoding(data: bytes) -> _Reading:
    if b"\0" not in data:  # as in UTF-16 and UTF-32
        with suppress(UnicodeDecodeError):
            return _Reading(_normalise_text(data.decode()), is_unicode=True)
    from charset_normalizer import from_bytes  # slow to import, and few files need it

    # The smallest sample turns off the guessing by how tidy a text looks, which misreads short files and ones
    # full of symbols. What remains is exact: a byte order mark, else valid UTF-8, else Windows-1252.
    match = from_bytes(
        data, cp_isolation=_ENCODINGS, steps=1, chunk_size=1, threshold=100, preemptive_behaviour=False
    ).best()
    encoding = match.encoding if match else None
    if old := read_as_format_1(data, encoding):
        return _Reading(_normalise_text(old.text), old.is_unicode, old.flaw)
    return _Reading(_normalise_text(str(match)), encoding != "cp1252")


def _normalise_text(text: str) -> str:
    plain = text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
    return unicodedata.normalize("NFC", plain)
