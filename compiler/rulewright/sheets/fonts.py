"""The fonts that ship with the package, and the characters that a font can print."""

import atexit
import shutil
import tempfile
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

SHIPPED_FOLDER = Path(__file__).parent / "assets" / "fonts"


@dataclass(frozen=True, slots=True)
class Font:
    family: str
    files: tuple[Path, ...]  # its styles: regular, bold and so on

    @property
    def families(self) -> list[str]:
        """Its name, and those of the fonts that stand in for the characters that it lacks."""
        return list(dict.fromkeys(font.family for font in (self, SANS, SYMBOLS)))

    def missing(self, text: str) -> list[str]:
        """The characters of this text that would print as empty boxes."""
        if text.isascii():
            return []
        covered = [
            _characters(font.files[0], font.files[0].stat().st_mtime_ns) for font in (self, SANS, SYMBOLS)
        ]
        return [
            character
            for character in dict.fromkeys(text)
            if not any(ord(character) in each for each in covered) and not _is_invisible(character)
        ]


def _shipped(family: str, *names: str) -> Font:
    return Font(family, tuple(SHIPPED_FOLDER / name for name in names))


SANS = _shipped("Roboto", *(f"Roboto-{style}.ttf" for style in ("Regular", "Bold", "Italic", "BoldItalic")))
SLAB = _shipped("Roboto Slab", "RobotoSlab-Regular.otf", "RobotoSlab-Bold.otf")
SYMBOLS = _shipped("DejaVu Sans", "DejaVuSans.ttf")
SHIPPED = {"sans": SANS, "slab": SLAB}


def family_of(path: Path) -> str | None:
    """None if the file is no font that Typst can read."""
    from typst import Fonts

    found = Fonts(
        include_system_fonts=False, include_embedded_fonts=False, font_paths=[folder_of(path)]
    ).families()
    return found[0] if found else None


def folder_of(path: Path) -> Path:
    """A folder with this font alone. Typst only takes folders, and would pick up any other font in one."""
    return _copy(path, path.stat().st_mtime_ns)


@cache
def _copy(path: Path, _version: int) -> Path:
    folder = Path(tempfile.mkdtemp(prefix="rulewright-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    shutil.copyfile(path, folder / "font.otf")
    return folder


def _is_invisible(character: str) -> bool:
    return character.isspace() or unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"


@lru_cache(maxsize=32)
def _characters(path: Path, _version: int) -> frozenset[int]:
    from fontTools.ttLib import TTFont

    with TTFont(path, lazy=True, fontNumber=0) as font:
        return frozenset(font.getBestCmap() or ())
