"""The arguments that commands share: which pack, and with which modules, options and seats."""

# ruff: noqa: PTH112 (Path.is_dir raises for a name that is too long)

from __future__ import annotations

import functools
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rulewright.cli.completing import complete_module, complete_pack
from rulewright.diagnostics import Diagnostic, RulesError, UsageError
from rulewright.diagnostics.render import render_all

if TYPE_CHECKING:
    from rulewright.caching import Cache
    from rulewright.pack import Pack

Callback = Callable[..., Any]


@dataclass(frozen=True, slots=True)
class PackRequest:
    """PACK and the options that go with it, as they were typed."""

    pack: str
    modules: tuple[str, ...] = ()
    options: dict[str, str] = field(default_factory=dict)
    seats: dict[int, tuple[str, ...]] = field(default_factory=dict)  # from 0
    rules: Path | None = None
    on_load: Callable[[Pack | RulesError], None] = lambda outcome: None  # for --watch
    cache: Cache | None = None  # for --watch

    @property
    def arguments(self) -> dict[str, Any]:
        """The keyword arguments of `pack.load`."""
        return {"modules": self.modules, "options": self.options, "seats": self.seats, "rules": self.rules}

    def load(self, *, warn: bool = True) -> Pack:
        """The one pack. Its warnings go to stderr."""
        from rulewright.pack import load

        try:
            pack = load(self.pack, **self.arguments, cache=self.cache)
        except RulesError as error:
            self.on_load(error)
            raise
        self.on_load(pack)
        if warn:
            click.echo(render_all(pack.diagnostics), nl=False, err=True)
        return pack

    def diagnose(self, *, fit: bool = False) -> list[Diagnostic]:
        """Every error and warning in the one pack. With `fit`, also those that only typesetting finds."""
        from rulewright.api import check_fit

        try:
            pack = self.load(warn=False)
        except RulesError as error:
            return error.diagnostics
        return pack.diagnostics + check_fit(pack) if fit else pack.diagnostics

    def split(self) -> list[PackRequest]:
        """One request for each pack, if PACK is a folder of packs."""
        from rulewright.pack import find_packs

        folders = find_packs(self.pack) if os.path.isdir(self.pack) else []
        if not folders or folders[0].resolve() == Path(self.pack).resolve():
            return [self]
        return [replace(self, pack=str(folder)) for folder in folders]

    def load_each(self, *, warn: bool = True) -> Iterator[Pack]:
        """Each pack that is sound. The mistakes of all the others are raised together at the end."""
        mistakes = []
        for request in self.split():
            try:
                yield request.load(warn=warn)
            except RulesError as error:
                mistakes += error.diagnostics
        if mistakes:
            raise RulesError(list(dict.fromkeys(mistakes)))

    def load_named(self, *, warn: bool = True) -> dict[str, Pack]:
        """Each pack by the name of its output: its game's id, and its own too where that would clash."""
        packs = list(self.load_each(warn=warn))
        games = [pack.game.id for pack in packs]
        named: dict[str, Pack] = {}
        for game, pack in zip(games, packs, strict=True):
            name = f"{game}_{pack.expansion}" if pack.expansion and games.count(game) > 1 else game
            if (other := named.setdefault(name, pack)) is not pack:
                raise UsageError(f"{other.folder} and {pack.folder} would both be written as `{name}`.")
        return named


def pack_options(callback: Callback) -> Callback:
    """Add PACK, --with, --option, --seat and --rules. The command gets them as `request: PackRequest`."""
    pack = click.argument("pack", required=False, callback=_here_by_default, shell_complete=complete_pack)
    return pack(selection_options(callback))


def _here_by_default(context: click.Context, parameter: click.Parameter, pack: str | None) -> str:
    if pack is None and not is_in_a_pack():
        raise click.UsageError("Give a PACK: a game's or an expansion's folder, or a shipped game.", context)
    return "." if pack is None else pack


def is_in_a_pack() -> bool:
    from rulewright.link.folders import is_pack

    return is_pack(Path())


def selection_options(callback: Callback) -> Callback:
    """`pack_options` for a command that declares its own parameter `pack`."""

    @click.option(
        "--with",
        "modules",
        multiple=True,
        metavar="A,B",
        shell_complete=complete_module,
        help="Switch on these modules, by id or by folder.",
    )
    @click.option("--option", "options", multiple=True, metavar="NAME=VALUE", help="Set a game option.")
    @click.option(
        "--seat", "seats", multiple=True, metavar="N=MODULE", help="Give a module to a player, from seat 1."
    )
    @rules_option
    @functools.wraps(callback)
    def with_request(
        pack: str,
        modules: tuple[str, ...],
        options: tuple[str, ...],
        seats: tuple[str, ...],
        rules: Path | None,
        **others: Any,
    ) -> Any:
        named = tuple(dict.fromkeys(module for text in modules for module in _parse_modules(text)))
        return callback(
            request=PackRequest(pack, named, _parse_options(options), _parse_seats(seats), rules), **others
        )

    return with_request


rules_option = click.option(
    "--rules",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="Also look for games in this folder.",
)

format_option = click.option(
    "--format",
    "output_format",
    type=click.Choice(["text", "json"], case_sensitive=False),
    default="text",
    help="Text for people, or JSON for programs.",
)


def output_option(help: str, default: str | None = "generated") -> Callable[[Callback], Callback]:
    """`-o DIR`, given to the command as `output`."""
    folder = click.Path(file_okay=False, path_type=Path)
    return click.option(
        "-o", "--output", type=folder, metavar="DIR", default=default, show_default=True, help=help
    )


def as_typed(*words: object) -> str:
    """Arguments as a person would type them, in any shell."""
    return " ".join(f'"{word}"' if set(word) & set(" '&()") else word for word in map(str, words))


def _parse_modules(text: str) -> list[str]:
    if "," in text and os.path.isdir(text):
        return [text]
    return [part.strip() for part in text.split(",") if part.strip()]


def _parse_options(texts: tuple[str, ...]) -> dict[str, str]:
    options: dict[str, str] = {}
    for text in texts:
        name, value = _split_pair(text, "--option", "length=short")
        if options.setdefault(name, value) != value:
            raise click.BadParameter(f"`{name}` is given two different values.", param_hint="--option")
    return options


def _parse_seats(texts: tuple[str, ...]) -> dict[int, tuple[str, ...]]:
    seats: dict[int, tuple[str, ...]] = {}
    for text in texts:
        number, modules = _split_pair(text, "--seat", "1=pirates")
        if not number.isdecimal() or int(number) < 1:
            raise click.BadParameter(f"`{number}` is not a seat. Seats count from 1.", param_hint="--seat")
        seats[int(number) - 1] = (*seats.get(int(number) - 1, ()), *_parse_modules(modules))
    return seats


def _split_pair(text: str, option: str, example: str) -> tuple[str, str]:
    name, _, value = (part.strip() for part in text.partition("="))
    if not name or not value:
        raise click.BadParameter(f"`{text}` should look like `{example}`.", param_hint=option)
    return name, value
