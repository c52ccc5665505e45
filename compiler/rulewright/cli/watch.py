"""`--watch`: run a command again each time that one of its pack's files is saved."""

import functools
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from rulewright.cli.failures import report_failure
from rulewright.cli.options import Callback, PackRequest
from rulewright.diagnostics import RulesError, UsageError
from rulewright.sources import is_source


def watchable(callback: Callback) -> Callback:
    """Add --watch to a command. This goes below `pack_options`."""

    @click.option("--watch", is_flag=True, help="Run again whenever a file is saved, until Ctrl-C.")
    @functools.wraps(callback)
    def with_watch(request: PackRequest, watch: bool, **others: Any) -> Any:
        once = functools.partial(callback, request=request, **others)
        if not watch:
            return once()
        with suppress(KeyboardInterrupt):  # the way out, so not a failure
            _watch(once, request)
        return None

    return with_watch


def _watch(once: Callback, request: PackRequest) -> None:
    folders = _folders(request)
    saves = _saves(folders)
    _run(once)
    while True:
        names = sorted({Path(path).name for _, path in next(saves)})
        may_extend_another = any(Path(name).stem.casefold() == "module" for name in names)
        if may_extend_another and (more := _folders(request) - folders):
            folders = {folder for folder in folders | more if folder.is_dir()}
            saves = _saves(folders)
        click.secho(f"\n{time.strftime('%H:%M:%S')} {', '.join(names)} changed", bold=True, err=True)
        _run(once)


def _saves(folders: set[Path]) -> Iterator[set[tuple[Any, str]]]:
    import watchfiles

    saves = watchfiles.watch(
        *folders,
        watch_filter=lambda _, path: any(is_source(Path(path), folder) for folder in folders),
        rust_timeout=200,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    next(saves)  # starts the watcher, so that a save during the next run isn't missed
    return filter(None, saves)


def _run(once: Callback) -> None:
    try:
        once()
    except (click.exceptions.Exit, SystemExit):
        pass
    except BrokenPipeError:
        raise
    except Exception as failure:
        report_failure(failure)
    click.echo("Watching for changes. Ctrl-C stops.", err=True)


def _folders(request: PackRequest) -> set[Path]:
    """What was named, the games that it extends, and the expansions that are on."""
    named = [request.pack, *request.modules, str(request.rules or request.pack)]
    folders = {Path(name) for name in named if Path(name).is_dir()}
    for one in request.split():
        try:
            nouns = one.load(warn=False).game.nouns
            folders |= {
                nouns.folder,
                *(module.folder for module in nouns.modules.values() if module.external),
            }
        except RulesError as error:
            folders |= {Path(diagnostic.place.file).parent for diagnostic in error.diagnostics}
        except UsageError:
            if not folders:
                raise
    return {folder.resolve() for folder in folders}
