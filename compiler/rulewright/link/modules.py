"""Modules: what each requires and excludes, and their order."""

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from heapq import heappop, heappush
from itertools import pairwise

from rulewright.diagnostics import Suggestion, listed, one_slip_from, suggest
from rulewright.link.context import Context
from rulewright.link.documents import Document
from rulewright.link.entries import Written
from rulewright.model.nouns import Module
from rulewright.read import Scalar

Edges = dict[str, dict[str, Scalar]]  # from each name to those that it lists, with where it does


def link_modules(context: Context, game_id: str, exists_elsewhere: Callable[[str], bool]) -> None:
    """Fill `context.modules`, and put the documents in the same order."""
    heads: dict[str, Written] = {}
    for document in context.library.heads("module"):
        written = head_entry(document)
        if context.claim("modules", written.key, "module"):
            heads[written.id] = written
        else:
            context.library.is_whole = False
        _check_extends(context, document, game_id)
    requires = {name: _required_modules(context, written, heads) for name, written in heads.items()}
    excludes, after = (
        {
            name: _named_modules(context, written, key, heads, exists_elsewhere)
            for name, written in heads.items()
        }
        for key in ("excludes", "after")
    )
    for name in _in_order(context, requires, after):
        others = sorted({*excludes[name], *(other for other in heads if name in excludes[other])})
        module = _build_module(context, heads[name], requires[name], others)
        context.modules[name] = replace(module, after=tuple(after[name]))
    for name, excluded in excludes.items():
        _check_possible(context, context.modules[name], excluded)
    _check_groups(context, heads.values())
    rank = {name: position for position, name in enumerate([None, *context.modules])}
    placed = [document for document in context.documents if document.owner in rank]  # unless its head is lost
    context.documents = sorted(placed, key=lambda document: rank[document.owner])


def head_entry(document: Document) -> Written:
    key = document.node.scalar(document.role)
    assert key is not None
    return Written(key, document.node, document)


def find_cycle(context: Context, edges: Edges, what: str, verb: str) -> list[str]:
    """Report and cut each cycle. Returns the names, each after those that it points to."""
    while True:
        try:
            return list(TopologicalSorter(edges).static_order())
        except CycleError as error:
            cycle = error.args[1][::-1]
        steps = list(pairwise(cycle))
        story = ", and ".join(f"`{name}` {verb} `{other}`" for name, other in steps)
        *earlier, (name, other) = steps
        related = [(f"`{a}` {verb} `{b}`", edges[a][b].span) for a, b in earlier]
        message = f"These {what} go round in a circle: {story}."
        context.report.error("cycle", message, edges[name].pop(other).span, "Remove one of them.", related)
        context.library.is_whole = False


def _check_extends(context: Context, document: Document, game_id: str) -> None:
    extends = document.node.scalar("extends")
    if extends and extends.text != game_id:
        message = f"This module extends `{extends.text}`, but the game here is `{game_id}`."
        context.report.error("wrong-game", message, extends.span, suggest(extends.text, [game_id]))


def _required_modules(context: Context, written: Written, known: Collection[str]) -> dict[str, Scalar]:
    names = written.node.scalars("requires") + written.node.scalars("comes_with")
    others = [name for name in known if name != written.id]
    found = {context.look_up(name, known if name.text in known else others, "module"): name for name in names}
    if None in found or {"requires", "comes_with"} & written.node.dropped.keys():
        context.library.is_whole = False  # what it uses from the missing module would all be reported
    return {name: at for name, at in found.items() if name}


def _named_modules(
    context: Context,
    written: Written,
    key: str,
    known: Collection[str],
    exists_elsewhere: Callable[[str], bool],
) -> dict[str, Scalar]:
    """The modules under a key that doesn't need them to be here."""
    found = {}
    for name in written.node.scalars(key):
        if name.text in known or not written.document.root.external:
            found[context.look_up(name, known, "module")] = name
        elif not exists_elsewhere(name.text):  # someone else's expansion needn't be installed
            outcome = "nothing is excluded" if key == "excludes" else "this changes no order"
            message = f"There is no module `{name.text}` here, so {outcome}."
            context.report.warning("unknown-name", message, name.span, suggest(name.text, known))
    return {name: at for name, at in found.items() if name}


def _in_order(context: Context, requires: Edges, after: Edges) -> list[str]:
    """By their chains of `requires`, and then by id. `after` only holds a module back until its time."""
    depth: dict[str, int] = {}
    for name in find_cycle(context, requires, "modules", "requires"):
        depth[name] = 1 + max((depth[other] for other in requires[name]), default=0)
    follows = {name: after[name] | requires[name] for name in depth}
    find_cycle(context, follows, "modules", "comes after")
    sorter = TopologicalSorter(follows)
    sorter.prepare()
    ready: list[tuple[int, str]] = []
    order = []
    while sorter.is_active():
        for name in sorter.get_ready():
            heappush(ready, (depth[name], name))
        order.append(heappop(ready)[1])
        sorter.done(order[-1])
    return order


def _build_module(
    context: Context, written: Written, requires: dict[str, Scalar], excludes: list[str]
) -> Module:
    node = written.node
    for name in ("group", "exclusive"):
        if name in node and "per" not in node and "per" not in node.dropped:
            message = f"`{name}` is for modules that a single player has."
            context.report.error("misplaced-field", message, node.keys[name].span, "Add `per: player`.")
    common = context.common(written)
    common["wording"] = replace(common["wording"], flavor=node.text("credits").strip())
    return Module(
        **common,
        folder=written.document.path.parent,
        requires=tuple(requires),
        excludes=tuple(excludes),
        comes_with=tuple(name for name, at in requires.items() if at in node.scalars("comes_with")),
        per_player="per" in node or "per" in node.dropped,
        group=node.text("group"),
        exclusive=node.text("exclusive"),
        external=written.document.root.external,
    )


def _check_groups(context: Context, heads: Collection[Written]) -> None:
    groups = [group for written in heads if (group := written.node.scalar("group"))]
    sizes = Counter(group.text for group in groups)
    shared = [name for name, size in sizes.items() if size > 1]
    for group in groups:
        if (
            sizes[group.text] == 1
            and len(group.text) > 3
            and group.text[-1].isalpha()
            and (meant := one_slip_from(group.text, shared))
        ):
            message = f"No other module is in the group `{group.text}`, and it is very like `{meant}`."
            context.report.error("likely-slip", message, group.span, Suggestion(group.text, meant))


def _check_possible(context: Context, module: Module, excluded: dict[str, Scalar]) -> None:
    """Report an exclusion that keeps this module, or one that requires it, from ever being on."""
    for name, at in excluded.items():
        stuck = [m for m in context.modules if {module.id, name} <= context.implied(frozenset([m]))]
        if stuck:
            message = f"`{stuck[0]}` can never be on: it needs {listed(sorted({module.id, name}), 'and')}"
            message += ", which excludes itself." if name == module.id else ", which exclude each other."
            related = [("this module", context.modules[stuck[0]].span)]
            context.report.error("impossible-module", message, at.span, "", related)
