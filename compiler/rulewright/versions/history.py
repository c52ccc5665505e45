"""Finding an earlier version of a pack: in a folder, a snapshot or git.

A snapshot or a revision is laid out as one folder for the game and one for each expansion, side by side, so
that an old expansion is read with the game as it then was.
"""

import atexit
import io
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from rulewright.diagnostics import UsageError, did_you_mean
from rulewright.output import create_folder
from rulewright.pack import Pack, load
from rulewright.resources import shipped_games
from rulewright.sources import SNAPSHOT_FOLDER, source_files

_LABEL = re.compile(r"\w([\w .+-]{0,78}[\w+-])?")


def snapshot(pack: Pack, label: str) -> Path:
    """Keep the pack's files as they are now, inside its own folder. A label is never used twice."""
    if not _LABEL.fullmatch(label):
        raise UsageError(f"`{label}` can't be a label. Use letters, digits, dots and dashes, as in `v1.2`.")
    if label.casefold() in map(str.casefold, snapshots(pack.folder)):
        raise UsageError(f"There is already a snapshot `{label}`, and it was kept. Choose another label.")
    if is_installed(pack):
        raise UsageError(f"`{pack.game.id}` is part of Rulewright's installation. Snapshot a copy of it.")
    target = pack.folder / SNAPSHOT_FOLDER / label
    files = {name: data for id, folder in _folders(pack).items() for name, data in _files(id, folder)}
    create_folder(target, files)
    return target


def is_installed(pack: Pack) -> bool:
    """Whether it lies inside Rulewright itself, where an upgrade would wipe whatever is written."""
    return pack.folder.resolve().is_relative_to(Path(__file__).resolve().parents[1])


def snapshots(folder: Path) -> list[str]:
    """The labels of the pack in this folder, oldest first."""
    kept = [path for path in (folder / SNAPSHOT_FOLDER).glob("*") if path.is_dir()]
    return [path.name for path in sorted(kept, key=lambda path: (path.stat().st_mtime, path.name))]


def load_version(pack: Pack, old: str) -> Pack:
    """The pack as it was in a snapshot, another folder or a git revision, with the same modules on."""
    labels = snapshots(pack.folder)
    own = pack.expansion or pack.game.id
    if old in labels:
        return _load_like(pack, pack.folder / SNAPSHOT_FOLDER / old / own, side_by_side=True)
    if Path(old).is_dir() or old in shipped_games():
        return _load_like(pack, old, side_by_side=False)
    if _commit(pack.folder, old):
        return _load_like(pack, _check_out(pack, old) / own, side_by_side=True)
    known = f"Its snapshots are: {', '.join(labels)}." if labels else "`rulewright snapshot` keeps a version."
    raise UsageError(
        f"`{old}` is not a snapshot of {own}, a folder or a git revision. {did_you_mean(old, labels, known)}"
    )


def _folders(pack: Pack) -> dict[str, Path]:
    nouns = pack.game.nouns
    return {pack.game.id: nouns.folder} | {m.id: m.folder for m in nouns.modules.values() if m.external}


def _files(id: str, folder: Path) -> Iterator[tuple[str, bytes]]:
    for path in source_files(folder):
        yield f"{id}/{path.relative_to(folder).as_posix()}", path.read_bytes()


def _load_like(pack: Pack, old: str | Path, *, side_by_side: bool) -> Pack:
    """Load with as much of the pack's set-up as the old version knows."""
    root = Path(old).parent if side_by_side else pack.game.nouns.folder.parent
    bare = load(old, rules=root)
    known, setup = bare.game.nouns, pack.setup
    if known.about.id != pack.game.id:
        return bare
    modules: list[Any] = [id for id in setup.modules if id in known.modules and id not in bare.setup.modules]
    for id, folder in _folders(pack).items():
        if id in setup.modules and id not in known.modules and id != pack.expansion:
            modules += [path for path in [root / id if side_by_side else folder] if path.is_dir()]
    options = {name: value for name, value in setup.options.items() if name in known.options}
    seats = {seat: tuple(id for id in ids if id in known.modules) for seat, ids in setup.seats.items()}
    if not (modules or options or seats):
        return bare
    return load(old, modules=modules, options=options, seats=seats, rules=root)


def _check_out(pack: Pack, revision: str) -> Path:
    """What isn't in the pack's repository, such as a shipped game, is taken as it is now."""
    root = Path(tempfile.mkdtemp(prefix="rulewright-"))
    atexit.register(shutil.rmtree, root, ignore_errors=True)  # not sooner: sheets read the images later
    repository = _git(pack.folder, "rev-parse", "--show-toplevel")
    for id, folder in _folders(pack).items():
        is_tracked = _git(folder, "rev-parse", "--show-toplevel") == repository and _git(folder, "ls-files")
        if not is_tracked and id != (pack.expansion or pack.game.id):
            create_folder(root / id, {name.removeprefix(f"{id}/"): data for name, data in _files(id, folder)})
        elif archive := _git(folder, "archive", "--format=zip", _commit(folder, revision), "--", "."):
            ZipFile(io.BytesIO(archive)).extractall(root / id)
    if not (root / (pack.expansion or pack.game.id)).is_dir():
        raise UsageError(f"{pack.folder} is not in the git revision `{revision}`.")
    return root


def _commit(folder: Path, revision: str) -> str:
    return (
        _git(folder, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}").decode().strip()
    )


def _git(folder: Path, *arguments: str) -> bytes:
    """Its output, or nothing if it fails or isn't installed."""
    command = ["git", "-c", "core.fsmonitor=false", "-C", str(folder), *arguments]
    try:
        return subprocess.run(command, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return b""
