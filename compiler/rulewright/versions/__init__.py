"""Earlier versions of a pack, and what has changed since."""

from rulewright.versions.changes import Change, diff
from rulewright.versions.history import list_snapshots, load_version, snapshot
from rulewright.versions.notices import errata

__all__ = ["Change", "diff", "errata", "list_snapshots", "load_version", "snapshot"]
