"""Earlier versions of a pack, and what has changed since."""

from rulewright.versions.changes import Change, diff
from rulewright.versions.history import load_version, snapshot, snapshots
from rulewright.versions.notices import errata

__all__ = ["Change", "diff", "errata", "load_version", "snapshot", "snapshots"]
