"""The single lines that a player meets in play: prompts, reasons against a move, and times to come.

The engine knows a line by its place in the source, since what it runs is no longer what the designer wrote.

    may pay 2 coins: draw 1 card  ->  Do you want to pay 2 coins to draw 1 card?
    require size of hand < 5      ->  You can only do this if you have fewer than 5 cards in your hand.
"""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import cached_property

from rulewright.diagnostics import Span
from rulewright.model import statements as s
from rulewright.model.building import variable
from rulewright.model.expressions import Code, Expr, Local, Node, Selection
from rulewright.model.game import Game
from rulewright.model.rules import Requirement, Routine, Script
from rulewright.model.types import Base
from rulewright.model.walk import blocks_in, locals_read, walk
from rulewright.wording import tree as t
from rulewright.wording.planner import choices, conditions, durations, selections, sentences, statements
from rulewright.wording.planner.discourse import Discourse

_Lines = Sequence[statements.Line]


class Cues:
    def __init__(self, game: Game) -> None:
        rules = (rule.clauses for rule in (*game.rules.values(), *game.keywords.values()))
        self._code = (*game.routines.values(), *game.all_scripts(), *rules)

    def plan_reason(self, discourse: Discourse, span: Span) -> t.Node | None:
        """For the condition or the `with the highest` that stands there. None if the designer wrote none."""
        demand, about = self._demands.get(_place_of(span), (None, None))
        if demand is None:
            return None
        _name_what_is_given(discourse, demand)
        if isinstance(demand, Selection):
            best = selections.one_of(selections.plan_selection(discourse, demand))
            return t.construct("only choose", a=best)
        discourse.topic = about
        with discourse.about(demand):
            return t.construct("require", a=conditions.plan_claim(discourse, demand))

    def plan_prompt(self, discourse: Discourse, span: Span) -> t.Node | None:
        """For the `may` or the selection that stands there. None if "choose a card" says as much."""
        line, *rest = self._questions.get(_place_of(span), (None,))
        if line is None:
            return None
        _name_what_is_given(discourse, (line, *rest[:1]))
        if isinstance(line, s.RevealFrom):
            card = t.NounPhrase(
                discourse.vocabulary.noun_of_items(line.zone), "a", qualifiers=(t.adjunct("other"),)
            )
            return _as_wish(t.order(t.YOU, "reveal", card))
        if isinstance(line, s.Offer):
            offered = choices.plan_offer(discourse, replace(line, otherwise=()))
            return _as_wish(offered[0]) if offered else None  # `may do nothing`
        if isinstance(line, s.Command | s.ForEach):
            return t.construct("choose the next")
        if isinstance(line, s.ChooseSeveral):
            if line.number and discourse.figure(line.number) is None:
                return None
            line = replace(line, optional=False, in_head=False, otherwise=(), body=line.body[:1])
        steps = statements.plan_line(discourse, line, rest)
        if isinstance(line, s.Choose) and steps and len(line.selection.local.name) > 2:
            return None
        steps = steps or statements.plan_line(discourse, rest[0], rest[1:])
        return steps[0] if steps and sentences.is_for(steps[0], t.YOU) else None

    def plan_time(self, discourse: Discourse, span: Span) -> t.Node | None:
        """For the duration or the delay that stands there."""
        line = self._times.get(_place_of(span))
        if line is None:
            return None
        _name_what_is_given(discourse, tuple(let.value for let in line.kept[1:]))  # the first is its player
        return durations.plan_when(discourse, line)

    @cached_property
    def _times(self) -> dict[Hashable, s.Temporarily | s.Later]:
        lines = (node for node in walk(*self._code) if isinstance(node, s.Temporarily | s.Later))
        return {_place_of(line.span): line for line in lines}

    @cached_property
    def _nodes(self) -> list[Code]:
        """The lines and selections. Expressions are most of the code, and none of them is a cue."""
        return [node for node in walk(*self._code) if not isinstance(node, Node)]

    @cached_property
    def _demands(self) -> dict[Hashable, tuple[Expr | Selection, Local | None]]:
        """Each with the option that it is about."""
        found: dict[Hashable, tuple[Expr | Selection, Local | None]] = {}
        for node in self._nodes:
            if isinstance(node, Selection) and node.order:
                found[_place_of(node.order.span)] = node, None
            match node:
                case s.Require(condition=test) | s.DoAction(condition=test) if test:
                    found[_place_of(test.span)] = test, None
                case Selection(where=test) if test:
                    is_a_thing = node.local.type.base in (Base.PIECE, Base.DESIGN)
                    found[_place_of(test.span)] = test, node.local if is_a_thing else None
        return found

    @cached_property
    def _questions(self) -> dict[Hashable, _Lines]:
        """Each line that asks something, with the lines after it."""
        found: dict[Hashable, _Lines] = {}
        for node in self._nodes:
            runs: list[Sequence[object]] = [*blocks_in(node)]
            if isinstance(node, s.Attempt | s.Alternative | Script | Routine | Requirement):
                runs.append((*node.head, *node.body))
            for run in runs:
                lines = [line for line in run if isinstance(line, statements.Line)]
                for index, line in enumerate(lines):
                    if isinstance(line, s.Choose | s.ChooseSeveral):
                        found[_place_of(line.selection.span)] = lines[index:]
                    elif isinstance(line, s.Offer | s.RevealFrom) or _asks_for_an_order(line):
                        found[_place_of(line.span)] = (line,)
        return found


def _asks_for_an_order(line: statements.Line) -> bool:
    return isinstance(line, s.Command | s.ForEach) and line.ordered_by is not None


def _place_of(span: Span) -> Hashable:
    return id(span.origin), span.start, span.end


def _as_wish(step: t.Step) -> t.Node | None:
    if not isinstance(step, t.Clause) or step.subject != t.YOU:
        return None
    return t.construct("do you want", a=replace(step, mood="infinitive", modal=None))


def _name_what_is_given(discourse: Discourse, code: object) -> None:
    """What earlier lines have named is "the card", or "the target" if there are two. `player` is "you"."""
    bound = {node.local for node in walk(code) if isinstance(node, Selection | s.Let | s.As | s.Create)}
    given = [local for local in locals_read(code) - bound if local.name != "player"]
    nouns = [discourse.vocabulary.noun_of(local) for local in given]
    for local, noun in zip(given, nouns, strict=True):
        if local.name == "this":
            discourse.refer_as_this(local)
        elif local.type.base is Base.PLAYER:
            discourse.refer_as(
                local, t.NounPhrase(t.Term("opponent" if local.name == "opponent" else "player"), "that")
            )
        elif local.type.item and local.type.item.base is Base.PIECE:
            pieces = discourse.vocabulary.noun_of_items(variable(discourse.nouns.about.span, local))
            discourse.refer_as(local, t.NounPhrase(pieces, "that", "plural"))
            discourse.found = local
        elif nouns.count(noun) > 1:
            discourse.refer_as(local, t.Role(local.name, t.NounPhrase(noun, "the")))
