"""The answers to `why` and `card` in the terminal, line by line."""

from collections.abc import Iterator
from typing import Any

from rulewright.diagnostics import did_you_mean
from rulewright.play import secrets
from rulewright.play.match import Json, Match
from rulewright.play.table import TablePicture
from rulewright.play.typed import as_named, having_words
from rulewright.runtime.answers import Step

MOST_ANSWERED = 36
_REGIONS = ("region", "cell", "placement")


def look_up_card(match: Match, typed: str) -> list[str]:
    picture = _picture_of(match)
    found = having_words(typed, as_named(match.engine.CATALOG["designs"]))[:MOST_ANSWERED]
    told = [": ".join(filter(None, (each["label"], picture.details(each["name"])))) for each in found]
    return told or ["Nothing has that name."]


def answer_why(match: Match, typed: str) -> list[str]:
    """A value's id with its arguments, or else words of a refused move, or else of a value's name."""
    values = match.engine.CATALOG["values"]
    name, *arguments = typed.split() or [""]
    if name in values:
        return _show_workings(match, name, arguments)
    if refused := list_refusals(match, typed):
        return refused
    found = having_words(typed, as_named(values)) if typed else []
    if len(found) == 1:
        return _show_workings(match, found[0]["name"], [])
    if found:
        return [
            "Which of these?",
            *(f"  {_usage_of(each['name'], values)}" for each in found[:MOST_ANSWERED]),
        ]
    if not typed:
        return ["No move was refused here. To ask about a number, add its name, as in: why score"]
    return [f"No refused move and no value has those words. {did_you_mean(name, values)}".rstrip()]


def list_refusals(match: Match, typed: str) -> list[str]:
    """The moves with these words that aren't offered, each set of reasons once."""
    labels: dict[tuple[str, ...], list[str]] = {}
    for move in having_words(typed, match.state.why_not()):
        weighty = [reason for reason in move["reasons"] if reason.get("weight") != "incidental"]
        reasons = tuple(f"  {r['text']} ({r['file']}:{r['line']})" for r in weighty)
        labels.setdefault(reasons, []).append(move["label"])
    lines = []
    for reasons, moves in list(labels.items())[:MOST_ANSWERED]:
        rest = f"; and {len(moves) - 6} more" if len(moves) > 6 else ""
        lines += [f"Not offered: {'; '.join(moves[:6])}{rest}", *reasons]
    return lines


def _show_workings(match: Match, name: str, words: list[str]) -> list[str]:
    values, seat = match.engine.CATALOG["values"], match.viewer
    try:
        types = values[name]["takes"].values()
        if len(types) == 1 and words[1:2] == ["in"]:  # a piece, as in `giant in board of seat 2`
            words = [" ".join(words)]
        arguments = [_parse_argument(word, type) for word, type in zip(words, types, strict=True)]
    except ValueError:
        return [f"Type: {_usage_of(name, values)}"]
    try:
        steps = secrets.explain_value(match.state, seat, name, arguments, seat)["steps"]
    except (ValueError, match.engine.RuleFault) as error:
        return [str(error)]
    return list(_tell_steps(steps, _picture_of(match)))


def _tell_steps(steps: list[Step], picture: TablePicture) -> Iterator[str]:
    for step in steps:
        module = f" of {picture.catalog['modules'][step['module']]['name']}" if step["module"] else ""
        rule = picture.catalog["rules"].get(step["rule"], {"name": step["rule"]})["name"]
        result, change = picture.words(step["result"]), step["change"].replace("_", " ")
        yield f"{result:>5}  {change}: {rule}{module} ({step['file']}:{step['line']})"


def _usage_of(name: str, values: Json) -> str:
    takes = values[name]["takes"]
    cells = " (cells go like c4,c5)" if any(type in _REGIONS for type in takes.values()) else ""
    return " ".join(["why", name, *map(str.upper, takes)]) + cells


def _parse_argument(word: str, type: str) -> Any:
    if type in ("number", "player"):
        return int(word) - (type == "player")
    if type == "truth":
        return word.casefold() in ("yes", "true")
    return word.split(",") if type in _REGIONS else word


def _picture_of(match: Match) -> TablePicture:
    return TablePicture(match.engine.CATALOG, match.state.view(match.viewer), [])
