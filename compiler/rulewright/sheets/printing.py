"""All the sheets of a pack, as files."""

from contextlib import suppress

from rulewright.diagnostics import Diagnostic, Report, RulesError, UsageError
from rulewright.headroom import collector_paused
from rulewright.model.nouns import Design
from rulewright.pack import Pack
from rulewright.sheets import selection
from rulewright.sheets.errata import errata_pdf
from rulewright.sheets.faces.content import Content
from rulewright.sheets.job import Job
from rulewright.sheets.marks import short_key
from rulewright.sheets.options import PrintOptions, paper_size
from rulewright.sheets.pages.boards import board_pages
from rulewright.sheets.pages.cards import card_pages
from rulewright.sheets.pages.paper import Paper
from rulewright.sheets.pages.single import single_pages, with_bleed
from rulewright.sheets.pages.tiles import fits_paper, side_by_side, tile_pages
from rulewright.sheets.pngs import png_files
from rulewright.sheets.scene import Face, Sides
from rulewright.sheets.selection import Order
from rulewright.wording import LANGUAGES

_FILES = {"cards.pdf": ("card",), "tiles.pdf": ("tile", "token"), "boards.pdf": ("board",)}


def render(pack: Pack, options: PrintOptions, report: Report | None = None) -> dict[str, bytes]:
    """The files by name. Warnings go to `report`. Outside a draft, text that won't fit raises RulesError."""
    job = Job.start(pack, options, report)
    order = _order_copies(job, options)
    files = _print_reference(job, options.reading_paper) if options.reference else {}
    with collector_paused():
        pages = {
            name: _lay_out_pages(job, _of_families(order, families), options)
            for name, families in _FILES.items()
        }
    files |= {name: job.press.pdf(faces) for name, faces in pages.items() if faces}
    if options.changed_since:
        files["errata.pdf"] = errata_pdf(job, options.changed_since, order, options.reading_paper)
    if options.png:
        files |= png_files(job, order, options.png, options.backs)
    job.raise_errors()
    return files


def proofread(pack: Pack) -> list[Diagnostic]:
    """What printing would find, in each of the pack's languages."""
    report = Report()
    for language in [each for each in pack.game.nouns.languages if each in LANGUAGES] or ["en"]:
        # Paper that holds any card, since its size is no fault of the pack's.
        options = PrintOptions(lang=language, paper="330x330", one_each=True, reference=False)
        with suppress(RulesError):
            render(pack, options, report)
    return report.diagnostics


def _order_copies(job: Job, options: PrintOptions) -> Order:
    order = selection.order_everything(job)
    if options.only:
        order = selection.order_named(job, order, options.only)
    if options.changed_since:
        order = selection.order_changed(job, order, options.changed_since)
    return {design: 1 if options.one_each else count for design, count in order.items() if count}


def _of_families(order: Order, families: tuple[str, ...]) -> Order:
    return {design: count for design, count in order.items() if design.family in families}


def _lay_out_pages(job: Job, order: Order, options: PrintOptions) -> list[Face]:
    """Of one file."""
    if not order:
        return []
    if options.layout == "single":
        return single_pages([sides for design in order for sides in _for_a_shop(job, design, order, options)])
    paper = Paper(*paper_size(options.paper), job.words, options)
    match next(iter(order)).family:
        case "card":
            cards = (job.sides(card, count, backs=options.backs) for card, count in order.items())
            return card_pages([sides for copies in cards for sides in copies], paper)
        case "board":
            return _split_pages(job, order, paper)
    return _tile_pages(job, order, paper)


def _for_a_shop(job: Job, design: Design, order: Order, options: PrintOptions) -> list[Sides]:
    """Cards and tokens come with their bleed. Tiles and boards are given one."""
    copies = job.sides(design, order[design], backs=options.backs)
    if design.family in ("card", "token"):
        return copies
    bleed, color = job.theme.bleed, job.content(design).color

    def bled(face: Face) -> Face:
        return job.inked(with_bleed(face, bleed, color), color)

    return [(bled(front), back and bled(back)) for front, back in copies]


def _tile_pages(job: Job, order: Order, paper: Paper) -> list[Face]:
    small: list[Sides] = []
    large: Order = {}
    for design, count in order.items():
        copies = job.sides(design, count, backs=paper.options.backs)
        if paper.is_folded:
            copies = [(side_by_side(front, back) if back else front, None) for front, back in copies]
        if fits_paper(copies[0][0], paper):
            small += copies
        elif design.family == "tile":
            large[design] = count
        else:
            raise UsageError(f"The token “{job.words.name(design)}” doesn't fit on this paper.")
    note = paper.note_on_backs if paper.options.backs and any(map(job.back, order.keys() - large)) else ""
    key = short_key("".join(job.content(tile).key for tile in order), job.words)
    pages = tile_pages(small, paper, (note, key), job.theme.token_bleed)
    split = _split_pages(job, large, paper)
    if any(back for _, back in small):  # the file is then printed on both sides
        split = [side for page in split for side in (page, paper.page([]))]
    return pages + split


def _split_pages(job: Job, order: Order, paper: Paper) -> list[Face]:
    """Of boards, and of tiles that are larger than a page. A reverse gets pages of its own."""
    faces: list[tuple[Content, Face]] = []
    for design, count in order.items():
        sides = [(job.content(design), job.face(design))]
        if reverse := job.reverse(design):
            sides.append((job.content(reverse), job.face(reverse, front=design)))
        faces += sides * count
    return [job.inked(page, job.theme.accent) for page in board_pages(faces, paper)]


def _print_reference(job: Job, paper: str) -> dict[str, bytes]:
    from rulewright.sheets.reference import render_reference  # slow to import, and not always wanted

    with collector_paused():
        return render_reference(job.pack, job.language, paper, job.report)
