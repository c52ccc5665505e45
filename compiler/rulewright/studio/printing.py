"""The sheets of an edition, made with the options of the page's form and kept for it to download."""

import io
import secrets
import zipfile

from rulewright.api import PrintOptions, sheet_files
from rulewright.diagnostics import Diagnostic, RulesError, UsageError
from rulewright.studio import problems
from rulewright.studio.edition import Edition
from rulewright.studio.problems import Json
from rulewright.studio.requests import Fields
from rulewright.versions import load_version

DPI = (30, 1200)
_SWITCHES = ("backs", "cut_marks", "low_ink", "draft", "one_each", "reference")


class Tray:
    """It holds the files of the latest print run, by a random key, so no address names a file on disk."""

    def __init__(self) -> None:
        self._files: dict[str, tuple[str, bytes]] = {}

    def print(self, edition: Edition, given: Fields) -> Json:
        warnings: list[Diagnostic] = []
        try:
            files = sheet_files(edition.pack, _read_options(edition, given), warnings=warnings)
        except RulesError as error:
            return {"files": [], "problems": problems.list_problems(error.diagnostics)}
        self._files = {secrets.token_hex(8): file for file in _with_pictures_zipped(files).items()}
        listed = [
            {"name": name, "size": len(content), "address": f"/sheets/{key}"}
            for key, (name, content) in self._files.items()
        ]
        return {"files": listed, "problems": problems.list_problems(warnings)}

    def find(self, key: str) -> tuple[str, bytes] | None:
        return self._files.get(key)


def _read_options(edition: Edition, given: Fields) -> PrintOptions:
    only = given.texts("only")
    if search := given.optional("search", str):
        only = [design.id for design in edition.search(search)]
        if not only:
            raise UsageError("The search finds nothing to print.")
    dpi, old = given.number("png"), given.optional("changed_since", str)
    if dpi is not None and not DPI[0] <= dpi <= DPI[1]:
        raise UsageError(f"Pictures can have from {DPI[0]} to {DPI[1]} dots per inch.")
    chosen: Json = {name: given.optional(name, bool) for name in _SWITCHES}
    chosen |= {name: given.optional(name, str) or None for name in ("paper", "layout", "size")}
    return PrintOptions(
        lang=edition.lang,
        only=only,
        png=dpi,
        bleed=given.number("bleed"),
        back_offset=(given.number("backs_right") or 0, given.number("backs_down") or 0),
        changed_since=load_version(edition.pack, old) if old else None,
        **{name: value for name, value in chosen.items() if value is not None},
    )


def _with_pictures_zipped(files: dict[str, bytes]) -> dict[str, bytes]:
    sheets = {name: content for name, content in files.items() if "/" not in name}
    if len(sheets) < len(files):
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for name in sorted(files.keys() - sheets.keys()):
                archive.writestr(name, files[name])
        sheets["pictures.zip"] = packed.getvalue()
    return sheets
