"""A picture of each piece, from the very faces that are printed."""

from collections.abc import Collection, MutableMapping
from typing import Literal

from rulewright.diagnostics import Report
from rulewright.model.nouns import Design
from rulewright.pack import Pack
from rulewright.sheets.job import Job
from rulewright.sheets.options import PrintOptions
from rulewright.sheets.pages.single import page_for_one

Cache = MutableMapping[object, bytes]


def previews(
    pack: Pack,
    *,
    lang: str | None = None,
    format: Literal["svg", "png"] = "svg",
    ppi: float = 150,
    ids: Collection[str] | None = None,
    cache: Cache | None = None,
    report: Report | None = None,
) -> dict[str, bytes]:
    """Each card, tile, token and board as it is once cut out, by id.

    Text that doesn't fit is flagged in red, and a damaged picture has a placeholder. Both are errors in
    `report`, but aren't raised. Pass the same `cache` after each edit, and only what changed is drawn again.
    """
    if cache is None:
        cache = {}
    job = Job.start(pack, PrintOptions(lang=lang, bleed=0), report)
    designs = _designs_with_faces(job, ids)
    look = (format, ppi, job.language, job.theme.body, job.theme.heading)
    keys = {design.id: (look, job.face(design)) for design in designs}
    found = {name: cache[key] for name, key in keys.items() if key in cache}
    missing = [design for design in designs if design.id not in found]
    pictures = job.press.pictures([page_for_one(job.face(design)) for design in missing], format, ppi)
    found |= zip((design.id for design in missing), pictures, strict=True)
    job.report_pictures()
    if ids is None:
        cache.clear()
    # A face with a problem is drawn each time, so that the problem is reported each time.
    cache.update({keys[name]: picture for name, picture in found.items() if name not in job.press.faulty})
    return {name: found[name] for name in keys}


def _designs_with_faces(job: Job, ids: Collection[str] | None) -> list[Design]:
    """A board that grows as tiles are laid has nothing to print."""
    designs = [design for design in job.words.designs.values() if ids is None or design.id in ids]
    return [design for design in designs if not (design.map and design.map.is_growing)]
