"""Which designs to print, and how many of each."""

from collections.abc import Collection
from dataclasses import replace

from rulewright.diagnostics import Report, UsageError, did_you_mean
from rulewright.model.nouns import Design
from rulewright.pack import Pack
from rulewright.read.tables.headers import id_among
from rulewright.sheets.faces.boards import board_notes, board_rules
from rulewright.sheets.job import Job
from rulewright.wording import Words

Order = dict[Design, int]


def order_everything(job: Job) -> Order:
    return {design: job.copies(design) for design in job.words.designs.values()}


def order_named(job: Job, order: Order, names: Collection[str]) -> Order:
    """The designs with these ids, of these kinds, or that these modules add or change, on either side."""
    labels = {
        design: _names_for(job, design) | _names_for(job, job.reverse(design) or design) for design in order
    }
    known = set().union(*labels.values())
    names = [id_among(known, name) for name in names]
    for name in names:
        if name not in known:
            raise UsageError(_nothing_called(job, name, known))
    return {design: count for design, count in order.items() if not labels[design].isdisjoint(names)}


def order_changed(job: Job, order: Order, old: Pack) -> Order:
    """What to add to a box printed from `old`: all copies of what looks different, and any extra ones.

    Faces are compared, not fields, so a card is also caught when a value that its text quotes has changed.
    Both get today's theme, or a new colour would reprint the whole game.
    """
    before, wanted = _job_for_old(job, old), {}
    for design, count in order.items():
        earlier = before.words.designs.get(design.id)
        if earlier and earlier.back == design.back and _look_of(before, earlier) == _look_of(job, design):
            count -= before.copies(earlier)
        wanted[design] = max(0, count)
    return wanted


def find_surplus(job: Job, old: Pack) -> dict[str, int]:
    """What to take out of that box, by name: all copies of what is gone, and those that are now too many."""
    before, now = (
        _job_for_old(job, old),
        {design.id: count for design, count in order_everything(job).items()},
    )
    spare = {design: count - now.get(design.id, 0) for design, count in order_everything(before).items()}
    return {before.words.name(design): count for design, count in spare.items() if count > 0}


def _job_for_old(job: Job, old: Pack) -> Job:
    return Job(
        old,
        Words(old.game, old.setup, job.language),
        job.language,
        replace(job.theme, nouns=old.game.nouns),
        Report(),
    )


def _look_of(job: Job, design: Design) -> object:
    if design.family != "board":
        has_own_back = job.reverse(design) or design.back_image
        return job.face(design), job.back(design) if has_own_back else None
    content = job.content(design)
    return job.face(design), job.back(design), board_notes(content), board_rules(content)


def _names_for(job: Job, design: Design) -> set[str]:
    nouns = job.theme.nouns
    revisions = (each for each in nouns.revisions.get(design.id, ()) if each.needs <= job.theme.modules)
    owners = {design.module or nouns.about.id, *(revision.module for revision in revisions)}
    return {design.id, *nouns.kinds[design.kind].lineage, *owners}


def _nothing_called(job: Job, name: str, known: set[str]) -> str:
    nouns = job.theme.nouns
    module = nouns.designs[name].module if name in nouns.designs else name
    if module in nouns.modules and module not in job.theme.modules:
        return f"`{name}` is not in this game unless you add `--with {module}`."
    if name in nouns.modules or name in nouns.kinds or name in nouns.designs:
        return f"`{name}` has nothing to print."
    return f"No card, tile, board, kind or module is called `{name}`. {did_you_mean(name, known)}".rstrip()
