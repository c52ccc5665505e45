"""What an editor needs of a pack's scenarios: their mistakes, the names in them, and which of them fail.

steps: [{play: build fish market}]      uses the action `build` and the design `fish_market`
"""

import re
from collections.abc import Collection, Iterable, Iterator

from rulewright.analysis import Analysis
from rulewright.diagnostics import Diagnostic, NameIndex, Place, Report, Span
from rulewright.diagnostics.names import NameSection, Occurrence
from rulewright.engine import load_engine
from rulewright.link.linked import Linked
from rulewright.model.game import Game
from rulewright.model.setup import Setup
from rulewright.pack import Pack
from rulewright.read import Mapping
from rulewright.read.nodes import plain
from rulewright.scenarios.compiling import Suite, check_with_scenarios, compile_scenarios
from rulewright.scenarios.moves import respell_ids
from rulewright.scenarios.reading import read_scenarios
from rulewright.scenarios.running import run_scenario
from rulewright.scenarios.scenario import Offered, Outcome, Play, Refuse, Scenario, covers
from rulewright.sources import Sources

Meanings = dict[str, list[tuple[NameSection, str]]]  # by the word as a move has it
_NEED_THE_WHOLE_PACK = ("unknown-name", "bad-scenario")


class Survey:
    """Making one adds the scenarios' names to the analysis's index."""

    def __init__(self, analysis: Analysis, sources: Sources) -> None:
        self.mistakes: list[Diagnostic] = []
        # By scenario. Of two names that are spelt alike, only playing it can tell which a move means.
        self.guesses: dict[Place, list[Occurrence]] = {}
        self._suite: Suite | None = None
        game, linked = analysis.game, analysis.linked
        if game is None or linked is None:
            return
        pack = Pack(game, Setup(), linked, [], analysis.folder, analysis.expansion, analysis.files)
        scenarios, mistaken = read_scenarios(pack, sources)
        found = _problems_of(mistaken)
        if analysis.failed:
            found = [each for each in found if each.code not in _NEED_THE_WHOLE_PACK]
            found += _errors_in_code(linked, scenarios, analysis.names)
        elif scenarios:
            self._suite = compile_scenarios(linked, scenarios, analysis.names)
            found += _problems_of(self._suite.mistaken)
        self.mistakes = list(dict.fromkeys(found))
        self._index_names(scenarios, game, analysis.names)

    def _index_names(self, scenarios: list[Scenario], game: Game, names: NameIndex) -> None:
        meanings = _meanings_in_moves(game, names)
        for scenario in scenarios:
            self.guesses[scenario.place] = list(_index_steps(scenario, game, meanings))
            names.postpone(self.guesses[scenario.place])
            for node in scenario.nodes:
                if isinstance(node, Mapping):
                    names.postpone(_index_setup(node, meanings))

    def find_failures(self, mentioning: Collection[str] = ()) -> set[Place]:
        """Plays them, or those that mention one of these names. Gives each that fails or can't be played."""
        suite = self._suite
        if suite is None:
            return set()
        outcomes = []
        if wanted := [each for each in suite.scenarios if not mentioning or _may_mention(each, mentioning)]:
            engine = load_engine(suite.game, Setup())
            outcomes = [run_scenario(scenario, suite, engine, traced=False) for scenario in wanted]
        return {outcome.place for outcome in (*outcomes, *suite.mistaken) if not outcome.passed}


def _may_mention(scenario: Scenario, names: Iterable[str]) -> bool:
    """In any spelling: `fish_market` is in `Fish markets`, and `city` in `cities`."""
    text = _letters_of(str([plain(node) for node in scenario.nodes]))
    return any(re.sub("(ies|es|s|y)$", "", _letters_of(name)) in text for name in names)


def _letters_of(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())


def _problems_of(outcomes: Iterable[Outcome]) -> list[Diagnostic]:
    return [problem for outcome in outcomes for problem in outcome.problems]


def _errors_in_code(linked: Linked, scenarios: list[Scenario], names: NameIndex) -> list[Diagnostic]:
    """Those in the scenarios' own lines, in a pack that has others."""
    report = Report(names)
    check_with_scenarios(linked, scenarios, report)
    nodes = [node for scenario in scenarios for node in scenario.nodes]
    return [each for each in report.diagnostics if each.severity == "error" and covers(nodes, each.place)]


def _index_steps(scenario: Scenario, game: Game, meanings: Meanings) -> Iterator[Occurrence]:
    for step in scenario.steps:
        moves: tuple[Span, ...] = ()
        if isinstance(step, Play):
            moves = (step.move,)
        elif isinstance(step, Offered):
            moves = step.moves
        elif isinstance(step, Refuse):
            moves = (*step.after, step.move)
            for rule in step.because:
                yield from _index_reason(rule, game)
        for move in moves:
            yield from _index_move(move, meanings)


def _index_setup(node: Mapping, meanings: Meanings) -> Iterator[Occurrence]:
    seats = node.mapping("seats")
    lists: list[tuple[NameSection, Mapping, str]] = [("modules", node, "with"), ("designs", node, "without")]
    lists += [("modules", seats, seat) for seat in seats]
    for section, parent, key in lists:
        for names in parent.scalars(key):
            for name in re.finditer(r"[\w-]+", names.text):
                yield Occurrence(section, name[0], names.part(*name.span()).span)
    options = node.mapping("options")
    for option, written in options.keys.items():
        yield Occurrence("options", option, written.span)
        for value in options.scalars(option):
            yield from _index_move(value.span, meanings)


def _index_move(move: Span, meanings: Meanings) -> Iterator[Occurrence]:
    done = 0
    for word in respell_ids(move.text, meanings):
        written = re.compile(re.escape(word).replace("_", r"[\W_]+"), re.IGNORECASE).search(move.text, done)
        if written:
            done = written.end()
            at = Span(move.origin, move.start + written.start(), move.start + done)
            yield from (Occurrence(section, id, at) for section, id in meanings.get(word, ()))


def _index_reason(rule: Span, game: Game) -> Iterator[Occurrence]:
    sections: dict[NameSection, object] = {
        "rules": game.rules.get(rule.text),
        "values": game.keywords.get(rule.text) or game.values.get(rule.text),
        "actions": game.routines.get(rule.text),
        "designs": game.nouns.designs.get(rule.text),
    }
    yield from (Occurrence(section, rule.text, rule) for section, entry in sections.items() if entry)


def _meanings_in_moves(game: Game, names: NameIndex) -> Meanings:
    nouns = game.nouns
    sections: dict[NameSection, list[str]] = {
        "actions": [routine.id for routine in game.routines.values() if routine.role == "action"],
        "designs": list(nouns.designs),
        "words": [symbol.id for symbol in names if symbol.section == "words"],  # with the labels
        "zones": list(nouns.zones),
        "modules": list(nouns.modules),
        "counters": [counter.id for counter in nouns.counters.values() if counter.per in nouns.kinds],
    }
    meanings: Meanings = {}
    for section, ids in sections.items():
        for id in ids:
            meanings.setdefault(id.casefold(), []).append((section, id))
    return meanings
