"""`rulewright diff`."""

from __future__ import annotations

import json
import os
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulewright.cli.completing import complete_pack
from rulewright.cli.options import PackRequest, format_option, is_in_a_pack, selection_options
from rulewright.diagnostics import UsageError
from rulewright.diagnostics.render import visible

if TYPE_CHECKING:
    from rulewright.pack import Pack


@click.command()
@click.argument("old", shell_complete=complete_pack)
@click.argument("new", shell_complete=complete_pack)
@click.option("--pack", default="", metavar="PACK", help="Whose versions, if neither OLD nor NEW is a pack.")
@selection_options
@click.option("--lang", metavar="en|fr", help="The language of the errata. The pack's own by default.")
@format_option
def command(request: PackRequest, old: str, new: str, lang: str | None, output_format: str) -> None:
    """Say what changed in meaning between two versions, as errata.

    OLD and NEW are each a pack, a snapshot's label or a git revision.

    \b
    Examples:
      rulewright diff lemonade_v1 lemonade
      rulewright diff playtest-1 lemonade
      rulewright diff HEAD~3 HEAD --pack rules/lemonade
    """
    from rulewright.versions import diff, errata

    packs = {name: replace(request, pack=name).load(warn=False) for name in (old, new) if _is_pack(name)}
    before, after = (packs.get(name) or _find_version(name, request, packs) for name in (old, new))
    if output_format == "json":
        click.echo(json.dumps({"changes": [asdict(change) for change in diff(before, after)]}, indent=2))
    else:
        notices = [f"- {notice}".replace("\n", "\n  ") for notice in errata(before, after, lang)]
        click.echo(visible("\n".join(notices)) or "Nothing has changed in meaning.")


def _is_pack(name: str) -> bool:
    """Not just any folder: that of a reprint may well be named like its snapshot."""
    from rulewright.link.folders import packs_under
    from rulewright.resources import shipped_games

    if os.path.isdir(name):  # noqa: PTH112 (never raises)
        return any(packs_under(Path(name)))
    return name in shipped_games()


def _find_version(name: str, request: PackRequest, packs: dict[str, Pack]) -> Pack:
    from rulewright.versions import load_version

    if request.pack or not packs:
        if not request.pack and not is_in_a_pack():
            raise UsageError(f"`{name}` is not a pack. If it is a snapshot or a revision, add --pack PACK.")
        return load_version(replace(request, pack=request.pack or ".").load(warn=False), name)
    return load_version(next(iter(packs.values())), name)
