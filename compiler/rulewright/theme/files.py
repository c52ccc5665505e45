"""The pictures and fonts that a theme names."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from rulewright.diagnostics import Hint, Report, suggest
from rulewright.link.folders import Folders
from rulewright.read import Scalar
from rulewright.sources import Sources
from rulewright.theme.fonts import SHIPPED, Font, Style, choose_styles, own_font, read_style
from rulewright.theme.pictures import Picture, PictureFile

PICTURE_HINT = "Save it again as PNG, JPEG, WebP, GIF or SVG."
_FONT_HINT = "Write `sans` or `slab`, or copy a font's file into the pack. Installed fonts can't be named."


@dataclass(frozen=True)
class ThemeFiles:
    folder: Path  # the theme's own
    root: Path  # of its game or expansion, which nothing may be read outside of
    report: Report
    sources: Sources

    def picture(self, name: Scalar | None) -> PictureFile | None:
        """One that isn't there yet is only a warning, and prints as a placeholder."""
        if name is None or (path := self._locate_file(name)) is None:
            return None
        data = self._read_file(path)
        if data is None:
            hint = self._suggest_file(name, "A placeholder is printed for it.")
            self.report.warning("missing-picture", f"There is no picture `{name.text}`.", name.span, hint)
        elif not Picture.of(data).is_recognised:
            self.report.error("bad-picture", f"`{name.text}` is not a picture.", name.span, PICTURE_HINT)
            return None
        return PictureFile(path, self.root, name.span)

    def font(self, names: list[Scalar]) -> Font | None:
        if names[0].text.casefold() in SHIPPED:
            return SHIPPED[names[0].text.casefold()]
        styles = dict(self._find_styles(names))
        chosen = choose_styles(list(styles))
        for style in styles.keys() - chosen.keys():
            message = f"`{styles[style].text}` isn't used, since a font has one regular and one bold."
            hint = "Leave out the files that you don't want, or name this one for the other font."
            self.report.warning("bad-font", message, styles[style].span, hint)
        return own_font(chosen) if chosen else None

    def _find_styles(self, names: list[Scalar]) -> Iterator[tuple[Style, Scalar]]:
        for name in names:
            if (path := self._locate_file(name)) is None:
                continue
            if (data := self._read_file(path)) is None:
                message = f"There is no file `{name.text}`."
                self.report.error("missing-file", message, name.span, self._suggest_file(name, _FONT_HINT))
            elif style := read_style(data):
                yield style, name
            else:
                message = f"`{name.text}` is not a font."
                self.report.error("bad-font", message, name.span, "Use a .ttf or .otf file.")

    def _locate_file(self, name: Scalar) -> Path | None:
        path = find_file(name.text, self.folder, self.root, self.sources)
        if path is None:
            message = f"`{name.text}` is outside this pack's folder."
            self.report.error("outside-pack", message, name.span, "Copy the file into the pack.")
        return path

    def _read_file(self, path: Path) -> bytes | None:
        try:
            return self.sources.read(path) if self.sources.is_file(path) else None
        except OSError:
            return None

    def _suggest_file(self, name: Scalar, otherwise: str) -> Hint:
        there = (path.relative_to(self.folder).as_posix() for path in self.sources.files_under(self.folder))
        return suggest(name.text, there, otherwise)


def find_file(name: str, folder: Path, root: Path, sources: Sources) -> Path | None:
    """Where a name leads from a folder, in any letter case and with either slash. None if out of `root`."""
    written = PureWindowsPath(name.strip().replace("\0", ""))
    path = Folders(sources).as_stored(folder, *written.parts)
    if written.anchor:
        path = Path(written.as_posix())
    return path if sources.is_inside(path, root) else None
