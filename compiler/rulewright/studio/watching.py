"""Reloads the project whenever one of its files is saved."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from watchfiles import Change, awatch

from rulewright.sources import is_source
from rulewright.studio.project import Project

QUIET = 20  # milliseconds without a change, by which an editor has finished saving


async def follow_saves(project: Project, on_reload: Callable[[], None], stop: asyncio.Event) -> None:
    while not stop.is_set():
        folders = project.folders
        present = [folder for folder in folders if folder.is_dir()]
        if not present:  # moved away for now
            await asyncio.sleep(1)
            continue
        saves = awatch(
            *present,
            watch_filter=lambda change, path: matters(change, Path(path), project),
            step=QUIET,
            stop_event=stop,
            ignore_permission_denied=True,
        )
        async for changes in saves:
            await asyncio.to_thread(project.reload, [Path(path) for _, path in changes])
            on_reload()
            if project.folders != folders:  # it extends another game now
                break


def matters(change: Change, path: Path, project: Project) -> bool:
    """Whether it is one of the designer's files, or a folder that came or went with some in it."""
    if (change is Change.added and path.is_dir()) or (
        change is Change.deleted and _held_files(path, project)
    ):
        path /= "any.yaml"
    return any(is_source(path, folder) for folder in project.folders)


def _held_files(path: Path, project: Project) -> bool:
    build = project.outcome.build
    return not path.suffix and any(
        path in file.resolve().parents for file in (build.pack.files if build else ())
    )
