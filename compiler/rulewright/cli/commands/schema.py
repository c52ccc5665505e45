"""`rulewright schema`."""

from pathlib import Path

import click

from rulewright.cli.options import PackRequest, output_option, pack_options
from rulewright.diagnostics.render import short_path


@click.command()
@pack_options
@output_option("Where to write them. By default, .schemas in the pack's folder.", default=None)
def command(request: PackRequest, output: Path | None) -> None:
    """Write JSON Schemas, so that your editor completes cards.

    \b
    Examples:
      rulewright schema lemonade
      rulewright schema lemonade -o schemas
    """
    from rulewright.api import write_schemas

    folder = write_schemas(request.load(warn=False), output)
    click.echo(f"Wrote {short_path(folder)}")
    click.echo(
        "Editors with the YAML language server use a schema once a file's first line gives the path to it:\n"
        f"  # yaml-language-server: $schema={folder.resolve().as_posix() if output else folder.name}"
        "/content.schema.json\n"
        "For game.yaml, module.yaml and scenarios, use the schema of that name.",
        err=True,
    )
