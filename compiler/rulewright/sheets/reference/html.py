"""The reference as one web page that needs no other file and no script."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rulewright.sheets.reference.document import Document, Drawing, text_of
from rulewright.theme import Theme, colors
from rulewright.theme.pictures import Picture

_TEMPLATES = Path(__file__).parent / "templates"


def as_html(document: Document, theme: Theme) -> str:
    icons: dict[Picture, str] = {}

    def icon_class(icon: Picture) -> str:
        """Each icon is stored once, in the style sheet."""
        return icons.setdefault(icon, f"i{len(icons)}")

    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"icon_class": icon_class, "text_of": text_of, "palette": _css_palette}
    environment.filters["kind"] = lambda block: type(block).__name__
    environment.tests["drawing"] = lambda cell: isinstance(cell, Drawing)
    body = environment.get_template("body.html").render(document=document)
    page = environment.get_template("page.html")
    return page.render(document=document, theme=theme, body=body, icons=icons) + "\n"


def _css_palette(color: str) -> str:
    return ";".join(f"--{name}:{value}" for name, value in colors.shades_of(color).items())
