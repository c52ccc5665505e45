"""All the sheets of a pack, as files."""

from collections.abc import Collection, Iterator

from rulewright.diagnostics import Report, UsageError
from rulewright.headroom import collector_paused
from rulewright.model.nouns import Design
from rulewright.pack import Pack
from rulewright.sheets import selection
from rulewright.sheets.errata import errata_pdf
from rulewright.sheets.faces.content import Content
from rulewright.sheets.job import Job
from rulewright.sheets.marks import short_key
from rulewright.sheets.pages.boards import board_pages
from rulewright.sheets.pages.cards import card_pages
from rulewright.sheets.pages.paper import MARGIN, Paper
from rulewright.sheets.pages.tiles import fits, tile_pages
from rulewright.sheets.previewing import alone
from rulewright.sheets.scene import Face
from rulewright.sheets.selection import Order
from rulewright.sheets.typesetting import PAPERS

_MOST_PIXELS = 8000  # along one side of a PNG


@collector_paused()
def render(
    pack: Pack,
    *,
    lang: str | None = None,
    paper: str = "a4",
    size: str | None = None,
    bleed: float | None = None,
    backs: bool = True,
    back_offset: tuple[float, float] = (0, 0),
    cut_marks: bool = True,
    one_each: bool = False,
    only: Collection[str] = (),
    changed_since: Pack | None = None,
    png: float | None = None,
    reference: bool = True,
    report: Report | None = None,
) -> dict[str, bytes]:
    """The files by name. docs/printing.md explains the options; `png` is in dots per inch.

    Warnings go to `report`. Text that doesn't fit raises RulesError.
    """
    if paper not in PAPERS:
        raise UsageError(f"`{paper}` is not a paper size. There are {' and '.join(PAPERS)}.")
    if not all(abs(offset) <= MARGIN for offset in back_offset):
        raise UsageError(f"The backs can be moved by at most {MARGIN:g} mm each way.")
    job = Job.start(pack, lang, report, size, bleed)
    order = _order(job, only, changed_since, one_each)
    sheet = Paper(*PAPERS[paper], job.words, job.words.name(pack.game.nouns.about))
    cards = [(job.face(card), job.back(card) if backs else None) for card in _copies(order, "card")]
    pages = {
        "cards.pdf": card_pages(cards, sheet, marks=cut_marks, back_offset=back_offset),
        "tiles.pdf": _tile_pages(job, order, sheet),
        "boards.pdf": board_pages([_with_content(job, board) for board in _copies(order, "board")], sheet),
    }
    with job.explained():
        files = _reference(job, paper) if reference else {}
        files |= {name: job.press.pdf(faces) for name, faces in pages.items() if faces}
        if changed_since:
            files["errata.pdf"] = errata_pdf(job, changed_since, order, paper)
        if png:
            files |= _pngs(job, order, png, backs)
    job.raise_errors()
    return files


def _order(job: Job, only: Collection[str], old: Pack | None, one_each: bool) -> Order:
    order = selection.everything(job)
    if only:
        order = selection.named(job, order, only)
    if old:
        order = selection.changed(job, order, old)
    return {design: 1 if one_each else count for design, count in order.items() if count}


def _copies(order: Order, family: str) -> list[Design]:
    return [design for design, count in order.items() if design.family == family for _ in range(count)]


def _with_content(job: Job, design: Design) -> tuple[Content, Face]:
    return job.content(design), job.face(design)


def _tile_pages(job: Job, order: Order, sheet: Paper) -> list[Face]:
    tiles = [design for design in order if design.family in ("tile", "token")]
    keys = "".join(job.content(tile).key for tile in tiles)
    small = [face for tile in tiles for face in job.faces(tile, order[tile]) if fits(face, sheet)]
    large = [_with_content(job, tile) for tile in _copies(order, "tile") if not fits(job.face(tile), sheet)]
    return tile_pages(small, sheet, short_key(keys, job.words)) + board_pages(large, sheet)


def _reference(job: Job, paper: str) -> dict[str, bytes]:
    from rulewright.sheets.reference import render_reference  # slow to import, and not always wanted

    return render_reference(job.pack, job.language, paper, job.report)


def _pngs(job: Job, order: Order, ppi: float, backs: bool) -> Iterator[tuple[str, bytes]]:
    faces = {f"{design.family}s/{design.id}": job.face(design) for design in order}
    for card in (design for design in order if design.family == "card" and backs):
        back = job.back(card)
        size = "" if (back.width, back.height) == job.theme.card_size else f"-{back.width:g}x{back.height:g}"
        faces[f"backs/{card.back or 'card'}{size}"] = back
    longest = max((max(face.width, face.height) for face in faces.values()), default=1)
    if longest / 25.4 * ppi > _MOST_PIXELS:
        most = int(_MOST_PIXELS * 25.4 / longest)
        raise UsageError(
            f"A picture would be over {_MOST_PIXELS} pixels long. Ask for at most {most} dots per inch."
        )
    pictures = job.press.pictures([alone(face) for face in faces.values()], "png", ppi)
    return zip((f"png/{name}.png" for name in faces), pictures, strict=True)
