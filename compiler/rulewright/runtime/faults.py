"""Finds the rule behind a fault. A table leads from generated lines to their source, at no cost in play."""

from pathlib import PurePath
from traceback import walk_tb
from typing import TYPE_CHECKING

from . import history
from .errors import Fault, RuleFault
from .operations import ENDLESS, MISSING

if TYPE_CHECKING:
    from .state import BaseState


def locate_fault(state: "BaseState", error: BaseException) -> RuleFault:
    lines = state.setup.layout.facts["lines"]
    site = 0
    for frame, line in walk_tb(error.__traceback__):
        sites = lines.get(PurePath(frame.f_code.co_filename).name, ())
        if 0 < line <= len(sites):
            site = sites[line - 1] or site
    return _make_fault(state, _describe_problem(error), site)


def endless_fault(state: "BaseState") -> RuleFault:
    """Blames the outermost block that keeps coming round."""
    depth, culprit = len(state.stack), state.stack[-1][0]
    for _ in range(1000):
        if state.options or not state.stack:
            break
        block, kept = state.stack[-1]
        if len(state.stack) < depth:
            depth, culprit = len(state.stack), block
        state.stack.pop()
        state.blocks[block](state, *kept)
    frame = state.setup.layout.facts["frames"].get(culprit)
    return _make_fault(state, ENDLESS, frame["site"] if frame else 0)


def _describe_problem(error: BaseException) -> str:
    if isinstance(error, Fault):
        return str(error)
    if isinstance(error, ZeroDivisionError):
        return "this divides by 0"
    if isinstance(error, RecursionError):
        return "this depends on itself, so it never ends"
    if isinstance(error, KeyError):
        return "this asks for something that isn't in the list that it was declared with"
    return MISSING


def _make_fault(state: "BaseState", problem: str, site: int) -> RuleFault:
    rule, file, line = state.setup.layout.facts["sites"][site]
    if state.seed is None:
        return RuleFault(problem, rule, file, line, [], "")
    steps = history.steps_to_fault(state)
    moves = [step if isinstance(step, str) else history.edit_name(step) for step in steps]
    return RuleFault(problem, rule, file, line, moves, history.save(state, steps))
