"""Rulewright: a rules compiler for tabletop games.

Each public name is imported on first use, because every engine imports this package for its runtime and
must not pay for the compiler.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rulewright.analysis import Analysis, analyse
    from rulewright.api import (
        Made,
        PrintOptions,
        build_engine,
        check_fit,
        check_pack,
        engine_files,
        export_pack,
        load_engine,
        make_pack,
        sheet_files,
        write_schemas,
    )
    from rulewright.balancing.study import balance
    from rulewright.caching import Cache
    from rulewright.diagnostics import (
        Diagnostic,
        Fix,
        NameIndex,
        OutputError,
        Place,
        RulesError,
        Symbol,
        UsageError,
    )
    from rulewright.environment import pettingzoo_env
    from rulewright.pack import Pack, find_packs
    from rulewright.pack import load as load_pack
    from rulewright.playtest.planning import simulate
    from rulewright.review.provenance import Finding, audit
    from rulewright.runtime.protocols import Engine, State
    from rulewright.scenarios import run_scenarios
    from rulewright.versions import Change, diff, errata, load_version, snapshot

__all__ = [
    "Analysis",
    "Cache",
    "Change",
    "Diagnostic",
    "Engine",
    "Finding",
    "Fix",
    "Made",
    "NameIndex",
    "OutputError",
    "Pack",
    "Place",
    "PrintOptions",
    "RulesError",
    "State",
    "Symbol",
    "UsageError",
    "analyse",
    "audit",
    "balance",
    "build_engine",
    "check_fit",
    "check_pack",
    "diff",
    "engine_files",
    "errata",
    "export_pack",
    "find_packs",
    "load_engine",
    "load_pack",
    "load_version",
    "make_pack",
    "pettingzoo_env",
    "run_scenarios",
    "sheet_files",
    "simulate",
    "snapshot",
    "write_schemas",
]

_HOMES = {
    "analysis": ("Analysis", "analyse"),
    "balancing.study": ("balance",),
    "caching": ("Cache",),
    "diagnostics": (
        "Diagnostic",
        "Fix",
        "NameIndex",
        "OutputError",
        "Place",
        "RulesError",
        "Symbol",
        "UsageError",
    ),
    "environment": ("pettingzoo_env",),
    "pack": ("Pack", "find_packs", "load_pack"),
    "playtest.planning": ("simulate",),
    "runtime.protocols": ("Engine", "State"),
    "scenarios": ("run_scenarios",),
    "review.provenance": ("Finding", "audit"),
    "versions": ("Change", "diff", "errata", "load_version", "snapshot"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        home = next((module for module, names in _HOMES.items() if name in names), "api")
        return getattr(import_module(f"{__name__}.{home}"), "load" if name == "load_pack" else name)


def __dir__() -> list[str]:
    return __all__
