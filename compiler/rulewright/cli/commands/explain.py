"""`rulewright explain`."""

import re

import click

from rulewright.cli.options import PackRequest, pack_options
from rulewright.diagnostics import UsageError, did_you_mean, index


@click.command(options_metavar="[OPTIONS] CODE |")
@pack_options
@click.argument("name", required=False)
def command(request: PackRequest, name: str | None) -> None:
    """Explain an error code, or a card, rule or value.

    A NAME in a PACK is shown with everything that modifies it.

    \b
    Examples:
      rulewright explain unknown-field
      rulewright explain greenovation gas_condensing_boiler
    """
    if name is None:
        click.echo(_code_page(request.pack))
    else:
        from rulewright.review.lookup import explain

        click.echo(explain(request.load(warn=False), name))


def _code_page(typed: str) -> str:
    code = re.sub(r"^\w*\[|\]:?$", "", typed).lower().replace("_", "-")  # as pasted: `error[unknown-field]:`
    if code not in index.codes():
        hint = did_you_mean(code, index.codes(), "To explain a card or a rule: rulewright explain PACK NAME")
        raise UsageError(f"There is no error code `{typed}`. {hint}")
    title, _, body = index.page(code).partition("\n")
    parts = re.split(r"^```.*\n?", body, flags=re.MULTILINE)
    parts[1::2] = [re.sub(r"^(?=.)", "    ", example, flags=re.MULTILINE) for example in parts[1::2]]
    return f"{click.style(title.removeprefix('# '), bold=True)} [{code}]\n{''.join(parts).rstrip()}"
