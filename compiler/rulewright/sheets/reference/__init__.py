"""The rule reference and the player aid.

`outline` finds the phases and which of them each rule belongs to. `play`, `catalogue`, `tables` and
`appendix` write the chapters as one `document`, which `pdf`, `html` and `markdown` each render.
"""

from rulewright.diagnostics import Report
from rulewright.pack import Pack
from rulewright.sheets.reference.book import aids_of, reference_of
from rulewright.sheets.reference.composer import Composer
from rulewright.sheets.reference.html import as_html
from rulewright.sheets.reference.markdown import as_markdown
from rulewright.sheets.reference.outline import Outline
from rulewright.sheets.reference.pdf import aid_pdf, reference_pdf
from rulewright.theme import load_theme
from rulewright.wording import Words


def render_reference(
    pack: Pack, lang: str = "en", paper: str = "a4", report: Report | None = None
) -> dict[str, bytes]:
    """The files by name. A pack without rules has no player aid. Warnings go to `report`."""
    composer = _composer(pack, lang, report or Report())
    theme, outline = composer.theme, Outline(composer.game, composer.modules)
    reference = reference_of(composer, outline)
    files = {
        "reference.pdf": reference_pdf(reference, theme, paper),
        "reference.html": as_html(reference, theme).encode(),
        "reference.md": as_markdown(reference).encode(),
    }
    if pack.game.is_playable:
        files |= {name: aid_pdf(aid, theme, paper) for name, aid in aids_of(composer, outline).items()}
    return files


def reference_html(pack: Pack, lang: str = "en") -> str:
    """The web page alone, which needs no typesetting."""
    composer = _composer(pack, lang, Report())
    return as_html(reference_of(composer, Outline(composer.game, composer.modules)), composer.theme)


def _composer(pack: Pack, lang: str, report: Report) -> Composer:
    theme = load_theme(pack.game.nouns, pack.setup, Report())  # its mistakes were reported on loading
    return Composer(Words(pack.game, pack.setup, lang), theme, report)
