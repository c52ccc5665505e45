"""The parts of one decision: its options, its prompt, and the code that takes the answer."""

from collections.abc import Callable
from functools import partial

from rulewright.lower import expressions, terms
from rulewright.lower.builder import Builder
from rulewright.lower.ir import Code, Question, Term, Var
from rulewright.model.expressions import CounterRef, Expr, Selection, ValueRef, Variable, ZoneRef
from rulewright.model.types import NUMBER, PLAYER, UNKNOWN, Base, Type
from rulewright.model.walk import locals_read, walk

_NOT_NUMBERED = (Base.TRUTH, Base.LIST, Base.TEXT)


def options_of(b: Builder, name: str, fill: Callable[[Builder, Term], object]) -> Term:
    """A call to a function that lists a decision's options. It is pure, so the runtime may call it again."""

    def listing(inner: Builder) -> None:
        options = inner.let("options", Term("no_options", terms.OPTIONS))
        fill(inner, options)
        inner.emit("return", options)

    return b.outline(f"{name}_options", f"The options for {name}", listing, terms.OPTIONS)


def ask(
    b: Builder, name: str, prompt: str, mover: Term, options: Term, chosen: Var, about: tuple[Var, ...] = ()
) -> tuple[Question, Code]:
    """Steps into the code for an answer. Also returns the block for a pass, or for no option."""
    b.function.pauses = True
    question = Question(f"{name}_chosen", prompt, options, about, Var("action", NUMBER), chosen)
    b.code = b.emit("ask", Term("ask", terms.VOID, (mover, options, *about), question)).body
    passed, b.code = b.branch(terms.test("equal", question.action, terms.PASS))
    return question, passed


def find_board_owner(b: Builder, question: Question, choice: Selection, mover: Term) -> None:
    """Cells are taken to be those of the first other player whose region or zone their source reads."""
    for node in walk(choice.source) if choice.local.type.is_region else ():
        owner = node.subject if isinstance(node, CounterRef) else getattr(node, "player", None)
        if owner is None or owner.type.base is not Base.PLAYER:
            continue
        if isinstance(node, ZoneRef) or (isinstance(node, ValueRef | CounterRef) and node.type.is_region):
            needed = {b.var(local) for local in locals_read(owner)}
            if needed <= question.options.reads and not (isinstance(owner, Variable) and mover in needed):
                fill = partial(_return, owner)
                question.board_owner = b.outline(f"{question.name}_on", "Whose cells these are", fill, PLAYER)
                return


def _return(expr: Expr, b: Builder) -> None:
    b.emit("return", expressions.term(b, expr))


def chosen_as(b: Builder, choice: Selection) -> Var:
    return b.var(choice.local) if is_numbered(choice.local.type) else Var("chosen", UNKNOWN)


def is_numbered(kind: Type) -> bool:
    return kind.base not in _NOT_NUMBERED


def noun_for(b: Builder, choice: Selection) -> str:
    kind = b.program.game.nouns.kinds.get(choice.local.name)
    return (kind.wording.name if kind else "") or choice.local.name.replace("_", " ")


def prompt_for(b: Builder, choice: Selection) -> str:
    noun = noun_for(b, choice)
    return f"Choose {'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"
