"""Fonts: those that ship with the package, a theme's own, and the computer's for what both of them lack."""

import atexit
import shutil
import tempfile
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from hashlib import sha256
from io import BytesIO
from itertools import combinations
from pathlib import Path

SHIPPED_FOLDER = Path(__file__).parent / "assets" / "fonts"
REGULAR, BOLD = 400, 700
_WIDEST = 2.0  # ems, for a character from another font
_KERNING = 1.03
_VARIATION = 2.0  # how much wider than its table says a variable font may get, in bold or in small type
_FAMILY_NAMES, _POSTSCRIPT_NAME = (1, 16, 21), 6  # records of OpenType's `name` table


@dataclass(frozen=True)
class Font:
    family: str  # what Typst knows it as
    files: tuple[Path, ...]  # its styles, the regular one first

    @property
    def families(self) -> list[str]:
        """Its name, and those of the fonts that stand in for the characters that it lacks."""
        return list(dict.fromkeys(font.family for font in (self, SANS, SYMBOLS)))

    def missing(self, text: str) -> list[str]:
        """The characters of this text that would print as empty boxes."""
        return [each for each in _lacking_characters(text, self.files[:1]) if not _installed_with(each)]

    def width(self, text: str) -> float:
        """In ems, and too much rather than too little."""
        widths = self._widths
        return sum(widths.get(character, _WIDEST) for character in text) * _KERNING

    @cached_property
    def _widths(self) -> dict[str, float]:
        """Of each character, in the style that has it widest."""
        first, *others = map(_advance_widths, self.files)
        return {
            each: max([width, *(style.get(each, 0) for style in others)]) for each, width in first.items()
        }


def _shipped_font(family: str, *names: str) -> Font:
    return Font(family, tuple(SHIPPED_FOLDER / name for name in names))


SANS = _shipped_font(
    "Roboto", *(f"Roboto-{style}.ttf" for style in ("Regular", "Bold", "Italic", "BoldItalic"))
)
SLAB = _shipped_font("Roboto Slab", "RobotoSlab-Regular.otf", "RobotoSlab-Bold.otf")
SYMBOLS = _shipped_font("DejaVu Sans", "DejaVuSans.ttf")
SHIPPED = {"sans": SANS, "slab": SLAB}


@dataclass(frozen=True)
class Style:
    """One file of a font."""

    data: bytes
    weight: int
    is_italic: bool


def read_style(data: bytes) -> Style | None:
    """None if this is no font that Typst can read."""
    from typst import Fonts

    found = Fonts(False, False, [_store_font(data).parent]).fonts()
    return Style(data, found[0].weight, found[0].style != "normal") if found else None


def choose_styles(styles: Sequence[Style]) -> dict[Style, int]:
    """The files that serve as regular and as bold, upright and in italic, each with the weight it serves as.

    A Light and a Medium are such a pair, and a Black alone is the regular.
    """
    chosen: dict[Style, int] = {}
    for is_italic in (False, True):
        alike = sorted((style for style in styles if style.is_italic == is_italic), key=lambda s: s.weight)
        pairs = [(light, heavy) for light, heavy in combinations(alike, 2) if light.weight < heavy.weight]
        best = min(
            pairs, key=lambda p: abs(p[0].weight - REGULAR) + abs(p[1].weight - BOLD), default=alike[:1]
        )
        chosen.update(zip(best, (REGULAR, BOLD), strict=False))
    return chosen


def own_font(styles: dict[Style, int]) -> Font:
    """A family of just these files.

    Typst takes `Roboto Condensed Light` for a style of Roboto, and would set text in another style of it
    that is closer to regular. So it gets copies of the files under a name that no other font has.
    """
    family = "Own " + sha256(b"".join(style.data for style in styles)).hexdigest()[:12]
    return Font(family, tuple(_rename_font(style.data, family, weight) for style, weight in styles.items()))


def stand_ins(text: str, own: Sequence[Path]) -> list[Path]:
    """Files of the computer's fonts for the characters that neither the shipped files nor these have."""
    found = dict.fromkeys(path for each in _lacking_characters(text, own) for path in _installed_with(each))
    return [_copy_font(path) for path in found]


def _lacking_characters(text: str, own: Iterable[Path]) -> list[str]:
    known = [_advance_widths(path) for path in (*own, SANS.files[0], SYMBOLS.files[0])]
    unknown = (each for each in sorted(set(text)) if not any(each in widths for widths in known))
    return [each for each in unknown if not _is_invisible(each)]


def _is_invisible(character: str) -> bool:
    return character.isspace() or unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"


def _installed_with(character: str) -> tuple[Path, ...]:
    return next((files for files in installed_fonts() if ord(character) in _characters_in(files[0])), ())


@cache
def installed_fonts() -> list[tuple[Path, ...]]:
    """The regular and the bold file of each family, the likeliest first, as reading them all is slow."""
    from typst import Fonts

    families: dict[str, dict[int, Path]] = {}
    for font in sorted(Fonts(True, False).fonts(), key=lambda font: font.path or ""):
        # A Mac's hidden fonts include one that has a box for every character.
        if font.path and font.style == "normal" and not font.family.startswith((".", "LastResort")):
            families.setdefault(font.family, {}).setdefault(font.weight, Path(font.path))
    likeliest = sorted(
        families, key=lambda name: ("Emoji" not in name, "Sans CJK" not in name, "Sans" not in name, name)
    )
    return list(dict.fromkeys(_regular_and_bold(families[name]) for name in likeliest))


def _regular_and_bold(files: dict[int, Path]) -> tuple[Path, ...]:
    return tuple(files[min(files, key=lambda weight: abs(weight - wanted))] for wanted in (REGULAR, BOLD))


@cache
def _characters_in(path: Path) -> frozenset[int]:
    from fontTools.ttLib import TTFont

    try:
        with TTFont(path, lazy=True, fontNumber=0) as font:
            return frozenset(font.getBestCmap() or ())
    except Exception:  # a damaged font of the computer's is no fault of the pack's
        return frozenset()


@lru_cache(maxsize=32)
def _advance_widths(path: Path) -> dict[str, float]:
    from fontTools.ttLib import TTFont

    with TTFont(path, lazy=True, fontNumber=0) as font:
        metrics, em = font["hmtx"].metrics, font["head"].unitsPerEm
        scale = (_VARIATION if "fvar" in font else 1) / em
        return {chr(code): metrics[glyph][0] * scale for code, glyph in (font.getBestCmap() or {}).items()}


@lru_cache(maxsize=16)
def _rename_font(data: bytes, family: str, weight: int) -> Path:
    from fontTools.ttLib import TTFont

    font, renamed = TTFont(BytesIO(data), fontNumber=0, recalcBBoxes=False, recalcTimestamp=False), BytesIO()
    for record in font["name"].names:
        if record.nameID in _FAMILY_NAMES:
            record.string = family
        elif record.nameID == _POSTSCRIPT_NAME:  # Typst knows some fonts' families by this alone
            record.string = record.toUnicode("replace") + "-Own"
    if "OS/2" in font and "fvar" not in font:
        font["OS/2"].usWeightClass, font["OS/2"].usWidthClass = weight, 5
    font.save(renamed)
    return _store_font(renamed.getvalue())


@cache
def _copy_font(path: Path) -> Path:
    return _store_font(path.read_bytes())


def _store_font(data: bytes) -> Path:
    """A file in a folder of its own. Typst only takes folders, and would pick up any other font in one."""
    path = _font_store() / sha256(data).hexdigest()[:16] / "font.otf"
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data)
    return path


@cache
def _font_store() -> Path:
    folder = Path(tempfile.mkdtemp(prefix="rulewright-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder
