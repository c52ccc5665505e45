"""Takes a folder's files out of git as they were committed, leaving the repository as it is.

    commit = find_commit(folder, "HEAD~3")
    check_out(folder, commit, Path("old"))

Whatever git refuses is a UsageError with git's own reason.
"""

import os
import subprocess
import tempfile
from pathlib import Path

from rulewright.diagnostics import UsageError

_LINK, _SUBMODULE = "120000", "160000"
# A repository's settings could start programs, or have git write in it.
_SETTINGS = ("core.fsmonitor=false", f"core.hooksPath={os.devnull}", "core.splitIndex=false")


def repository_of(folder: Path) -> Path | None:
    folder = folder.resolve()
    return next((above for above in (folder, *folder.parents) if (above / ".git").exists()), None)


def find_commit(folder: Path, revision: str) -> str | None:
    """None if the folder is in no repository, or that has no such revision."""
    if repository_of(folder) is None:
        return None
    found = _git(folder, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}")
    return found.strip() or None


def is_tracked(folder: Path) -> bool:
    return bool(_git(folder, "ls-files"))


def check_out(folder: Path, commit: str, target: Path) -> None:
    """Make `target` what the folder was in that commit. If it wasn't there, nothing is made."""
    folder = folder.resolve()
    entries = _git(folder, "ls-tree", "-r", "-z", commit).split("\0")[:-1]
    if not entries:
        return
    # Not `git archive`, which leaves out and rewrites what .gitattributes marks for export.
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        index, tree = Path(scratch, "index"), Path(scratch, "tree")
        _git(folder, "read-tree", commit, index=index)
        _git(folder, "checkout-index", "--all", f"--prefix={tree.as_posix()}/", index=index)
        (tree / _git(folder, "rev-parse", "--show-prefix").removesuffix("\n")).rename(target)
    for entry in entries:
        about, _, name = entry.partition("\t")
        mode, _, pinned = about.split()
        if mode == _LINK and (target / name).is_symlink():  # Windows may have made a plain file of it
            _redirect_link(name, folder, target)
        elif mode == _SUBMODULE:
            _check_out_submodule(folder / name, pinned, target / name)


def _redirect_link(name: str, folder: Path, target: Path) -> None:
    """Point it where it would lead from the folder's own place: to the old file, if that is in the folder."""
    link = target / name
    leads_to = Path(os.path.normpath((folder / name).parent / link.readlink()))
    if leads_to.is_relative_to(folder):
        leads_to = target / leads_to.relative_to(folder)
    link.unlink()
    link.symlink_to(leads_to, target_is_directory=leads_to.is_dir())


def _check_out_submodule(folder: Path, commit: str, target: Path) -> None:
    if (folder / ".git").exists():
        target.rmdir()
        check_out(folder, commit, target)
    elif not folder.is_dir() or any(folder.iterdir()):  # an empty one is just as empty in today's pack
        raise UsageError(f"{folder} was a git submodule in that revision, and its history isn't here.")


def _git(folder: Path, *arguments: str, index: Path | None = None) -> str:
    """Its output. A failure without a reason is how git answers no, and gives nothing."""
    environment = dict(os.environ)
    if index:
        environment["GIT_INDEX_FILE"] = str(index)
    settings = [word for setting in _SETTINGS for word in ("-c", setting)]
    command = ["git", *settings, "-C", str(folder), *arguments]
    try:
        run = subprocess.run(command, capture_output=True, env=environment, check=False)
    except FileNotFoundError:
        raise UsageError("To read a git revision, Rulewright needs git, which is not installed.") from None
    if run.returncode == 0:
        return os.fsdecode(run.stdout)
    if reason := run.stderr.decode(errors="replace").strip():
        raise UsageError(f"Git can't read the history of {folder}. It says:\n{reason.expandtabs(4)}")
    return ""
