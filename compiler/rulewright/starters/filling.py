"""Filling in the files under `templates/`."""

import keyword
import sys
import unicodedata
from pathlib import Path
from typing import Any

import yaml
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rulewright.diagnostics import UsageError
from rulewright.pack import Pack
from rulewright.read.tables.headers import id_from
from rulewright.sources import SCHEMA_FOLDER

Files = dict[str, str | bytes]

_TEMPLATES = Path(__file__).parent / "templates"


def game_files(name: str) -> Files:
    """A small card game that plays, prints and passes its tests."""
    return fill_templates("game", id=game_id(name), name=title_from(name))


def fill_templates(starter: str, **values: Any) -> Files:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES / starter),
        undefined=StrictUndefined,
        keep_trailing_newline=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["yaml"] = as_yaml
    values["schema"] = lambda name: f"# yaml-language-server: $schema={SCHEMA_FOLDER}/{name}.schema.json"
    texts = {name: environment.get_template(name).render(values) for name in environment.list_templates()}
    return {name.removesuffix(".j2"): text for name, text in texts.items() if text.strip()}


def as_yaml(value: object) -> str:
    """Any plain data on one line, quoted as far as it needs to be."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    line = yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=2**30)
    if line.count("\n") > 1:
        line = yaml.safe_dump([value], default_flow_style=True, default_style='"', width=2**30)
    return line.strip()[1:-1]


def game_id(name: str) -> str:
    """An id that also works as the name of the engine's package."""
    id = id_from(unicodedata.normalize("NFC", name))
    is_usable = id.isidentifier() and not keyword.iskeyword(id)
    return id if is_usable and id not in (*sys.stdlib_module_names, "rulewright", "sheets") else f"game_{id}"


def module_id(name: str, game: Pack) -> str:
    id = id_from(unicodedata.normalize("NFC", name))
    if id == game.game.id or id in game.game.nouns.modules:
        raise UsageError(
            f"`{id}` is already the id of {game.game.id} or of a module of it. Choose another name."
        )
    return id


def title_from(name: str) -> str:
    words = name.replace("_", " ").replace("-", " ").strip() or name
    return words[0].upper() + words[1:]
