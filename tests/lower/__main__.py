"""`python -m tests.lower PACK` prints a pack's intermediate form."""

import click

from rulewright import load_pack
from rulewright.desugar import desugar
from rulewright.lower import dump_program, lower


@click.command(help=__doc__)
@click.argument("pack")
def main(pack):
    click.echo(dump_program(lower(desugar(load_pack(pack).game))), nl=False)


main()
