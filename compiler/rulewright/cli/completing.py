"""What Tab offers for the arguments that click can't know."""

import click
from click.shell_completion import CompletionItem

from rulewright.diagnostics import RulesError, UsageError


def complete_pack(context: click.Context, parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    from rulewright.resources import shipped_games

    return _or_folders([game for game in shipped_games() if typed and game.startswith(typed)], typed)


def complete_module(context: click.Context, parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    """The last of a list with commas."""
    from rulewright.pack import load

    # While an option still lacks its value, click leaves the arguments before it unparsed.
    pack = context.params.get("pack") or next(iter(context.args), ".")
    try:
        modules = load(pack).game.nouns.modules
    except (RulesError, UsageError):
        modules = {}
    before, comma, last = typed.rpartition(",")
    return _or_folders([before + comma + id for id in modules if id.startswith(last)], typed)


def _or_folders(words: list[str], typed: str) -> list[CompletionItem]:
    return list(map(CompletionItem, words)) or [CompletionItem(typed, type="dir")]
