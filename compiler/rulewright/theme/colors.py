"""Arithmetic on colours, all written as `#rrggbb`."""

from functools import lru_cache

WHITE = "#ffffff"
BLACK = "#000000"
GREY = "#59636e"  # of what is printed around the pieces
# Neighbours in this list differ in lightness as well as in hue, so they tell apart in grey.
PALETTE = (
    "#1d5c8f", "#e0a020", "#9c2f2f", "#5fae6b", "#4b3a82",
    "#e58a5a", "#17695f", "#8fb8de", "#6b4a2b", "#d489b4",
)  # fmt: skip


def normalise_color(color: str) -> str:
    """`#ABC` as `#aabbcc`."""
    digits = color.removeprefix("#").lower()
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


@lru_cache(maxsize=4096)
def mix_colors(color: str, other: str, share: float) -> str:
    """`color`, moved this share of the way to `other`."""
    pairs = zip(_channels_of(color), _channels_of(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def tint(color: str, share: float = 0.8) -> str:
    return mix_colors(color, WHITE, share)


def shade(color: str, share: float = 0.35) -> str:
    return mix_colors(color, BLACK, share)


def contrast_ratio(color: str, other: str) -> float:
    """The contrast ratio of WCAG 2, from 1 to 21."""
    darker, lighter = sorted((_luminance_of(color), _luminance_of(other)))
    return (lighter + 0.05) / (darker + 0.05)


def ink_on(background: str) -> str:
    """A colour for bold text on this background."""
    return WHITE if contrast_ratio(background, WHITE) >= 3 else shade(background, 0.85)


def make_pale(color: str) -> str:
    """This colour, lightened if it is too dark to draw on."""
    return color if contrast_ratio(color, BLACK) >= 6 else tint(color, 0.45)


@lru_cache(maxsize=4096)
def make_readable(color: str, background: str = WHITE) -> str:
    """This colour, made just dark or light enough for small text on the background."""
    towards = BLACK if _luminance_of(background) > 0.18 else WHITE
    steps = (mix_colors(color, towards, step / 10) for step in range(10))
    return next((step for step in steps if contrast_ratio(step, background) >= 4.5), towards)


def shades_of(color: str) -> dict[str, str]:
    """A colour, and those that go with it: for text on it, for text in it, and for a pale panel."""
    return {"main": color, "on": ink_on(color), "text": make_readable(color), "wash": tint(color, 0.91)}


def _channels_of(color: str) -> bytes:
    return bytes.fromhex(normalise_color(color)[1:])


@lru_cache(maxsize=4096)
def _luminance_of(color: str) -> float:
    red, green, blue = (
        value / 3294.6 if value <= 10 else ((value / 255 + 0.055) / 1.055) ** 2.4
        for value in _channels_of(color)
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
