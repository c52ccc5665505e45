"""Finding an earlier version of a pack: in a folder, a snapshot or git.

A snapshot or a revision is laid out as one folder for the game and one for each expansion, side by side, so
that an old expansion is read with the game as it then was.
"""

import atexit
import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from rulewright.diagnostics import UsageError, did_you_mean
from rulewright.output import create_folder, portable_name
from rulewright.output.transaction import STAGING
from rulewright.pack import Pack, load
from rulewright.resources import shipped_games
from rulewright.sources import SNAPSHOT_FOLDER, source_files
from rulewright.versions import git

_LABEL = re.compile(r"\w([\w .+-]{0,78}[\w+-])?")


def snapshot(pack: Pack, label: str) -> Path:
    """Keep the pack's files as they are now, inside its own folder, and return where.

        snapshot(load_pack("lemonade"), "playtest-1")

    Args:
        pack: Its game and its expansions are all kept.
        label: What `load_version` and `diff` will call it. One that is taken raises UsageError.
    """
    if not _LABEL.fullmatch(label):
        raise UsageError(f"`{label}` can't be a label. Use letters, digits, dots and dashes, as in `v1.2`.")
    if is_installed(pack):
        raise UsageError(f"`{pack.game.id}` is part of Rulewright's installation. Snapshot a copy of it.")
    target = _place_in(pack.folder / SNAPSHOT_FOLDER, label)
    _refuse_an_unfinished_snapshot(target)
    if target.name.casefold() in map(str.casefold, list_snapshots(pack.folder)):
        raise UsageError(f"There is already a snapshot `{label}`, and it was kept. Choose another label.")
    files = {
        f"{portable_name(id)}/{name}": data
        for id, folder in _folders_of(pack).items()
        for name, data in _read_files(pack, folder).items()
    }
    create_folder(target, files)
    return target


def is_installed(pack: Pack) -> bool:
    """Whether it lies inside Rulewright itself, where an upgrade would wipe whatever is written."""
    return pack.folder.resolve().is_relative_to(Path(__file__).resolve().parents[1])


def list_snapshots(folder: Path) -> list[str]:
    """The labels of the pack in this folder, oldest first."""
    kept = [path for path in (folder / SNAPSHOT_FOLDER).glob("[!.]*") if path.is_dir()]
    kept = [path for path in kept if not _is_unfinished(path)]
    return [path.name for path in sorted(kept, key=lambda path: (path.stat().st_mtime, path.name))]


def load_version(pack: Pack, old: str) -> Pack:
    """The pack as it was earlier, with the same modules on.

        load_version(pack, "HEAD~3")

    Args:
        pack: The pack as it is now.
        old: The label of a snapshot, another folder or a git revision, which are tried in that order.
    """
    labels = list_snapshots(pack.folder)
    own = pack.expansion or pack.game.id
    if _LABEL.fullmatch(old):
        kept = _place_in(pack.folder / SNAPSHOT_FOLDER, old)
        _refuse_an_unfinished_snapshot(kept)
        if kept.name in labels:
            return _load_side_by_side(pack, kept)
    elif old in labels:  # a folder that was named by hand
        return _load_side_by_side(pack, pack.folder / SNAPSHOT_FOLDER / old)
    if os.path.isdir(old) or old in shipped_games():  # noqa: PTH112 (never raises)
        return _load_like(pack, old, pack.game.nouns.folder.parent, _homes_of(pack))
    if commit := git.find_commit(pack.folder, old):
        root = _check_out(pack, commit)
        if not _place_in(root, own).is_dir():
            raise UsageError(f"{pack.folder} is not in the git revision `{old}`.")
        return _load_side_by_side(pack, root)
    known = f"Its snapshots are: {', '.join(labels)}." if labels else "`rulewright snapshot` keeps a version."
    raise UsageError(
        f"`{old}` is not a snapshot of {own}, a folder or a git revision. {did_you_mean(old, labels, known)}"
    )


def _folders_of(pack: Pack) -> dict[str, Path]:
    nouns = pack.game.nouns
    return {pack.game.id: nouns.folder} | {m.id: m.folder for m in nouns.modules.values() if m.external}


def _homes_of(pack: Pack) -> dict[str, Path]:
    """What loads the game and each expansion: its folder, or its file if it is only that."""
    homes = _folders_of(pack)
    for module in pack.game.nouns.modules.values():
        file = Path(module.span.place.file)
        if module.external and file.stem.casefold() != "module":
            homes[module.id] /= file.name
    return homes


def _place_in(folder: Path, name: str) -> Path:
    """A name such as `con` is kept as `con_`, for Windows, unless it is already there as it is."""
    if name in (path.name for path in folder.glob("*")):
        return folder / name
    return folder / portable_name(name)


def _is_unfinished(snapshot: Path) -> bool:
    """Version 0.1 wrote a snapshot file by file, and left its staging folder there if it was killed."""
    return any(snapshot.glob(f"{STAGING}*"))


def _refuse_an_unfinished_snapshot(snapshot: Path) -> None:
    if _is_unfinished(snapshot):
        raise UsageError(
            f"The snapshot `{snapshot.name}` was cut short, so it lacks files. "
            f"Delete {snapshot} to use the label again."
        )


def _read_files(pack: Pack, folder: Path) -> dict[str, bytes]:
    """All that the pack reads in this folder, whatever it is called, and the rest of the designer's files."""
    files = {}
    for path in (*source_files(folder), *pack.files):
        # The name that it is read by, which may be a link's, or else its real one.
        for spelt in (os.path.abspath, os.path.realpath):
            if Path(spelt(path)).is_relative_to(spelt(folder)) and path.is_file():
                files[Path(spelt(path)).relative_to(spelt(folder)).as_posix()] = path.read_bytes()
                break
    return files


def _load_side_by_side(pack: Pack, root: Path) -> Pack:
    folders = _folders_of(pack)
    homes = {id: _place_in(root, id) / home.relative_to(folders[id]) for id, home in _homes_of(pack).items()}
    for id, home in homes.items():
        if not home.exists():  # a single file today may have been a folder then
            homes[id] = _place_in(root, id)
    return _load_like(pack, homes[pack.expansion or pack.game.id], root, homes)


def _load_like(pack: Pack, old: str | Path, rules: Path, homes: dict[str, Path]) -> Pack:
    """Load with as much of the pack's set-up as the old version knows. `homes` has its other expansions."""
    bare = load(old, rules=rules)
    known, setup = bare.game.nouns, pack.setup
    if known.about.id != pack.game.id:
        return bare
    modules = list(_modules_to_add(pack, bare, homes))
    options = {name: value for name, value in setup.options.items() if name in known.options}
    seats = {seat: tuple(id for id in ids if id in known.modules) for seat, ids in setup.seats.items()}
    if not (modules or options or seats):
        return bare
    return load(old, modules=modules, options=options, seats=seats, rules=rules)


def _modules_to_add(pack: Pack, bare: Pack, homes: dict[str, Path]) -> Iterator[str | Path]:
    """Those that are on in `pack` and not yet in `bare`: by id if it knows them, or else by their homes."""
    for id in pack.setup.modules:
        if id in bare.game.nouns.modules:
            if id not in bare.setup.modules:
                yield id
        elif id != pack.expansion and id in homes and homes[id].exists():
            yield homes[id]


def _check_out(pack: Pack, commit: str) -> Path:
    """What isn't in the pack's repository, such as a shipped game, is taken as it is now."""
    root = Path(tempfile.mkdtemp(prefix="rulewright-")).resolve()
    atexit.register(shutil.rmtree, root, ignore_errors=True)  # not sooner: sheets read the images later
    repository = git.repository_of(pack.folder)
    for id, folder in _folders_of(pack).items():
        is_own = id == (pack.expansion or pack.game.id)
        if is_own or (git.repository_of(folder) == repository and git.is_tracked(folder)):
            git.check_out(folder, commit, _place_in(root, id))
        else:
            create_folder(_place_in(root, id), _read_files(pack, folder))
    return root
