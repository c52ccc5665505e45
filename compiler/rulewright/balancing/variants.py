"""Versions of a pack that differ in one thing, written as modules that exist only in memory.

    read_sweep("super_pump.price=2..16", pack)   # each setting becomes `change: {super_pump: {price: 2}}`

So the compiler checks them like any other, and one engine holds them all.
"""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rulewright.analysis import analyse
from rulewright.diagnostics import RulesError, UsageError, did_you_mean
from rulewright.model.nouns import Design, Nouns
from rulewright.model.types import Base
from rulewright.pack import Pack

MOST_SETTINGS = 40

_NUMBER = r"[+-]?\d{1,9}"
_SWEEP = re.compile(
    rf"(?P<target>[^.=]+)(\.(?P<field>[^.=]+))?="
    rf"((?P<low>{_NUMBER})\.\.(?P<high>{_NUMBER})|(?P<list>{_NUMBER}(,{_NUMBER})*))"
)
_NOTHING = {Base.TRUTH: "no", Base.NUMBER: "0"}  # in place of a condition, and of a formula


@dataclass(frozen=True)
class Sweep:
    target: str  # a design, or a named value
    field: str | None
    settings: tuple[int, ...]

    @property
    def name(self) -> str:
        return f"{self.target}.{self.field}" if self.field else self.target

    def module(self, setting: int) -> str:
        return f"balance_setting_{self.settings.index(setting)}"


def read_sweep(text: str, pack: Pack) -> Sweep:
    parts = _SWEEP.fullmatch("".join(text.split()))
    if not parts:
        raise UsageError(
            f"`{text}` should look like `my_card.price=2..16`, `income=4..8` or `income=2,5,10`."
        )
    settings: Sequence[int]
    if parts["list"]:
        settings = sorted({int(number) for number in parts["list"].split(",")})
    else:
        low, high = sorted([int(parts["low"]), int(parts["high"])])
        settings = range(low, high + 1)
    if len(settings) > MOST_SETTINGS:
        raise UsageError(
            f"That is {len(settings):,} settings, and {MOST_SETTINGS} is the most. List some: `=5,10,20`."
        )
    if parts["field"]:
        _check_field(parts["target"], parts["field"], pack.game.nouns)
    else:
        _check_value(parts["target"], pack)
    return Sweep(parts["target"], parts["field"], tuple(settings))


def _check_field(name: str, field: str, nouns: Nouns) -> None:
    if name not in nouns.designs:
        raise UsageError(f"There is no design `{name}`. {did_you_mean(name, nouns.designs)}".strip())
    numbers = [key for key, value in nouns.designs[name].fields.items() if type(value) is int] + ["count"]
    if field not in numbers:
        hint = did_you_mean(field, numbers, f"Its numbers are: {', '.join(numbers)}.")
        raise UsageError(f"`{name}` has no number called `{field}`. {hint}")


def _check_value(name: str, pack: Pack) -> None:
    values = pack.game.values
    numbers = [key for key, value in values.items() if value.type.base is Base.NUMBER and not value.of_field]
    if name in pack.game.nouns.designs and name not in numbers:
        raise UsageError(f"Say which number of `{name}` to vary, as in `{name}.count=1..4`.")
    if name not in numbers:
        raise UsageError(f"There is no named number `{name}`. {did_you_mean(name, numbers)}".strip())


def with_variants(
    pack: Pack, modules: Sequence[str], designs: Sequence[Design], sweep: Sweep | None
) -> tuple[Pack, dict[str, str]]:
    """The pack with the variants in it, all off, and the module that blanks each design that has code."""
    nouns = pack.game.nouns
    blanked = {design.id: blank for design in designs if (blank := _blank_design(design, nouns))}
    blanks = {name: f"balance_blank_{number}" for number, name in enumerate(blanked)}
    added: dict[str, dict[str, Any]] = {blanks[name]: {"change": {name: blanked[name]}} for name in blanked}
    if sweep:
        for index, setting in enumerate(sweep.settings):
            change = {sweep.target: {sweep.field or "is": setting}}
            others = [sweep.module(other) for other in sweep.settings[:index]]
            added[sweep.module(setting)] = {"change": change, "excludes": others}
    if not added:
        return pack, blanks
    try:
        return _load_with(pack, modules, added), blanks
    except RulesError as error:
        first = next(found for found in error.diagnostics if found.severity == "error")
        what = (
            f"`{sweep.name}` can't be varied so"
            if sweep
            else "These designs can't be tried without their text"
        )
        raise UsageError(f"{what}: {first.message}") from None


def _blank_design(design: Design, nouns: Nouns) -> dict[str, Any]:
    blank: dict[str, Any] = {"keywords": []} if design.keywords else {}
    for name in design.code:
        field = nouns.fields[name]
        if not field.computed:
            blank[name] = "do nothing"
        elif field.type.base in _NOTHING:
            blank[name] = _NOTHING[field.type.base]
    return blank


def _load_with(pack: Pack, modules: Sequence[str], added: Mapping[str, Mapping[str, Any]]) -> Pack:
    nouns = pack.game.nouns
    # They build on every module that is on, and so overrule their changes.
    head = {
        "format": 1,
        "extends": pack.game.id,
        "requires": [m for m in modules if not nouns.modules[m].per_player],
    }
    texts = {
        nouns.folder / ".balance" / name / "module.yaml": json.dumps(
            {"module": name, **head, **parts}, indent=1, ensure_ascii=False
        )
        for name, parts in added.items()
    }
    expansions = [module.span.place.file for module in nouns.modules.values() if module.external]
    analysis = analyse(nouns.folder, modules=[*expansions, *texts], unsaved=texts)
    if analysis.failed:
        raise RulesError(analysis.diagnostics)
    assert analysis.game and analysis.linked
    return replace(pack, game=analysis.game, linked=analysis.linked)
