"""Runs Typst so that the same input gives the same bytes.

It sees none of the computer's fonts, except for characters that no other font has, such as emoji.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

import typst

from rulewright.theme.fonts import SHIPPED_FOLDER, stand_ins


@dataclass(frozen=True, slots=True)
class Document:
    """Typst source, with every file that it may read. Users' text belongs in a JSON file."""

    source: str
    files: Mapping[str, str | bytes] = field(default_factory=dict)
    font_files: tuple[Path, ...] = ()  # besides the shipped ones

    def pdf(self, *, tagged: bool = True) -> bytes:
        return self._compile(format="pdf", pdf_tags=tagged)[0]

    def pictures(self, format: Literal["png", "svg"], ppi: float = 300) -> list[bytes]:
        """One for each page."""
        return self._compile(format=format, ppi=ppi)

    def _compile(self, **options: Any) -> list[bytes]:
        text = "".join(content for content in self.files.values() if isinstance(content, str))
        font_files = (*self.font_files, *stand_ins(text, self.font_files))
        fonts = _load_fonts((SHIPPED_FOLDER, *(path.parent for path in font_files)))
        # Typst can read all that is under its root and nothing else, so the root holds just these files.
        with TemporaryDirectory(prefix="rulewright-") as root:
            for name, content in {**self.files, "main.typ": self.source}.items():
                Path(root, name).parent.mkdir(parents=True, exist_ok=True)
                Path(root, name).write_bytes(content.encode() if isinstance(content, str) else content)
            main = str(Path(root, "main.typ"))
            result = typst.compile(
                main, root=root, font_paths=fonts, ignore_system_fonts=True, timestamp=0, **options
            )
        return result if isinstance(result, list) else [result]


def free_memory() -> None:
    """Between the batches of a long job, so that Typst keeps only what the last two of them used.

    It keeps all that it set in its last ten runs, and has no call to clear that. Empty runs take no time.
    """
    for _ in range(4):
        typst.compile(b"", font_paths=_load_fonts(()), ignore_system_fonts=True, format="svg")


@lru_cache(maxsize=8)
def _load_fonts(folders: tuple[Path, ...]) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=list(folders))
