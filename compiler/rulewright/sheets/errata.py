"""The page that goes with a reprint: what has changed, and which pieces to swap."""

import json
from pathlib import Path

from rulewright.pack import Pack
from rulewright.sheets.job import Job
from rulewright.sheets.options import PAPERS
from rulewright.sheets.selection import Order, find_surplus
from rulewright.sheets.typesetting import Document
from rulewright.theme.colors import ink_on, make_readable
from rulewright.versions import errata

_TEMPLATE = Path(__file__).parent / "assets" / "errata.typ"


def errata_pdf(job: Job, old: Pack, reprinted: Order, paper: str) -> bytes:
    theme, words = job.theme, job.words
    sections = {
        "errata_changes": errata(old, job.pack, job.language) or [words.label("errata_nothing")],
        "errata_reprinted": [f"{count} × {words.name(design)}" for design, count in reprinted.items()],
        "errata_removed": [f"{count} × {name}" for name, count in find_surplus(job, old).items()],
    }
    data = {
        "game": words.name(theme.nouns.about),
        "title": words.label("errata"),
        "language": job.language,
        "paper": PAPERS[paper],
        "fonts": {"body": theme.body.families, "heading": theme.heading.families},
        "colors": {
            "band": theme.accent,
            "title": ink_on(theme.accent),
            "heading": make_readable(theme.accent),
        },
        "sections": [{"title": words.label(key), "lines": lines} for key, lines in sections.items() if lines],
    }
    files = {"errata.json": json.dumps(data, ensure_ascii=False)}
    return Document(_TEMPLATE.read_text(encoding="utf-8"), files, theme.font_files).pdf()
