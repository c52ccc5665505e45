"""Reads the `theme.yaml` of a game, and then those of its modules, each over the ones before."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from rulewright.diagnostics import Report, Span, suggest
from rulewright.diagnostics.names import NameSection
from rulewright.link.folders import Folders
from rulewright.model.nouns import Nouns
from rulewright.model.setup import Setup
from rulewright.read import Mapping, Scalar, read_yaml
from rulewright.sources import Sources
from rulewright.theme.colors import normalise_color
from rulewright.theme.files import ThemeFiles
from rulewright.theme.layouts import LayoutReader, check_boxes, inherit_layouts, read_size
from rulewright.theme.model import Box, Theme, styled_entries
from rulewright.theme.pictures import PictureFile, shipped_icons
from rulewright.validate import validate

FILE_NAME = "theme.yaml"
_OWN_COLORS = ("accent", "ink", "paper")
_SECTIONS: tuple[NameSection, ...] = ("modules", "zones", "designs", "fields", "counters", "words", "kinds")
_ICON_HINT = (
    "The manual's printing page shows the icons. To add your own, name a picture under `icons` in theme.yaml."
)


def load_theme(nouns: Nouns, setup: Setup, report: Report, sources: Sources | None = None) -> Theme:
    sources = sources or Sources()
    on = frozenset(setup.modules).union(*setup.seats.values())
    reader = _Reader(nouns, report)
    for folder, root in _theme_folders(nouns, on).items():
        if sources.is_file(path := Folders(sources).as_stored(folder, FILE_NAME)):
            reader.read(path, ThemeFiles(folder, root, report, sources))
    return reader.theme(on)


def check_themes(nouns: Nouns, report: Report, sources: Sources) -> None:
    """Reports the mistakes in every theme of a build."""
    theme = load_theme(nouns, Setup(tuple(nouns.modules)), report, sources)
    for entry in (*styled_entries(nouns), *nouns.revised_designs()):
        if entry.icon and not theme.has_icon(entry.icon):
            hint = suggest(entry.icon, [*shipped_icons(), *theme.icons], _ICON_HINT)
            at = entry.icon_span or entry.span
            report.warning("unknown-icon", f"There is no icon `{entry.icon}`.", at, hint)
        elif entry.icon in theme.icons and entry.icon_span:
            report.names.use("icons", entry.icon, entry.icon_span)


def _theme_folders(nouns: Nouns, on: Collection[str]) -> dict[Path, Path]:
    """Each folder that may hold a theme, with the game's or expansion's folder that it is in."""
    folders = {nouns.folder: nouns.folder}
    for module in nouns.modules.values():
        if module.id in on:
            folders.setdefault(module.folder, module.folder if module.external else nouns.folder)
    return folders


class _Reader:
    def __init__(self, nouns: Nouns, report: Report) -> None:
        self._nouns, self._report = nouns, report
        self._settings: dict[str, Any] = {}
        self._colors: dict[str, str] = {}
        self._icons: dict[str, str | PictureFile] = {}
        self._backs: dict[str, PictureFile] = {}
        self._copies: dict[str, int] = {}
        self._layouts: dict[str, dict[str, Any]] = {}
        self._places: dict[Box, Span] = {}

    def read(self, path: Path, files: ThemeFiles) -> None:
        node = read_yaml(path, self._report, sources=files.sources)
        node = node and validate(node, "theme", self._report)
        if isinstance(node, Mapping):
            self._read_settings(node, files)
            self._read_tables(node, files)
            self._read_icons(node.mapping("icons"), files)
            self._read_layouts(node.mapping("layouts"), files)

    def theme(self, on: frozenset[str]) -> Theme:
        game_color = {"accent": self._nouns.about.color} if self._nouns.about.color else {}
        own_colors = {name: self._colors.pop(name) for name in _OWN_COLORS if name in self._colors}
        settings: dict[str, Any] = self._settings | game_color | own_colors
        theme = Theme(
            self._nouns,
            on,
            colors=self._colors,
            icons=self._icons,
            backs=self._backs,
            copies=self._copies,
            layouts=inherit_layouts(self._nouns, self._layouts),
            **settings,
        )
        check_boxes(self._nouns, theme.layouts, theme.card_size, self._places, self._report)
        return theme

    def _read_settings(self, node: Mapping, files: ThemeFiles) -> None:
        fonts, cards, tiles = (node.mapping(key) for key in ("fonts", "cards", "tiles"))
        found: dict[str, Any] = {use: files.font(fonts.scalars(use)) for use in fonts if fonts.scalars(use)}
        found["card_size"] = read_size(cards.scalar("size"), self._report)
        lengths = {"bleed": cards.text("bleed"), "cell": tiles.text("square"), "token": tiles.text("token")}
        found |= {name: float(text) for name, text in lengths.items() if text}
        self._settings |= {name: value for name, value in found.items() if value is not None}

    def _read_tables(self, node: Mapping, files: ThemeFiles) -> None:
        nouns = self._nouns
        backs = {"card", "tile", "token", *(design.back for design in nouns.designs.values())}
        colored = {*_OWN_COLORS, *backs, *(entry.id for entry in styled_entries(nouns))}
        for name, color in self._known_pairs(
            node.mapping("colors"), colored, "Nothing in this game is called"
        ):
            self._colors[name] = normalise_color(color.text)
        for name, file in self._known_pairs(node.mapping("backs"), backs, "Nothing has the back"):
            if picture := files.picture(file):
                self._backs[name] = picture
        for name, count in self._known_pairs(
            node.mapping("copies"), {*nouns.kinds, *nouns.designs}, "No design or kind is called"
        ):
            self._copies[name] = int(count.text)

    def _read_icons(self, node: Mapping, files: ThemeFiles) -> None:
        written = {name: value for name in node if (value := node.scalar(name))}
        pictures = {name: files.picture(value) for name, value in written.items() if "." in value.text}
        # A file that was reported still counts as an icon, so that its uses stay quiet.
        self._icons |= {name: picture or "question" for name, picture in pictures.items()}
        own = {
            name: icon
            for name, icon in self._icons.items()
            if isinstance(icon, PictureFile) or name in pictures
        }
        for name, value in written.items():
            if not self._note_use(node.keys[name]):
                self._report.names.define("icons", name, node.keys[name].span)
            if value.text in own:
                self._report.names.use("icons", value.text, value.span)
            if value.text in own or value.text in shipped_icons():
                self._icons[name] = own.get(value.text, value.text)
            elif name not in pictures:
                hint = suggest(value.text, [*shipped_icons(), *own], _ICON_HINT)
                self._report.warning("unknown-icon", f"There is no icon `{value.text}`.", value.span, hint)

    def _read_layouts(self, node: Mapping, files: ThemeFiles) -> None:
        kinds = self._nouns.kinds
        for name, key in node.keys.items():
            if self._is_known(key, kinds, "There is no kind"):
                reader = LayoutReader(self._nouns, kinds[name], files, self._report, self._places)
                self._layouts.setdefault(name, {}).update(reader.settings(node.mapping(name)))

    def _known_pairs(
        self, node: Mapping, names: Collection[str], complaint: str
    ) -> Iterator[tuple[str, Scalar]]:
        for key, value in node.pairs():
            if self._is_known(key, names, complaint) and isinstance(value, Scalar):
                yield key.text, value

    def _is_known(self, key: Scalar, names: Collection[str], complaint: str) -> bool:
        """Only a warning, so that a card can be renamed without stopping the game over its looks."""
        if key.text not in names:
            self._report.warning(
                "unknown-name", f"{complaint} `{key.text}`.", key.span, suggest(key.text, names)
            )
        else:
            self._note_use(key)
        return key.text in names

    def _note_use(self, key: Scalar) -> bool:
        """Tells the index of names what the key stands for. False if that is nothing in the rules."""
        sections = [section for section in _SECTIONS if key.text in getattr(self._nouns, section)]
        for section in sections:
            self._report.names.use(section, key.text, key.span)
        return bool(sections)
