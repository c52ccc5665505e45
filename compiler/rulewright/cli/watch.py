"""`--watch`: run a command again each time that one of its pack's files is saved."""

from __future__ import annotations

import functools
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rulewright.caching import Cache
from rulewright.cli.failures import report_failure
from rulewright.cli.options import Callback, PackRequest
from rulewright.diagnostics import RulesError, UsageError
from rulewright.diagnostics.render import visible
from rulewright.watching import Watcher, loss_message

if TYPE_CHECKING:
    from rulewright.pack import Pack


def watchable(callback: Callback) -> Callback:
    """Add --watch to a command. This goes below `pack_options`."""

    @click.option("--watch", is_flag=True, help="Run again whenever a file is saved, until Ctrl-C.")
    @functools.wraps(callback)
    def with_watch(request: PackRequest, watch: bool, **others: Any) -> Any:
        if not watch:
            return callback(request=request, **others)
        with suppress(KeyboardInterrupt):  # the way out, so not a failure
            _run_on_each_change(functools.partial(callback, **others), request)
        return None

    return with_watch


def _run_on_each_change(command: Callback, request: PackRequest) -> None:
    seated = [name for names in request.seats.values() for name in names]
    named = [request.pack, *request.modules, *seated, str(request.rules or request.pack)]
    watcher = Watcher(map(Path, named))
    request = replace(request, cache=Cache())
    _run_once(command, request, watcher)
    while news := watcher.wait():
        for folder in news.lost:
            _announce(loss_message(folder))
        if news.names:
            _announce(f"{', '.join(news.names)} changed")
        if not watcher.missing:
            _run_once(command, request, watcher)
        elif not news.lost:
            click.echo(visible(loss_message(watcher.missing[0])), err=True)


def _announce(text: str) -> None:
    click.secho(f"\n{time.strftime('%H:%M:%S')} {visible(text)}", bold=True, err=True)


def _run_once(command: Callback, request: PackRequest, watcher: Watcher) -> None:
    """Runs the command, and has the watcher follow whatever it loads."""
    outcomes: list[Pack | RulesError] = []
    try:
        command(request=replace(request, on_load=outcomes.append))
    except (click.exceptions.Exit, SystemExit):
        pass
    except BrokenPipeError:
        raise
    except Exception as failure:
        if isinstance(failure, UsageError) and not outcomes and not watcher.folders:
            raise  # there is nothing to watch
        report_failure(failure)
    _follow_files(outcomes, watcher)
    click.echo("Watching for changes. Ctrl-C stops.", err=True)


def _follow_files(outcomes: list[Pack | RulesError], watcher: Watcher) -> None:
    folders: list[Path] = []
    files: list[Path] = []
    faulty: list[Path] = []
    for outcome in outcomes:
        if isinstance(outcome, RulesError):
            faulty += [Path(diagnostic.place.file) for diagnostic in outcome.diagnostics]
        else:
            nouns = outcome.game.nouns
            folders += [nouns.folder, *(module.folder for module in nouns.modules.values())]
            files += outcome.files
    if outcomes and not faulty:
        watcher.follow(folders, files)
    else:
        watcher.follow_too([*folders, *faulty])
