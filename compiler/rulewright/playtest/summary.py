"""A playtest in a few lines, or as JSON."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from rulewright.diagnostics.render import counted
from rulewright.playtest.estimates import mean
from rulewright.playtest.findings import (
    about_the_endings,
    about_the_unfired,
    about_the_wins,
    find_shifts,
    find_standouts,
    shown,
)
from rulewright.playtest.results import Results

MOST_LISTED = 8


def as_json(results: Results, old: Results | None = None) -> dict[str, Any]:
    found = results.as_json() | {"standouts": [asdict(standout) for standout in find_standouts(results)]}
    if old:
        found |= {"moved": [shift.as_json() for shift in find_shifts(old, results)], "old": old.as_json()}
    return found


def summary(results: Results, old: Results | None = None) -> Iterator[str]:
    tally, catalog = results.tally, results.catalog
    stopped = ", stopped early" if results.interrupted else ""
    yield f"{catalog['name']}: {counted(tally.games, 'game')}{stopped}, with 95% intervals.\n"
    rows = [("Seat", "Bot", "Wins", "Share of wins", "Score")]
    for seat, bot in enumerate(results.bots):
        figures = (
            shown(figure, interval=True) for figure in (results.win_rate(seat), mean(results.scores(seat)))
        )
        rows.append((str(seat + 1), bot, str(results.wins[seat]), next(figures), next(figures)))
    yield from aligned(rows)
    yield f"\n{about_the_wins(results)} Decisions in a game: {shown(results.length, interval=True)}."
    if tally.truncated:
        yield f"Not counted, for going on too long: {counted(tally.truncated, 'game')}. See --max-moves."
    yield from listed("How the games ended", about_the_endings(results))
    faults = list(dict.fromkeys(fault.message for fault in tally.faults))
    yield from listed(f"Faults in the rules, in {counted(tally.faulted, 'game')}", faults)
    if old:
        yield from listed(
            "What moved", [s.text for s in find_shifts(old, results)] or ["Nothing, beyond noise."]
        )
    yield from listed("What stands out", [standout.text for standout in find_standouts(results)])
    yield from listed("Rules that never fired", results.never_fired)
    if results.never_fired:
        yield f"  {about_the_unfired(results)}"
    yield from listed(
        "Left out, as they have no effect yet", [catalog["designs"][d]["name"] for d in results.left_out]
    )
    if results.usages:
        yield "\nOnly a large gap in wins shows here. `rulewright balance` says what a card is worth."


def aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ("  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def listed(title: str, items: list[str]) -> Iterator[str]:
    if items:
        yield f"\n{title}:"
    yield from (f"  {item}" for item in items[:MOST_LISTED])
    if len(items) > MOST_LISTED:
        yield f"  and {len(items) - MOST_LISTED} more, which --report FILE.html lists."
