"""A picture of each piece, from the very faces that are printed."""

from collections.abc import Collection, MutableMapping
from typing import Literal

from rulewright.diagnostics import Report
from rulewright.pack import Pack
from rulewright.sheets.job import Job
from rulewright.sheets.options import PrintOptions
from rulewright.sheets.pages.single import alone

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
    job, cache = Job.start(pack, PrintOptions(lang=lang, bleed=0), report), {} if cache is None else cache
    designs = [design for design in job.words.designs.values() if ids is None or design.id in ids]
    designs = [design for design in designs if not (design.map and design.map.is_growing)]
    look = (format, ppi, job.language, job.theme.body, job.theme.heading)
    keys = {design.id: (look, job.face(design)) for design in designs}
    found = {name: cache[key] for name, key in keys.items() if key in cache}
    missing = [design for design in designs if design.id not in found]
    pictures = job.press.pictures([alone(job.face(design)) for design in missing], format, ppi)
    found |= zip((design.id for design in missing), pictures, strict=True)
    job.report_pictures()
    if ids is None:
        cache.clear()
    # A face with a problem is drawn each time, so that the problem is reported each time.
    cache.update({keys[name]: picture for name, picture in found.items() if name not in job.press.faulty})
    return {name: found[name] for name in keys}
