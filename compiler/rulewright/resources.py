"""Where the schemas and the shipped games are: in the checkout when running from one, else in the wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_CHECKOUT = _PACKAGE.parent.parent


def schema_folder() -> Path:
    return _resource_root() / "schema"


def rules_folder() -> Path:
    return _resource_root() / "rules"


def shipped_games() -> dict[str, Path]:
    """The folder of each game that ships with the package, by id. These are named after their games."""
    heads = [*rules_folder().glob("*/game.yaml"), *rules_folder().glob("examples/*/game.yaml")]
    return {head.parent.name: head.parent for head in sorted(heads)}


def _resource_root() -> Path:
    in_checkout = _PACKAGE.parent.name == "compiler" and (_CHECKOUT / "schema").is_dir()
    return _CHECKOUT if in_checkout else _PACKAGE / "bundled"
