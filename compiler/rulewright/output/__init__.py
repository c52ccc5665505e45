"""Writing results so that nothing is lost: whole or not at all, and only over earlier output of that kind.

    check_file(path, REPORT)                  # before the work, so that a bad path wastes no time
    write_file(path, html, REPORT)
    write_folder(target, {"rules.py": code})  # a build, which the next one replaces
    create_folder(target, files)              # the user's own from then on

Each raises OutputError, with the reason in plain words.
"""

from rulewright.output.files import check_file, write_file
from rulewright.output.folders import (
    MANIFEST,
    Files,
    check_folder,
    create_folder,
    stale_files,
    write_folder,
    write_folders,
)
from rulewright.output.kinds import EXPORTS, REPORT, SAVE, FileKind, FolderKind
from rulewright.output.names import portable_name

__all__ = [
    "EXPORTS",
    "MANIFEST",
    "REPORT",
    "SAVE",
    "FileKind",
    "Files",
    "FolderKind",
    "check_file",
    "check_folder",
    "create_folder",
    "portable_name",
    "stale_files",
    "write_file",
    "write_folder",
    "write_folders",
]
