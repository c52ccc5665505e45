"""Earlier versions of a pack, and what has changed since.

    errata(load_version(pack, "playtest-1"), pack)

`history` and `git` find the old version, `changes` compares the `meaning` of both, and `notices` words it.
"""

from rulewright.versions.changes import Change, diff
from rulewright.versions.history import list_snapshots, load_version, snapshot
from rulewright.versions.notices import errata

__all__ = ["Change", "diff", "errata", "list_snapshots", "load_version", "snapshot"]
