"""What the table has to say when the rules have changed, or have gone wrong."""

from typing import Any

from rulewright.play.match import Stop
from rulewright.play.record import Record
from rulewright.runtime.protocols import State
from rulewright.studio.problems import Json

_OF_A_MOVE = ("step", "label", "problem", "reasons")


def replayed(record: Record) -> Json:
    return {"kind": "replayed", "steps": len(record.steps)}


def stopped(stop: Stop, record: Record, state: State) -> Json:
    is_move = isinstance(stop.step, str)
    labels = [move["label"] for move in state.why_not() if move["name"] == stop.step]
    return {
        "kind": "stopped",
        "number": stop.number,
        "steps": len(record.steps),
        "author": record.author(stop.number) if is_move else None,
        "step": stop.step if is_move else "an edit by hand",
        "label": labels[0] if labels else None,
        "problem": str(stop.problem),
        "reasons": stop.reasons,
    }


def unplayable(problem: str) -> Json:
    return {"kind": "unplayable", "problem": problem}


def fault(found: Any) -> Json:
    """Without the fault's moves and its save, which hold the secrets."""
    return {"kind": "fault"} | {part: getattr(found, part) for part in ("problem", "rule", "file", "line")}


def told_to(seat: int, notice: Json | None) -> Json | None:
    """A move's name may be a secret, so only the seat that made it is told."""
    if notice is None or notice.get("author") in (None, seat):
        return notice
    return {key: value for key, value in notice.items() if key not in _OF_A_MOVE}
