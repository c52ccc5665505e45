"""The blank of a token as SVG, in millimetres and with its bleed."""

from rulewright.theme import Theme
from rulewright.theme.colors import WHITE, shade, tint
from rulewright.theme.model import Size
from rulewright.theme.pictures import Picture


def draw_token(shape: str, size: Size, color: str, theme: Theme, picture: Picture | None = None) -> Picture:
    """Pale enough to write on, with a rim of its colour that runs on into the bleed; or else all picture."""
    (width, height), bleed, dark = size, theme.token_bleed, shade(color, 0.15)
    outer = (-bleed, -bleed, width + 2 * bleed, height + 2 * bleed)
    cut, bled = _token_outline(shape, 0, 0, width, height), _token_outline(shape, *outer)
    if picture:
        area = 'x="{}" y="{}" width="{}" height="{}"'.format(*outer)
        body = _clip_to(
            f'<image {area} preserveAspectRatio="xMidYMid slice" href="{picture.data_uri}"/>', bled
        )
    elif theme.low_ink:
        body = _clip_to(f'<path d="{cut}" fill="{WHITE}" stroke="{dark}" stroke-width="0.5"/>', cut)
    else:
        rim = f'stroke="{dark}" stroke-width="{2 * token_rim(size)}"'
        blank = f'<path d="{cut}" fill="{tint(color, 0.72)}" {rim}/>'
        body = f'<path d="{bled}" fill="{dark}"/>{_clip_to(blank, cut)}'
    if theme.token_cut_line:
        body += f'<path d="{cut}" fill="none" stroke="{WHITE}" stroke-width="0.1"/>'
    view = " ".join(map(str, outer))
    return Picture(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{body}</svg>'.encode())


def token_rim(size: Size) -> float:
    return min(min(size) * 0.05, 2.0)


def _clip_to(body: str, outline: str) -> str:
    return f'<clipPath id="edge"><path d="{outline}"/></clipPath><g clip-path="url(#edge)">{body}</g>'


def _token_outline(shape: str, left: float, top: float, width: float, height: float) -> str:
    """Path data. A hexagon has its points at the ends of its longer side."""
    if shape == "round":
        arc = f"a{width / 2} {height / 2} 0 0 1"
        return f"M{left} {top + height / 2}{arc} {width} 0{arc} {-width} 0z"
    corners: list[tuple[float, float]] = [(0, 0), (1, 0), (1, 1), (0, 1)]
    if shape == "hexagon":
        corners = [(0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25)]
        if width > height:
            corners = [(y, x) for x, y in corners]
    return "M" + "L".join(f"{left + x * width} {top + y * height}" for x, y in corners) + "z"
