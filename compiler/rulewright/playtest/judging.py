"""How well each seat is doing, by the game's own `standing`."""

from rulewright.diagnostics import UsageError
from rulewright.runtime.catalog import Catalog, RuleEntry
from rulewright.runtime.protocols import State

BOT_BONUS = "bot_bonus"  # the value by which a pack steers bots: points that only they count
LEAD_SCALE = 8  # the lead, in points, that counts as half way to a sure win


def has_bonus(catalog: Catalog, state: State) -> bool:
    """Whether the pack steers the bots in this game."""
    if BOT_BONUS not in catalog["values"]:
        return False
    needs = next(rule["needs"] for name, rule in catalog["rules"].items() if _is_bonus(name, rule))
    if not set(needs).issubset(state.view(0)["modules"]):
        return False
    if catalog["values"][BOT_BONUS]["takes"] or type(state.value(BOT_BONUS)) is not int:
        raise UsageError(
            f"The value `{BOT_BONUS}` steers the bots, so it must be a number that takes nothing."
        )
    return True


def _is_bonus(name: str, rule: RuleEntry) -> bool:
    return rule["section"] == "values" and name.rpartition(".")[2] == BOT_BONUS


def rewards(state: State, is_steered: bool = False) -> list[float]:
    """From 0 to 1 for each seat: mostly who wins or leads, and a little by how much."""
    seats, teams = range(state.players), state.teams()
    standings = [state.value("standing", seat=seat) for seat in seats]
    leads = [0.0] * state.players
    for team in teams:
        lead = _lead_of(standings, team)
        for seat in team:
            leads[seat] = lead
    if is_steered:
        bonuses = [state.value(BOT_BONUS, seat=seat) for seat in seats]
        # Not against the rivals' bonuses: it says what a bot should want, and not what it should spoil.
        leads = [lead + bonus for lead, bonus in zip(leads, bonuses, strict=True)]
    margins = [0.5 + 0.5 * lead / (abs(lead) + LEAD_SCALE) for lead in leads]
    if not state.is_terminal:
        return margins
    winners, earned = state.winners(), [0.2 * margin for margin in margins]
    sharing = [team for team in teams if team[0] in winners]
    for seat in winners:
        earned[seat] += 0.8 * (1 / len(sharing))
    return earned


def winning_teams(state: State) -> list[list[int]]:
    """Two or more are a tie. Where there are no teams, each seat is one."""
    winners = state.winners()
    return [team for team in state.teams() if team[0] in winners]


def _lead_of(standings: list[list[int]], team: list[int]) -> float:
    """The gap from the team's best to the best rival, on the first count that differs."""
    own, rival = standings[team[0]], None
    for seat, standing in enumerate(standings):
        if seat in team:
            if standing > own:
                own = standing
        elif rival is None or standing > rival:
            rival = standing
    for ours, theirs in zip(own, [0] * len(own) if rival is None else rival, strict=False):
        if ours != theirs:
            return ours - theirs
    return 0
