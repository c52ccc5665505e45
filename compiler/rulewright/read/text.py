"""A file's bytes as text, however it was saved."""

import codecs
import unicodedata
from pathlib import Path

from rulewright import limits
from rulewright.diagnostics import Place, Report

# UTF-32's marks start with UTF-16's, so they come first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path, report: Report, name: str = "") -> str | None:
    """The file's text with plain line ends and composed accents, or None after saying why not."""
    data = read_bytes(path, report, name)
    return None if data is None else decode(data)


def read_bytes(path: Path, report: Report, name: str = "") -> bytes | None:
    at = Place(str(path), name=name)
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        hint = "If another program has it open, close it there."
        report.error("unreadable-file", f"This file can't be read: {error.strerror}.", at, hint)
        return None
    if len(data) > limits.FILE_BYTES:
        message = f"This file is over the limit of {limits.FILE_BYTES // 2**20} MB."
        report.error("over-limit", message, at, "Split it into several files.")
        return None
    return data


def decode(data: bytes) -> str:
    text = _characters(data).replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text.replace("\ufeff", ""))


def _characters(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    # UTF-16 without a mark: every other byte of plain letters is zero.
    for encoding, high in (("utf-16-le", data[1:200:2]), ("utf-16-be", data[0:200:2])):
        if high.count(0) * 2 > len(high):
            return data.decode(encoding, errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
