"""`rulewright new`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulewright.cli.completing import complete_pack
from rulewright.cli.options import PackRequest, as_typed, rules_option
from rulewright.diagnostics import RulesError
from rulewright.diagnostics.render import counted, visible
from rulewright.output import Files, create_folder

if TYPE_CHECKING:
    from rulewright.pack import Pack
    from rulewright.starters import Wishes

_folder_argument = click.argument("folder", metavar="NAME", type=click.Path(path_type=Path))
_game_option = click.option(
    "--for", "game", required=True, metavar="GAME", shell_complete=complete_pack, help="Its id or folder."
)


@click.group()
def command() -> None:
    """Start a folder for a game, an expansion or corrections. Nothing is ever overwritten.

    \b
    Examples:
      rulewright new game lemonade
      rulewright new expansion winter --for lemonade
    """


@command.command()
@_folder_argument
@click.option(
    "--from",
    "table",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="TABLE",
    help="Start from your own cards, in XLSX, ODS, CSV, TSV, JSON or YAML.",
)
@click.option(
    "--header-row", type=click.IntRange(0), metavar="NUMBER", help="The table's header; 0 for none."
)
@click.option("--name", metavar="COLUMN", help="The header or letter of the names, or `none`.")
@click.option("--count", metavar="COLUMN", help="The header or letter of the copies, or `none`.")
@click.option("--text", metavar="COLUMN", help="The header or letter of the rules text, or `none`.")
@click.option("--keep", multiple=True, metavar="PART", help="A tab, column or row number not to leave out.")
@click.option("--drop", multiple=True, metavar="PART", help="A tab, column or row number to leave out.")
@click.option("--one-list", is_flag=True, help="Each row is one card, not several side by side.")
@click.option("--as", "section", type=click.Choice(["cards", "tokens"]), help="What the rows are.")
def game(
    folder: Path,
    table: Path | None,
    header_row: int | None,
    name: str | None,
    count: str | None,
    text: str | None,
    keep: tuple[str, ...],
    drop: tuple[str, ...],
    one_list: bool,
    section: str | None,
) -> None:
    """A small game that works, or one from your spreadsheet.

    \b
    Examples:
      rulewright new game lemonade
      rulewright new game lemonade --from cards.xlsx
      rulewright new game lemonade --from cards.csv --name Title --count B
    """
    from rulewright.starters import Wishes, game_files

    family = section and section.removesuffix("s")
    wishes = Wishes(header_row, name, count, family, keep, drop, one_list, text)
    if table:
        _start_from_table(folder, table, wishes)
    elif wishes != Wishes():
        raise click.UsageError("These options say how to read a table. Name it with --from.")
    else:
        _create_pack(folder, game_files(_name_of(folder)))
        _suggest_commands(folder, None, "play", "make", "test")


def _start_from_table(folder: Path, table: Path, wishes: Wishes) -> None:
    from rulewright.starters import game_from_table

    made = game_from_table(folder, table, wishes)
    designs = _create_pack(folder, made.files).game.nouns.designs.values()
    for family in dict.fromkeys(design.family for design in designs):
        own = [design for design in designs if design.family == family]
        reverses = sum(not design.count and "count" not in design.spans for design in own)
        copies = sum(design.count for design in own)
        kinds = ", ".join(dict.fromkeys(design.kind for design in own))
        click.echo(
            f"It has {counted(len(own) - reverses, family)} ({copies} with their copies). Kinds: {kinds}."
        )
    click.echo(_format_list("Guessed:", made.guesses))
    if made.left_out:
        click.echo(_format_list("Left out:", made.left_out), err=True)
    click.echo(f"To change any of that, edit {folder / 'game.yaml'}, or delete {folder} and add the flag.")
    if made.doubts:
        click.echo(_format_list("Warning: some cards may be wrong.", made.doubts), err=True)
    click.echo(f"{folder / made.table_name} is a copy of your table, and is now the source: edit that one.")
    _suggest_commands(folder, None, "sheets")


def _format_list(heading: str, lines: list[str]) -> str:
    return "\n  ".join([heading, *map(visible, lines)])


@command.command()
@_folder_argument
@_game_option
@rules_option
def expansion(folder: Path, game: str, rules: Path | None) -> None:
    """An expansion, with a sample card of the game's own kind.

    \b
    Examples:
      rulewright new expansion winter --for lemonade
    """
    from rulewright.starters import expansion_files

    base, rules = _base_game(game, folder, rules)
    _create_pack(folder, expansion_files(_name_of(folder), base), rules)
    _suggest_commands(folder, rules, "make", *(["test"] if base.game.is_playable else []))


@command.command()
@_folder_argument
@_game_option
@rules_option
def corrections(folder: Path, game: str, rules: Path | None) -> None:
    """The real figures from your box, over a game's stand-ins.

    \b
    Examples:
      rulewright new corrections my_box --for published_game
    """
    from rulewright.starters import corrections_files

    base, rules = _base_game(game, folder, rules)
    _create_pack(folder, corrections_files(_name_of(folder), base), rules)
    click.echo(f"The top of {folder / 'module.yaml'} says what to fill in.")
    _suggest_commands(folder, rules, "audit", "make")


def _name_of(folder: Path) -> str:
    return folder.resolve().name


def _base_game(game: str, folder: Path, rules: Path | None) -> tuple[Pack, Path | None]:
    """The game, and the --rules with which an expansion in `folder` will find it."""
    from rulewright.resources import shipped_games

    base = PackRequest(game, rules=rules).load(warn=False)
    home = base.game.nouns.folder.resolve()
    is_found = home.parent == folder.resolve().parent or home in shipped_games().values()
    return base, rules or (None if is_found else home.parent)


def _create_pack(folder: Path, files: Files, rules: Path | None = None) -> Pack:
    from rulewright.api import write_schemas

    create_folder(folder, files)
    shown = sorted({"".join(name.partition("/")[:2]) for name in files})  # `maps/` for all that is in it
    click.echo(f"Created {folder}, with {', '.join(shown)}.")
    try:
        pack = PackRequest(str(folder.resolve()), rules=rules).load()
    except RulesError:
        click.echo("It needs these put right there before it can be used:\n", err=True)
        raise
    write_schemas(pack)
    return pack


def _suggest_commands(folder: Path, rules: Path | None, *commands: str) -> None:
    arguments = as_typed(folder, *(["--rules", rules] if rules else []))
    click.echo("Next:\n" + "\n".join(f"  rulewright {name} {arguments}" for name in commands))
