"""Everything that a program may rely on, one fact a line."""

import dataclasses
import inspect

import click

import rulewright
from rulewright.cli.app import app
from tests.shipped import engine_of

STATE = (
    *("is_terminal", "current_player", "players", "legal_actions", "describe", "choices", "apply", "scores"),
    *("winners", "clone", "view", "log", "resample", "save", "stage", "value", "why", "why_not", "fired"),
)
PACK = ("folder", "files", "diagnostics")


def surface():
    return sorted({*_library(), *_engine(), *_commands(app, "rulewright")})


def _library():
    for name in rulewright.__all__:
        thing = getattr(rulewright, name)
        yield from _callable(f"rulewright.{name}", thing)
        fields = [f.name for f in dataclasses.fields(thing)] if dataclasses.is_dataclass(thing) else []
        fields = [f for f in fields if f in PACK] if name == "Pack" else getattr(thing, "_fields", fields)
        yield from (f"rulewright.{name}.{field}" for field in fields)


def _engine():
    engine = engine_of("small_city")
    for name in engine.__all__:
        yield from _callable(f"engine.{name}", getattr(engine, name))
    state = engine.new_game(traced=True)
    for name in STATE:
        yield from _callable(f"state.{name}", getattr(state, name))
    yield from (f"view[{key}]" for key in state.view(0))
    for key, part in engine.CATALOG.items():
        yield f"CATALOG[{key}]"
        for entry in part.values() if isinstance(part, dict) else ():
            yield from (f"CATALOG[{key}][id][{inner}]" for inner in entry)


def _callable(name, thing):
    yield name
    if inspect.isroutine(thing):
        for position, parameter in enumerate(inspect.signature(thing).parameters.values(), 1):
            place = position if parameter.kind <= parameter.POSITIONAL_OR_KEYWORD else "by name"
            yield f"{name}({parameter.name}): {place}"
            if parameter.default is not parameter.empty:
                yield f"{name}({parameter.name}): optional"


def _commands(command, line):
    yield line
    for parameter in command.params:
        for flag in (
            (*parameter.opts, *parameter.secondary_opts) if isinstance(parameter, click.Option) else ()
        ):
            yield f"{line} {flag}"
            yield from (f"{line} {flag} {choice}" for choice in getattr(parameter.type, "choices", ()))
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from _commands(command.get_command(context, name), f"{line} {name}")
