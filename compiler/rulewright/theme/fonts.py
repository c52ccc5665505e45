"""The fonts that ship with the package, and the characters that a font can print."""

import atexit
import shutil
import tempfile
import unicodedata
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path

SHIPPED_FOLDER = Path(__file__).parent / "assets" / "fonts"
_WIDEST = 2.0  # ems, for a character from another font
_KERNING = 1.03


@dataclass(frozen=True)
class Font:
    family: str
    files: tuple[Path, ...]  # its styles: regular, bold and so on

    @property
    def families(self) -> list[str]:
        """Its name, and those of the fonts that stand in for the characters that it lacks."""
        return list(dict.fromkeys(font.family for font in (self, SANS, SYMBOLS)))

    def missing(self, text: str) -> list[str]:
        """The characters of this text that would print as empty boxes."""
        lacking = [
            each for each in dict.fromkeys(text) if each not in self._widths and not _is_invisible(each)
        ]
        return [each for each in lacking if not any(each in font._widths for font in (SANS, SYMBOLS))]

    def width(self, text: str) -> float:
        """In ems, and too much rather than too little."""
        widths = self._widths
        return sum(widths.get(character, _WIDEST) for character in text) * _KERNING

    @cached_property
    def _widths(self) -> dict[str, float]:
        """Of each character, in the style that has it widest."""
        first, *others = (_advances(path, path.stat().st_mtime_ns) for path in self.files)
        return {
            each: max([width, *(style.get(each, 0) for style in others)]) for each, width in first.items()
        }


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
def _advances(path: Path, _version: int) -> dict[str, float]:
    from fontTools.ttLib import TTFont

    with TTFont(path, lazy=True, fontNumber=0) as font:
        metrics, em = font["hmtx"].metrics, font["head"].unitsPerEm
        return {chr(code): metrics[glyph][0] / em for code, glyph in (font.getBestCmap() or {}).items()}
