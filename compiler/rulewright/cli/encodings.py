"""A card's or a folder's name must not stop a command, whatever the locale."""

import codecs
import io
import os
import sys
import unicodedata

_NEAREST = "rulewright-nearest"
_LOOKALIKES = str.maketrans("─╴╶│╷╵■·×“”«»‘’–—−→", '---|||#.x""""\'\'--->')


def accept_any_text() -> None:
    """This may start the program again, so it comes first."""
    if codecs.lookup(sys.getfilesystemencoding()).name == "ascii" and "utf8" not in sys._xoptions:
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])  # never on Windows
    codecs.register_error(_NEAREST, _nearest_characters)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, _NEAREST), (sys.stderr, _NEAREST)):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def _nearest_characters(error: UnicodeError) -> tuple[str, int]:
    """One character for each that the stream lacks, so that columns stay aligned."""
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_in_ascii, error.object[error.start : error.end])), error.end


def _in_ascii(character: str) -> str:
    plain = unicodedata.normalize("NFKD", character.translate(_LOOKALIKES))[0]
    if plain.isascii():
        return plain
    return "+" if unicodedata.name(character, "").startswith("BOX DRAWINGS") else "?"
