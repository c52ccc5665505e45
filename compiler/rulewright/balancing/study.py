"""Judges designs by playing pairs of games, in rounds that end when each verdict is clear.

found = balance(load_pack("winter"), vary="fish_market.price=2..12")
found.designs["fish_market"].verdict, found.fair   # "strong", (8, 10)
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from rulewright.balancing.evidence import Ending, Evidence
from rulewright.balancing.intervals import FIRST_LOOK, plan_looks
from rulewright.balancing.pairs import Experiment, play_pairs, play_without_newcomers
from rulewright.balancing.results import Balance, Round
from rulewright.balancing.subjects import Subject, choose_designs, describe_subjects, designs_in
from rulewright.balancing.variants import Sweep, read_sweep, with_variants
from rulewright.balancing.verdicts import Worth, judge_subject
from rulewright.diagnostics import UsageError
from rulewright.pack import Pack
from rulewright.playtest.bots import LEARNED
from rulewright.playtest.games import MAX_MOVES, Plan, table_for
from rulewright.playtest.learning.survey import survey
from rulewright.playtest.planning import Stages, make_plan, silently, with_skill
from rulewright.playtest.workers import Crew, hire_crew


def balance(
    pack: Pack,
    games: int = 2000,
    *,
    only: Iterable[str] = (),
    vary: str | None = None,
    players: int | None = None,
    seed: int = 0,
    bots: Sequence[str] = (LEARNED,),
    jobs: int = 1,
    scheduler: str | None = None,
    native: bool = False,
    max_moves: int = MAX_MOVES,
    start: str | Path | None = None,
    learn: int | None = None,
    stages: Stages = silently,
) -> Balance:
    """Says what designs are worth. Ctrl-C during the games gives the results so far.

    Args:
        games: The most deals to play for one verdict.
        only: The designs to judge, if not those that the expansion adds or changes.
        vary: A number to try at several settings, such as `"my_card.price=2..16"` or `"income=4..8"`.

    The rest are as for `simulate`.
    """
    if games < 1:
        raise UsageError("It takes at least one game.")
    plan_for = partial(
        make_plan,
        games=games,
        players=players,
        seed=seed,
        bots=bots,
        native=native,
        max_moves=max_moves,
        start=start,
    )
    sweep = read_sweep(vary, pack) if vary else None
    named = [only] if isinstance(only, str) else list(only)
    if sweep and sweep.field and not named:
        named = [sweep.target]
    written = plan_for(pack)
    judged, designs = choose_designs(pack, written, named), designs_in(pack, written)
    varied, blanks = with_variants(pack, written.setup["modules"], [designs[name] for name in judged], sweep)
    plan = written if varied is pack else plan_for(varied)
    # Learnt without the variants, so that `simulate` and every other question about this pack share it.
    skill = with_skill(written, learn=learn, jobs=jobs, scheduler=scheduler, stages=stages).skill
    plan = replace(plan, skill=skill)

    study = _Study(plan, describe_subjects(pack, plan, judged, blanks), sweep, stages)
    interrupted = False
    try:
        with hire_crew(plan, jobs, scheduler) as crew:
            study.run(crew)
    except KeyboardInterrupt:
        interrupted = True
    catalog, modules = table_for(plan).engine.CATALOG, list(plan.setup["modules"])
    left_out = [catalog["designs"][design]["name"] for design in plan.setup["without"]]
    curve = {setting: study.round(setting) for setting in study.settings_begun}
    about = plan.name, catalog["name"], modules, plan.bots, seed
    return Balance(*about, study.round(None), sweep, curve, interrupted, left_out)


class _Study:
    """A setting of None stands for the pack as it is written."""

    def __init__(self, plan: Plan, subjects: Sequence[Subject], sweep: Sweep | None, stages: Stages) -> None:
        self._subjects, self._sweep, self._stages = subjects, sweep, stages
        self._settings = [None, *(sweep.settings if sweep else ())]
        self._looks = plan_looks(plan.games)
        self._intervals = len(self._looks) * len(subjects) * len(self._settings)
        self._evidence: dict[int | None, Evidence] = {None: Evidence()}
        self._settled: dict[tuple[int | None, str], Worth] = {}
        self._usual: dict[int | None, list[Ending]] = {}  # of games without the new designs
        # Leaving a design out would change the deal of a later start.
        can_leave_out = plan.opening is None and any(subject.is_newcomer for subject in subjects)
        self._usual_games = min(plan.games, FIRST_LOOK) if can_leave_out else 0
        table = table_for(plan)
        rules = table.engine.CATALOG["rules"]
        self._actions = [name for name, rule in rules.items() if rule["section"] == "actions"]
        self._yardstick = survey(table.engine, table.new_game, len(plan.bots)).yardstick

    @property
    def settings_begun(self) -> list[int]:
        return [setting for setting in self._evidence if setting is not None]

    def run(self, crew: Crew) -> None:
        for setting in self._settings:
            self._evidence[setting] = Evidence()
            for look in self._looks:
                if pending := [each for each in self._subjects if (setting, each.id) not in self._settled]:
                    self._play_until(look, setting, pending, crew)
                    self._check_margin(setting, pending, crew)
                    self._settle(setting, pending)

    def round(self, setting: int | None) -> Round:
        worths = {
            subject.id: self._settled.get((setting, subject.id)) or self._judge(subject, setting)
            for subject in self._subjects
        }
        return Round(worths, self._evidence[setting])

    def _check_margin(self, setting: int | None, subjects: Sequence[Subject], crew: Crew) -> None:
        """Strong designs make games swing, and so widen the margin. Games without them give the true one.

        Those are spared for as long as every design is flagged even so.
        """
        usual = self._usual_setting(setting)
        if not self._usual_games or usual in self._usual:
            return
        if all(self._judge(subject, setting).verdict in ("strong", "weak") for subject in subjects):
            return
        task = partial(play_without_newcomers, self._experiment(self._subjects, usual))
        endings, played = list[Ending](), 0
        for games, batch in crew.play(task, range(self._usual_games)):
            endings += batch
            played += len(games)
            self._stages("Playing without the new designs", played, self._usual_games)
        self._usual[usual] = sorted(endings) if 2 * len(endings) > played else []

    def _usual_setting(self, setting: int | None) -> int | None:
        """A figure of a design makes no difference to the games without it."""
        target = self._sweep.target if self._sweep else None
        if any(subject.is_newcomer and subject.id == target for subject in self._subjects):
            return None
        return setting

    def _experiment(self, subjects: Sequence[Subject], setting: int | None) -> Experiment:
        if self._sweep and setting is not None:
            return Experiment(subjects, self._yardstick, (self._sweep.module(setting),))
        return Experiment(subjects, self._yardstick)

    def _play_until(self, look: int, setting: int | None, subjects: Sequence[Subject], crew: Crew) -> None:
        """Every setting gets the same deals, which keeps the curve smooth."""
        stage, experiment = "Playing pairs", self._experiment(subjects, setting)
        if self._sweep and setting is not None:
            stage = f"Trying {self._sweep.name}={setting}"
        for _, batch in crew.play(
            partial(play_pairs, experiment), range(self._evidence[setting].games, look)
        ):
            self._evidence[setting] = self._evidence[setting].plus(batch)
            self._stages(stage, self._evidence[setting].games, look)

    def _settle(self, setting: int | None, subjects: Sequence[Subject]) -> None:
        for subject in subjects:
            worth = self._judge(subject, setting)
            # A point of a curve needs no precision of its own, since its neighbours bear it out.
            if worth.is_settled or (setting is not None and worth.verdict != "unknown"):
                self._settled[setting, subject.id] = worth

    def _judge(self, subject: Subject, setting: int | None) -> Worth:
        sweep = self._sweep
        if sweep and setting is not None and (sweep.target, sweep.field) == (subject.id, "count"):
            subject = replace(subject, copies=setting)
        usual = self._usual.get(self._usual_setting(setting), [])
        return judge_subject(subject, self._evidence[setting], usual, self._actions, self._intervals)
