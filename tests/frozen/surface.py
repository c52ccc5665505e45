"""Everything that a program may rely on, one fact a line."""

import inspect
from typing import is_typeddict

import click

import rulewright
from rulewright.cli.app import app
from rulewright.model.primitives import PRIMITIVES
from rulewright.runtime import answers, catalog
from rulewright.runtime.observing import Decision, Sight
from rulewright.runtime.topology import LinkPlan
from tests.shipped import engine_of

# The members that python-api.md names, of classes that also have others for our own use.
MEMBERS = {
    "Pack": "folder files diagnostics",
    "Analysis": "diagnostics failed names files folder game",
    "NameIndex": "symbol symbol_at symbols_at __iter__",
}


def surface():
    return sorted({*_library(), *_engine(), *_shapes(), *_commands(app, "rulewright"), *_built_ins()})


def _library():
    for name in rulewright.__all__:
        thing = getattr(rulewright, name)
        yield from _callable(f"rulewright.{name}", thing)
        members = {*getattr(thing, "_fields", ()), *getattr(thing, "__dataclass_fields__", ())}
        if name in MEMBERS:
            members = {*members, *dir(thing)} & set(MEMBERS[name].split())
        for member in members:
            yield from _callable(f"rulewright.{name}.{member}", getattr(thing, member, None))


def _engine():
    engine = engine_of("small_city")
    for name in engine.__all__:
        yield from _callable(f"engine.{name}", getattr(engine, name))
    state = engine.new_game(traced=True)
    for name in (name for name in vars(rulewright.State) if not name.startswith("_")):
        yield from _callable(f"state.{name}", getattr(state, name))
    yield from (f"view[{key}]" for key in state.view(0))
    for key, part in engine.CATALOG.items():
        yield f"CATALOG[{key}]"
        for entry in part.values() if isinstance(part, dict) else ():
            yield from (f"CATALOG[{key}][id][{inner}]" for inner in entry)


def _shapes():
    """The keys of all that a state or a catalog can give, whatever the game."""
    shapes = [*vars(answers).values(), *vars(catalog).values(), LinkPlan]
    for shape in (*filter(is_typeddict, shapes), Sight, Decision):
        yield from (f"shape {shape.__name__}[{key}]" for key in shape.__annotations__)


def _built_ins():
    return (f"built-in {primitive.called}" for primitive in PRIMITIVES.values() if primitive.called)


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
