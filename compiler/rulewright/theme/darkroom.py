"""Makes a designer's picture files ready to print: whole, no larger than the page needs, and each once.

    darkroom.develop(file, (54, 40))    # a 24-megapixel photograph, at 945 by 630 pixels

What can't be read is noted in `faults`, and comes back as a placeholder.
"""

import re
import warnings
from dataclasses import dataclass, field
from html import escape, unescape
from io import BytesIO
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple
from urllib.parse import unquote

from rulewright.read.pictures import picture_bytes
from rulewright.sources import Sources
from rulewright.theme.files import find_file
from rulewright.theme.pictures import Picture, PictureFile

if TYPE_CHECKING:
    from PIL.Image import Image

PRINT_PPI = 400  # a print shop asks for 300; the rest is for lettering in a picture
_LINK = re.compile(
    rb"""(<(?:\w+:)?(?:image|feImage)\b[^<>]*?\bhref\s*=\s*)(["'])(?!data:|#)(.*?)\2""", re.DOTALL
)
_DEEPEST_LINK = 3
_THUMBNAIL = 64  # pixels a side, which is enough to tell a plain ground
_FEW_COLORS = 4096  # a drawing has no more, and JPEG would blur it
_SAME_COLOR = 12  # of 255


class Print(NamedTuple):
    picture: Picture
    ratio: float  # of its width to its height
    # Line art stands on a plain ground: a colour, or "" where it is transparent. A photograph has None.
    ground: str | None


class Fault(NamedTuple):
    reason: Literal["absent", "damaged", "link"]
    link: str = ""  # what an SVG links to in vain


class _Unprintable(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


@dataclass(eq=False)
class Darkroom:
    ppi: float = PRINT_PPI
    flag: str = ""  # in a draft, the words that stand in red on each placeholder
    faults: dict[PictureFile, Fault] = field(default_factory=dict)
    _prints: dict[tuple[PictureFile, tuple[int, int]], Print] = field(default_factory=dict)

    def develop(self, file: PictureFile, size: tuple[float, float]) -> Print:
        """The picture, with enough pixels to cover an area of this many millimetres."""
        # Areas that differ by a little share one print.
        width, height = (ceil(max(side, 1) / 5) * 5 / 25.4 * self.ppi for side in size)
        key = (file, (ceil(width), ceil(height)))
        if key not in self._prints:
            try:
                self._prints[key] = _develop_print(*key)
            except _Unprintable as error:
                self.faults[file] = error.fault
                self._prints[key] = Print(_draw_placeholder(file.path.name, self.flag), 4 / 3, "#eceef0")
        return self._prints[key]


def _develop_print(file: PictureFile, pixels: tuple[int, int]) -> Print:
    from PIL import Image
    from typst import TypstError

    try:
        picture = Picture.of(picture_bytes(file.path))
    except OSError:
        raise _Unprintable(Fault("absent")) from None
    try:
        if picture.suffix == "svg":
            picture = _with_links_embedded(picture, file.path, file.root)
            image = _draw_svg(picture)
        else:
            picture, image = _scaled_down(picture, pixels)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError, TypstError):
        raise _Unprintable(Fault("damaged")) from None
    return Print(picture, image.width / image.height, _find_ground(image))


def _with_links_embedded(svg: Picture, path: Path, root: Path, depth: int = 0) -> Picture:
    """Typst reads no file that it wasn't handed."""

    def embedded(found: re.Match[bytes]) -> bytes:
        name = unquote(unescape(found[3].decode(errors="replace")))
        sources = Sources()
        target = find_file(name, path.parent, root, sources)
        if target is None or not sources.is_file(target) or depth >= _DEEPEST_LINK:
            raise _Unprintable(Fault("link", name))
        linked = Picture.of(sources.read(target))
        if linked.suffix == "svg":
            linked = _with_links_embedded(linked, target, root, depth + 1)
        return b'%b"%b"' % (found[1], linked.data_uri.encode())

    return Picture(_LINK.sub(embedded, svg.data))


def _draw_svg(svg: Picture) -> "Image":
    """Small, to see what it looks like, and that Typst can read it."""
    import typst
    from PIL import Image

    source = (
        "#set page(width: auto, height: auto, margin: 0pt, fill: none)\n"
        '#let art = image.with(bytes(sys.inputs.svg), format: "svg")\n'
        "#let is-wide() = measure(art()).width > measure(art()).height\n"
        "#context if is-wide() { art(width: 1in) } else { art(height: 1in) }"
    )
    inputs, fonts = {"svg": svg.data.decode(errors="replace")}, typst.Fonts(False, False)
    drawn = typst.compile(
        source.encode(), font_paths=fonts, format="png", ppi=4 * _THUMBNAIL, sys_inputs=inputs
    )
    assert isinstance(drawn, bytes)
    return Image.open(BytesIO(drawn))


def _scaled_down(picture: Picture, pixels: tuple[int, int]) -> "tuple[Picture, Image]":
    """A picture that is small enough stays byte for byte as it is."""
    from PIL import Image, ImageOps

    with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
        image: Image.Image = Image.open(BytesIO(picture.data), formats=("PNG", "JPEG", "GIF", "WEBP"))
    whole, profile = image.size, image.info.get("icc_profile")
    image.draft(None, (max(pixels), max(pixels)))  # a JPEG is then never held at its full size
    is_whole = image.size == whole
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip
        image = image.point(lambda value: value / 257).convert("L")
    elif image.mode not in ("L", "RGB", "CMYK") or image.has_transparency_data:
        profile = profile if image.mode in ("P", "RGB", "RGBA") else None
        image = image.convert("RGBA")
    if is_whole and (image.width <= pixels[0] or image.height <= pixels[1]):
        return picture, image
    is_drawing = picture.suffix != "jpg" and image.getcolors(_FEW_COLORS) is not None
    image = ImageOps.cover(image, pixels, Image.Resampling.LANCZOS)
    if image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    return _encode_picture(image, profile, is_drawing), image


def _encode_picture(image: "Image", profile: bytes | None, is_drawing: bool) -> Picture:
    """JPEG would blur a drawing's lines, and has no transparency."""
    saved = BytesIO()
    if is_drawing or image.mode == "RGBA":
        image.save(saved, "PNG", icc_profile=profile, compress_level=1)
    else:
        image.save(saved, "JPEG", icc_profile=profile, quality=90, subsampling=0)
    return Picture.of(saved.getvalue())


def _find_ground(image: "Image") -> str | None:
    """What nearly all of its rim is, if that is one colour or nothing."""
    from PIL import Image

    last = _THUMBNAIL - 1
    data = image.resize((_THUMBNAIL, _THUMBNAIL), Image.Resampling.NEAREST).convert("RGBA").tobytes()
    spots = (4 * (y * _THUMBNAIL + x) for n in range(last) for x, y in ((n, 0), (last, n), (n, last), (0, n)))
    rim = sorted(data[spot : spot + 4] for spot in spots)
    if sum(pixel[3] < 128 for pixel in rim) > len(rim) / 2:
        return ""
    usual = rim[len(rim) // 2]
    alike = sum(all(abs(a - b) <= _SAME_COLOR for a, b in zip(pixel, usual, strict=True)) for pixel in rim)
    return "#" + usual[:3].hex() if alike >= 0.95 * len(rim) else None


def _draw_placeholder(name: str, flag: str) -> Picture:
    color = "#d1242f" if flag else "#7d8590"
    name = "".join(filter(str.isprintable, name if len(name) <= 24 else f"…{name[-23:]}"))
    return Picture(
        '<svg xmlns="http://www.w3.org/2000/svg" width="120" height="90" viewBox="0 0 120 90" '
        f'fill="{color}" font-family="Roboto" font-size="8" text-anchor="middle">'
        '<path d="M0 0h120v90H0z" fill="#eceef0"/>'
        f'<path d="M40 20h40v32H40zM40 47l12-13 10 10 6-6 12 11" fill="none" stroke="{color}" '
        'stroke-width="2" stroke-linejoin="round"/><circle cx="70" cy="29" r="3"/>'
        f'<text x="60" y="65">{escape(name)}</text>'
        f'<text x="60" y="78" font-weight="bold" font-size="10">{escape(flag)}</text></svg>'.encode()
    )
