"""Turning the modules, options and seats that were asked for into a legal set-up."""

from collections.abc import Collection, Mapping

from rulewright.diagnostics import UsageError, did_you_mean, listed
from rulewright.model.nouns import Data, Nouns, Option
from rulewright.model.setup import Setup
from rulewright.model.types import Base
from rulewright.validate import texts


def resolve_setup(
    nouns: Nouns,
    modules: Collection[str],
    options: Mapping[str, object],
    seats: Mapping[int, tuple[str, ...]],
) -> Setup:
    on = {*modules, *(name for names in seats.values() for name in names)}
    for name, module in nouns.modules.items():  # which come after those that they require
        if module.comes_with and on.issuperset(module.comes_with):
            on.add(name)
    ordered = tuple(name for name in nouns.modules if name in on)
    _check_modules(nouns, ordered)
    _check_seats(nouns, seats)
    given = {name: _option_value(nouns, name, value, on) for name, value in options.items()}
    _check_fixes(nouns, ordered, given)
    return Setup(ordered, given, dict(sorted(seats.items())))


def with_requirements(nouns: Nouns, module: str) -> set[str]:
    found = {module}
    for name in reversed(list(nouns.modules)):
        if name in found:
            found.update(nouns.modules[name].requires)
    return found


def _check_modules(nouns: Nouns, on: tuple[str, ...]) -> None:
    for name in on:
        if missing := sorted(with_requirements(nouns, name).difference(on)):
            raise UsageError(f"`{name}` requires {listed(missing, 'and')}. Add --with {','.join(missing)}.")
        if clash := [other for other in nouns.modules[name].excludes if other in on]:
            raise UsageError(f"`{name}` and `{clash[0]}` exclude each other, so they can't both be on.")


def _check_seats(nouns: Nouns, seats: Mapping[int, tuple[str, ...]]) -> None:
    holders: dict[str, tuple[int, str]] = {}
    for seat, names in seats.items():
        if not 0 <= seat < nouns.max_players:
            raise UsageError(f"There is no seat {seat + 1}: the seats go from 1 to {nouns.max_players}.")
        groups: dict[str, str] = {}
        for module in (nouns.modules[name] for name in names):
            if not module.per_player:
                raise UsageError(
                    f"`{module.id}` is for the whole game, not for one seat. Use --with {module.id}."
                )
            first, theirs = holders.setdefault(module.exclusive, (seat, module.id))
            if module.exclusive and first != seat:
                raise UsageError(
                    f"Seat {seat + 1} can't have `{module.id}` while seat {first + 1} has `{theirs}`."
                )
            if module.group and (other := groups.setdefault(module.group, module.id)) != module.id:
                raise UsageError(
                    f"Seat {seat + 1} can have one `{module.group}`, not both `{other}` and `{module.id}`."
                )


def _check_fixes(nouns: Nouns, on: tuple[str, ...], given: Mapping[str, Data]) -> None:
    settled = {name: (value, "you asked for") for name, value in given.items()}
    for module in on:
        for name, value in nouns.modules[module].fixes.items():
            other, by = settled.setdefault(name, (value, f"`{module}` needs"))
            if other != value:
                needed, found = _show_value(value), _show_value(other)
                raise UsageError(f"`{module}` needs `{name}` to be `{needed}`, but {by} `{found}`.")


def _option_value(nouns: Nouns, name: str, written: object, on: Collection[str]) -> Data:
    option = nouns.options.get(name)
    if option is None:
        hint = did_you_mean(name, nouns.options, f"It has {listed(nouns.options, 'and') or 'none'}.")
        raise UsageError(f"{nouns.about.id} has no option `{name}`. {hint}")
    if off := sorted(option.needs.difference(on)):
        raise UsageError(f"The option `{name}` needs {listed(off, 'and')}. Add --with {','.join(off)}.")
    text = _show_value(written)
    value, expected = _read_option(nouns, option, text)
    if value is None:
        raise UsageError(f"The option `{name}` must be {expected}, not `{text}`.")
    return value


def _read_option(nouns: Nouns, option: Option, text: str) -> tuple[Data, str]:
    """The value or None, and what would have been right."""
    if option.type.base is Base.TRUTH:
        return texts.truth(text), "`yes` or `no`"
    if option.type.base is Base.NUMBER:
        number = texts.whole_number(text)
        bounds = [
            f"at {word} {n}" for word, n in (("least", option.min), ("most", option.max)) if n is not None
        ]
        fits = (
            number is not None
            and (option.min is None or number >= option.min)
            and (option.max is None or number <= option.max)
        )
        return number if fits else None, ", ".join(["a whole number", *bounds])
    if option.type.base is Base.DESIGN:
        choices = [design.id for design in nouns.designs_of(option.type.names)]
    else:
        choices = list(option.type.names or nouns.words)
    spelt = {texts.folded(choice): choice for choice in choices}
    return text if text in choices else spelt.get(texts.folded(text)), listed(choices)


def _show_value(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)
