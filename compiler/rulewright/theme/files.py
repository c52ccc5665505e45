"""The pictures and fonts that a theme names."""

from dataclasses import dataclass, field
from pathlib import Path

from rulewright.diagnostics import Report, did_you_mean
from rulewright.read import Scalar
from rulewright.theme.fonts import SHIPPED, Font, family_of
from rulewright.theme.pictures import Picture

PICTURE_HINT = "Save it again as PNG, JPEG, WebP, GIF or SVG."


@dataclass(frozen=True)
class ThemeFiles:
    folder: Path  # the theme's own
    root: Path  # of its game or expansion, which nothing may be read outside of
    report: Report
    read: list[Path] = field(default_factory=list)

    def picture(self, name: Scalar | None) -> Picture | None:
        if name is None or (path := self._find(name)) is None:
            return None
        picture = Picture.read(path)
        if not picture.is_recognised:
            self.report.error("bad-picture", f"`{name.text}` is not a picture.", name.span, PICTURE_HINT)
            return None
        return picture

    def font(self, names: list[Scalar]) -> Font | None:
        if names[0].text.casefold() in SHIPPED:
            return SHIPPED[names[0].text.casefold()]
        families = {
            path: self._family(path, name) for name in names if (path := self._find(name, is_font=True))
        }
        family = next(iter(families.values()), None)
        return Font(family, tuple(families)) if family and all(families.values()) else None

    def _family(self, path: Path, name: Scalar) -> str | None:
        family = family_of(path)
        if family is None:
            self.report.error(
                "bad-font", f"`{name.text}` is not a font.", name.span, "Use a .ttf or .otf file."
            )
        return family

    def _find(self, name: Scalar, *, is_font: bool = False) -> Path | None:
        path = self.folder / name.text.replace("\\", "/").replace("\0", "")
        if not path.resolve().is_relative_to(self.root.resolve()):
            message = f"`{name.text}` is outside this pack's folder."
            self.report.error("outside-pack", message, name.span, "Copy the file into the pack.")
            return None
        try:
            path.open("rb").close()
        except OSError:
            self.report.error(
                "missing-file", f"There is no file `{name.text}`.", name.span, self._hint(name, is_font)
            )
            return None
        self.read.append(path)
        return path

    def _hint(self, name: Scalar, is_font: bool) -> str:
        there = (path.relative_to(self.folder).as_posix() for path in self.folder.rglob("*.*"))
        fonts = "Write `sans` or `slab`, or copy a font's file into the pack. Installed fonts are never used."
        return did_you_mean(name.text, there, fonts if is_font else "")
