"""Icons and picture files, ready for a Typst document or a web page."""

import re
from base64 import b64encode
from dataclasses import dataclass, field
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path

from rulewright.diagnostics import Span

MEDIA_TYPES = {
    "svg": "image/svg+xml",
    "png": "image/png",
    "jpg": "image/jpeg",
    "gif": "image/gif",
    "webp": "image/webp",
}
_SIGNATURES = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpg", b"GIF8": "gif", b"RIFF": "webp"}


@dataclass(frozen=True)
class Picture:
    data: bytes
    suffix: str = "svg"

    @classmethod
    def of(cls, data: bytes) -> "Picture":
        """The format comes from the content, since a picture saved from the web is often misnamed."""
        return cls(
            data, next((suffix for start, suffix in _SIGNATURES.items() if data.startswith(start)), "svg")
        )

    @property
    def is_recognised(self) -> bool:
        return self.suffix != "svg" or b"<svg" in self.data

    @cached_property
    def name(self) -> str:
        """A file name that changes with the content."""
        return f"{sha256(self.data).hexdigest()[:16]}.{self.suffix}"

    @property
    def data_uri(self) -> str:
        """For an `<img>`, in which a designer's SVG can run no script."""
        return f"data:{MEDIA_TYPES[self.suffix]};base64,{b64encode(self.data).decode()}"


@dataclass(frozen=True)
class PictureFile:
    """A picture of the designer's, which `darkroom` reads once it is wanted."""

    path: Path
    root: Path  # of its game or expansion, which an SVG's links may not leave
    at: Span = field(compare=False)  # where it is named


@cache
def shipped_icons() -> dict[str, str]:
    """The SVG elements of each icon, by name."""
    sprite = (Path(__file__).parent / "assets" / "icons.svg").read_text(encoding="utf-8")
    return dict(re.findall(r'<symbol id="(\w+)">(.*?)</symbol>', sprite))


@cache
def shipped_icon(name: str, color: str) -> Picture:
    return Picture(
        '<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24" '
        f'fill="{color}" fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round">'
        f"{shipped_icons()[name].replace('currentColor', color)}</svg>".encode()
    )
