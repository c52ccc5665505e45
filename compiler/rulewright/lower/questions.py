"""The parts of one decision: its options, its prompt, and the code that takes the answer.

ask player among turn_card_options(player) for turn_card_chosen
    if equal(action, pass_action()): (what happens on a pass)
    else: (what happens to the chosen card)
"""

from collections.abc import Callable
from functools import partial

from rulewright.lower.builder import Builder
from rulewright.lower.expressions import lower_expr
from rulewright.lower.ir import Ask, Code, Prompt, Question
from rulewright.lower.ops import OPTIONS
from rulewright.lower.simplifying import (
    PASS,
    apply,
)
from rulewright.lower.terms import Call, Term, Var
from rulewright.model.expressions import CounterRef, Expr, Selection, ValueRef, Variable, ZoneRef
from rulewright.model.types import NUMBER, PLAYER, UNKNOWN, Base, Type
from rulewright.model.walk import locals_read, walk

_NOT_NUMBERED = (Base.TRUTH, Base.LIST, Base.TEXT)


def outline_options(b: Builder, name: str, fill: Callable[[Builder, Term], object]) -> Call:
    """A call to a function that lists a decision's options. It is pure, so the runtime may call it again."""

    def listing(inner: Builder) -> None:
        options = inner.let("options", apply("no_options"))
        fill(inner, options)
        inner.leave(options)

    return b.outline(f"{name}_options", f"The options for {name}", listing, OPTIONS)


def ask_question(
    b: Builder,
    name: str,
    prompt: Prompt,
    mover: Term,
    options: Call,
    chosen: Var,
    about: tuple[Var, ...] = (),
) -> tuple[Question, Code]:
    """Steps into the code for an answer. Also returns the block for a pass, or for no option."""
    b.function.pauses = True
    question = Question(f"{name}_chosen", prompt, options, about, Var("action", NUMBER), chosen)
    ask = Ask(b.site, mover, question)
    b.add(ask)
    b.code = ask.body
    passed, b.code = b.branch(apply("equal", question.action, PASS))
    return question, passed


def hide_secret_choices(b: Builder, question: Question, choices: list[Selection]) -> None:
    if any(choice.local in b.program.features.secret_choices for choice in choices):
        question.hides = "choice"


def find_board_owner(b: Builder, question: Question, choice: Selection, mover: Term) -> None:
    """Cells are taken to be those of the first other player whose region or zone their source reads."""
    if not choice.local.type.is_region:
        return
    for node in walk(choice.source):
        owner = _owner_of_cells(node)
        if owner is None or owner.type.base is not Base.PLAYER:
            continue
        needed = {b.variable_for(local) for local in locals_read(owner)}
        is_mover = isinstance(owner, Variable) and mover in needed
        if needed <= question.options.reads and not is_mover:
            fill = partial(_return_owner, owner)
            question.board_owner = b.outline(f"{question.name}_on", "Whose cells these are", fill, PLAYER)
            return


def _owner_of_cells(node: object) -> Expr | None:
    """Whose zone or region a node is, if it is one."""
    if isinstance(node, ZoneRef):
        return node.player
    if isinstance(node, ValueRef) and node.type.is_region:
        return node.player
    if isinstance(node, CounterRef) and node.type.is_region:
        return node.subject
    return None


def _return_owner(owner: Expr, b: Builder) -> None:
    b.leave(lower_expr(b, owner))


def variable_for_answer(b: Builder, choice: Selection) -> Var:
    return b.variable_for(choice.local) if is_numbered(choice.local.type) else Var("chosen", UNKNOWN)


def is_numbered(kind: Type) -> bool:
    return kind.base not in _NOT_NUMBERED


def noun_for(b: Builder, choice: Selection) -> str:
    kind = b.program.game.nouns.kinds.get(choice.local.name)
    return (kind.wording.name if kind else "") or choice.local.name.replace("_", " ")


def prompt_for(b: Builder, choice: Selection) -> Prompt:
    noun = noun_for(b, choice)
    return Prompt(f"Choose {'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}", choice.span)
