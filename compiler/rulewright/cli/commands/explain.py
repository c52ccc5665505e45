"""`rulewright explain`."""

import re

import click
from click.shell_completion import CompletionItem

from rulewright.cli.completing import complete_pack
from rulewright.cli.options import PackRequest, selection_options
from rulewright.diagnostics import UsageError, did_you_mean, index


def _complete_code_or_pack(
    context: click.Context, parameter: click.Parameter, typed: str
) -> list[CompletionItem]:
    codes = [CompletionItem(code) for code in index.list_codes() if "-" in typed and code.startswith(typed)]
    return codes or complete_pack(context, parameter, typed)


@click.command(options_metavar="[OPTIONS] CODE |")
@click.argument("pack", shell_complete=_complete_code_or_pack)
@click.argument("name", nargs=-1, metavar="NAME")
@selection_options
def command(request: PackRequest, name: tuple[str, ...]) -> None:
    """Explain an error code, or a card, rule or value.

    A NAME in a PACK is shown with everything that modifies it.

    \b
    Examples:
      rulewright explain unknown-field
      rulewright explain lemonade castle
    """
    if not name:
        click.echo(_code_page(request.pack))
    else:
        from rulewright.review.lookup import explain_name

        click.echo(explain_name(request.load(warn=False), " ".join(name)))


def _code_page(typed: str) -> str:
    code = re.sub(r"^\w*\[|\]:?$", "", typed).lower().replace("_", "-")  # as pasted: `error[unknown-field]:`
    if code not in index.list_codes():
        hint = did_you_mean(
            code, index.list_codes(), "To explain a card or a rule: rulewright explain PACK NAME"
        )
        raise UsageError(f"There is no error code `{typed}`. {hint}")
    title, _, body = index.read_page(code).partition("\n")
    parts = re.split(r"^```.*\n?", body, flags=re.MULTILINE)
    parts[1::2] = [re.sub(r"^(?=.)", "    ", example, flags=re.MULTILINE) for example in parts[1::2]]
    return f"{click.style(title.removeprefix('# '), bold=True)} [{code}]\n{''.join(parts).rstrip()}"
