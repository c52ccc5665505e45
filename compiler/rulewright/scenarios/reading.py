"""Turns scenario files into scenarios."""

import itertools
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from rulewright.diagnostics import Diagnostic, Place, Report, Span, suggest
from rulewright.pack import Pack
from rulewright.read import Mapping, Node, Scalar, Sequence, read_yaml
from rulewright.scenarios.files import ScenarioFile, scenario_files
from rulewright.scenarios.scenario import (
    Do,
    Expect,
    Mover,
    Offered,
    Outcome,
    Over,
    Play,
    Refuse,
    Scenario,
    Step,
    Winners,
    covers,
)
from rulewright.scenarios.setups import SetupReader
from rulewright.sources import Sources
from rulewright.validate import validate


def read_scenarios(pack: Pack, sources: Sources | None = None) -> tuple[list[Scenario], list[Outcome]]:
    """The pack's scenarios, and apart from them those that have mistakes."""
    reader = _Reader(pack, sources)
    for file in scenario_files(pack):
        reader.read(file)
    return reader.scenarios, reader.mistaken


def read_examples(pack: Pack, modules: Collection[str] | None = None) -> tuple[list[Scenario], list[Outcome]]:
    """The same for the worked examples, of the game and of these modules, or else of those that are on."""
    nouns, on = pack.game.nouns, pack.setup.modules if modules is None else modules
    outside = [module for module in nouns.modules.values() if module.external and module.id in on]
    homes = [replace(pack, folder=nouns.folder, expansion=None)]
    homes += [replace(pack, folder=module.folder, expansion=module.id) for module in outside]
    reader = _Reader(pack, None, only_examples=True)
    for file in {file.path: file for home in homes for file in scenario_files(home)}.values():
        # Most files have none, and are slow to parse. Dropping zeros finds the word in UTF-16 too.
        if file.module in (None, *on) and b"example" in file.path.read_bytes().replace(b"\0", b"").lower():
            reader.read(file)
    return reader.scenarios, reader.mistaken


class _Reader:
    def __init__(self, pack: Pack, sources: Sources | None, *, only_examples: bool = False) -> None:
        self._only_examples = only_examples
        self.pack = pack
        self._sources = sources
        self.scenarios: list[Scenario] = []
        self.mistaken: list[Outcome] = []
        self._numbers = itertools.count(1)

    def read(self, file: ScenarioFile) -> None:
        report = Report()
        written = read_yaml(file.path, report, file.name, self._sources)
        sources = _nodes_by_scenario(written)
        document = written and validate(written, "scenarios", report)
        errors = _errors_of(report)
        for key, nodes in sources:
            if self._only_examples and not _is_example(nodes[1]):
                continue
            if own := _errors_within(nodes, errors):
                self.mistaken.append(Outcome(key.text, file.module, key.span.place, own))
            elif isinstance(document, Mapping):
                node = document.mapping("scenarios").mapping(key.text)
                self._add_scenario(key, node, document.mapping("defaults"), nodes, file.module)
        placed = _errors_within([node for _, nodes in sources for node in nodes], errors)
        if rest := tuple(error for error in errors if error not in placed):
            self.mistaken.append(Outcome(file.name, file.module, rest[0].place, rest))

    def _add_scenario(
        self, key: Scalar, node: Mapping, defaults: Mapping, nodes: tuple[Node, ...], module: str | None
    ) -> None:
        report = Report()
        parts = (defaults, node)
        steps = [step for written in _steps_of(node) for step in self._read_steps(written, report)]
        givens = [given for part in parts if (given := part.scalar("given"))]
        reader = SetupReader(self.pack, parts, report)
        players = reader.players()
        scenario = Scenario(
            id=key.text,
            span=key.span,
            module=module,
            nodes=nodes,
            players=players,
            seed=reader.seed(),
            setup=reader.setup(module, players, key.span),
            without=reader.without(),
            given=Do(_Joined(givens).span, self._new_id()) if givens else None,
            steps=tuple(steps),
            text=text.span if (text := node.scalar("text")) else None,
            example=example.span if (example := node.scalar("example")) else None,
        )
        self._check_example(scenario, report)
        if not report.failed and not steps:
            hint = "Add `steps` or `expect`."
            report.error("bad-scenario", f"`{key.text}` expects nothing, so it can't fail.", key.span, hint)
        if report.failed:
            self.mistaken.append(Outcome(key.text, module, key.span.place, _errors_of(report)))
        else:
            self.scenarios.append(scenario)

    def _check_example(self, scenario: Scenario, report: Report) -> None:
        game, shown = self.pack.game, scenario.example
        if shown is None:
            return
        known = [*game.rules, *game.keywords, *game.routines, *game.values, *game.nouns.designs]
        if shown.text not in known:
            message = f"There is no rule, action, phase, value or design called `{shown.text}`."
            report.error("unknown-name", message, shown, suggest(shown.text, known))
        if scenario.text is None:
            message = f"`{scenario.id}` is an example, but has no `text` to print."
            report.error("bad-scenario", message, shown, "Add a `text` that tells the reader what happens.")

    def _new_id(self) -> str:
        return f"_scenario_{next(self._numbers)}"

    def _read_steps(self, step: Mapping, report: Report) -> Iterator[Step]:
        """One item of `steps` may have several keys."""
        if "because" in step and "refuse" not in step:
            hint = "Put it under the `refuse`, without a dash of its own."
            report.error(
                "bad-scenario", "`because` belongs to a `refuse` step.", step.keys["because"].span, hint
            )
        for key, _ in step.pairs():
            is_empty = not any(value.text.strip() for value in step.scalars(key.text))
            if is_empty and key.text in ("play", "refuse", "expect", "do"):
                report.error("bad-scenario", f"This `{key.text}` is empty.", key.span)
            else:
                yield from self._steps_under(key, step)

    def _steps_under(self, key: Scalar, step: Mapping) -> Iterator[Step]:
        values = step.scalars(key.text)
        spans = _spans_of(values)
        match key.text:
            case "play":
                yield from map(Play, spans)
            case "refuse":
                yield Refuse(spans[-1], spans[:-1], _spans_of(step.scalars("because")))
            case "offered":
                yield Offered(key.span, spans)
            case "expect":
                yield from (
                    Expect(line, self._new_id()) for value in values for line in _split_conditions(value)
                )
            case "do":
                yield Do(spans[0], self._new_id())
            case "mover":
                yield Mover(spans[0], int(values[0].text))
            case "over":
                yield Over(spans[0], values[0].text == "yes")
            case "winners":
                yield Winners(key.span, tuple(sorted(int(value.text) for value in values)))


def _nodes_by_scenario(written: Node | None) -> list[tuple[Scalar, tuple[Node, ...]]]:
    """Each scenario's id, with all that was written for it."""
    if not isinstance(written, Mapping):
        return []
    shared = [written["defaults"]] if "defaults" in written else []
    return [(key, (key, node, *shared)) for key, node in written.mapping("scenarios").pairs()]


def _spans_of(values: Iterable[Scalar]) -> tuple[Span, ...]:
    return tuple(value.span for value in values)


def _is_example(scenario: Node) -> bool:
    return isinstance(scenario, Mapping) and "example" in scenario


def _errors_within(nodes: Collection[Node], errors: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
    return tuple(error for error in errors if covers(nodes, error.place))


def _errors_of(report: Report) -> tuple[Diagnostic, ...]:
    return tuple(found for found in report.diagnostics if found.severity == "error")


def _steps_of(scenario: Mapping) -> Iterator[Mapping]:
    steps = scenario.get("steps")
    for step in steps if isinstance(steps, Sequence) else [steps]:
        if isinstance(step, Mapping):
            yield step
    if "expect" in scenario:
        last = Mapping(scenario.span)
        last.put(scenario.keys["expect"], scenario["expect"])
        yield last


def _split_conditions(written: Scalar) -> Iterator[Span]:
    """One for each line. A line that is indented further continues the one above."""
    for found in re.finditer(r"^( *)([^\s#].*(?:\n\1 +\S.*)*)", written.text, re.MULTILINE):
        yield written.part(found.start(2), found.start(2) + len(found[2].rstrip())).span


class _Joined(Scalar):
    """Several effects, one after the other."""

    __slots__ = ("parts",)

    def __init__(self, parts: list[Scalar]) -> None:
        self.text, self.parts = "\n".join(part.text for part in parts), parts

    def place(self, start: int, end: int) -> Place:
        for part in self.parts:
            if start <= len(part.text):
                break
            start, end = start - len(part.text) - 1, end - len(part.text) - 1
        return part.place(start, min(end, len(part.text)))
