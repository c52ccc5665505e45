"""The rule reference, an expansion's booklet and the player aid.

`outline` finds the phases and which of them each rule belongs to. `catalogue`, `layout`, `play`, `ending`,
`examples`, `conventions`, `tables`, `prices` and `appendix` write chapters, and `book` puts them together
as a `document`, which `pdf`, `html` and `markdown` each render.
"""

from rulewright.diagnostics import Report
from rulewright.pack import Pack
from rulewright.sheets.reference.book import aids_of, booklet_of, reference_of
from rulewright.sheets.reference.composer import Composer
from rulewright.sheets.reference.examples import worked_examples
from rulewright.sheets.reference.html import as_html
from rulewright.sheets.reference.markdown import as_markdown
from rulewright.sheets.reference.outline import Outline
from rulewright.sheets.reference.pdf import aid_pdf, reference_pdf
from rulewright.theme import load_theme
from rulewright.wording import Words


def render_reference(
    pack: Pack, lang: str = "en", paper: str = "a4", report: Report | None = None
) -> dict[str, bytes]:
    """The files by name. A pack without rules has no player aid. Warnings go to `report`.

    The booklet is that of the expansion if the pack is one, and otherwise of all the modules that are on.
    """
    composer = _make_composer(pack, lang, report or Report())
    theme, outline = composer.theme, Outline(composer.game, composer.modules)
    examples = worked_examples(pack, composer)
    documents = {"reference": reference_of(composer, outline, examples)}
    composer.report_untranslated()
    if modules := frozenset({pack.expansion}) if pack.expansion else composer.modules:
        documents["booklet"] = booklet_of(composer.focused_on(modules), outline, examples)
    files = {}
    for name, document in documents.items():
        files[f"{name}.pdf"] = reference_pdf(document, theme, paper)
        files[f"{name}.html"] = as_html(document, theme).encode()
        files[f"{name}.md"] = as_markdown(document).encode()
    if pack.game.is_playable:
        files |= {name: aid_pdf(aid, theme, paper) for name, aid in aids_of(composer, outline).items()}
    return files


def reference_html(pack: Pack, lang: str = "en") -> str:
    """The web page alone, which needs no typesetting."""
    composer = _make_composer(pack, lang, Report())
    outline = Outline(composer.game, composer.modules)
    return as_html(reference_of(composer, outline, worked_examples(pack, composer)), composer.theme)


def _make_composer(pack: Pack, lang: str, report: Report) -> Composer:
    theme = load_theme(pack.game.nouns, pack.setup, Report())  # its mistakes were reported on loading
    return Composer(Words(pack.game, pack.setup, lang), theme, report)
