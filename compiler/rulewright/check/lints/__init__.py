"""What only shows in the whole game: circles, dead ends, given-away secrets, and what can never happen."""

from rulewright.check.lints.declared import find_slow_values, run_checks
from rulewright.check.lints.hazards import find_hazards
from rulewright.check.lints.secrets import Leaks, cards_that_matter, find_leaks
from rulewright.check.lints.survey import Survey
from rulewright.check.lints.twins import find_doubtful_words, find_twins
from rulewright.check.lints.warnings import find_warnings
from rulewright.check.names import Names
from rulewright.diagnostics import Report, Span
from rulewright.link.linked import Draft, Linked
from rulewright.model.game import Game
from rulewright.model.types import Base


def check_whole_game(
    names: Names, game: Game, linked: Linked, for_the_table: frozenset[str]
) -> frozenset[Span]:
    """Gives the tests in heads that read what the chooser can't see."""
    report, survey = names.report, Survey(game)
    for error in find_hazards(names, game, survey, for_the_table):
        error.add_to(report)
    for zone in (zone for draft in linked.drafts for zone in (*draft.gives_away, draft.fills) if zone):
        report.names.use("zones", zone.text, zone)
        if zone.text not in game.nouns.zones:
            names.unknown("zone", zone, game.nouns.zones).add_to(report)
    for draft in (draft for draft in linked.drafts if draft.fills):
        _check_whose_zone_is_filled(draft, game, report)
    leaks = _find_or_recall_leaks(names, game, survey, linked)
    for error in leaks.errors:
        error.add_to(report)
    for warning in leaks.warnings:
        warning.add_to(report, "warning")
    # After a mistake, a name may look unused, or a count come out short, only for want of a dropped line.
    if not report.failed:
        for error in (*find_twins(names, survey), *find_slow_values(names, game, survey)):
            error.add_to(report)
    if not report.failed:
        run_checks(names, game)
    if not report.failed:
        warnings = [*find_warnings(names, game, survey, for_the_table), *find_doubtful_words(names, survey)]
        for warning in warnings:
            warning.add_to(report, "warning")
    return leaks.secret_tests


def _find_or_recall_leaks(names: Names, game: Game, survey: Survey, linked: Linked) -> Leaks:
    if names.report.failed:
        names.steps.hold("leaks")
        return Leaks()
    return names.steps.run(
        "leaks",
        names.steps.are_kept and (names.givens, cards_that_matter(game, survey)),
        names.report,
        lambda: find_leaks(game, survey, linked.drafts),
        keep_if=lambda leaks: not (leaks.errors or leaks.warnings),
    )


def _check_whose_zone_is_filled(draft: Draft, game: Game, report: Report) -> None:
    assert draft.fills
    zone = game.nouns.zones.get(draft.fills.text)
    if zone and zone.per_player and any(type.base is Base.PLAYER for _, type in draft.takes):
        message = f"This procedure names a player, so it isn't clear whose `{zone.id}` it fills."
        hint = "Write it for the player who acts, and use its phrase under `as opponent:`."
        report.error("no-player", message, draft.fills, hint)
