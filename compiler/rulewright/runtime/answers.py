"""The shapes of what a state says about itself: views, choices and reasons. All are ready for JSON.

state.view(0)["seats"][1]["zones"]["hand"]  # [{"back": "card"}, {"back": "card"}]
"""

from typing import Any, Literal, NotRequired, TypedDict


class PieceView(TypedDict, total=False):
    """A piece has a `design` if the seat has seen it, and a `back` if not."""

    design: str
    back: str
    could_be: list[str]  # the designs that fit what the seat was told of it, if it was told anything
    told: str  # the same in words
    cells: list[str]
    spot: int
    counters: dict[str, Any]
    holds: list["PieceView"]


class SeatView(TypedDict):
    modules: list[str]
    counters: dict[str, Any]
    zones: dict[str, list[PieceView]]


class MarkView(TypedDict):
    counter: str
    seat: int | None
    cells: list[str]


class BoardView(TypedDict):
    board: str
    zone: str | None
    seat: int | None
    marks: list[MarkView]


class DecisionView(TypedDict):
    prompt: str
    seat: int  # whose board a choice of cells is on
    about: dict[str, Any]  # what has been chosen so far
    secret: NotRequired[bool]  # true if the other seats don't get to see the answer, or not yet


class PendingView(TypedDict):
    """Something that lasts a while, or that waits for its moment."""

    rule: str
    seat: int
    when: str  # as the rule words it: `this turn`, `at the start of your next turn`
    is_delay: bool
    about: dict[str, Any]  # the names that it remembers
    players: NotRequired[list[str]]  # those of the names that stand for seats


class View(TypedDict):
    """All that one seat may know of the table."""

    seat: int
    players: int
    modules: list[str]
    options: dict[str, Any]
    current_player: int | None
    phase: str | None
    counters: dict[str, Any]
    zones: dict[str, list[PieceView]]
    seats: list[SeatView]
    boards: list[BoardView]
    decision: DecisionView | None
    scores: list[int] | None
    winners: list[int] | None
    pending: NotRequired[list[PendingView]]  # oldest first, if there are any
    teams: NotRequired[list[list[int]]]  # once a game that has teams is over
    cause: NotRequired[str]  # the rule that decided the game, if one did


class Choice(TypedDict):
    """A legal action, with whichever details its option has."""

    action: int
    name: str
    label: str
    verb: str | None
    design: NotRequired[str]
    zone: NotRequired[str]
    seat: NotRequired[int]
    cells: NotRequired[list[str]]
    spot: NotRequired[int]
    value: NotRequired[Any]


class Change(TypedDict):
    """A line of the rules that sets or modifies a value."""

    rule: str
    module: str | None
    change: str
    file: str
    line: int


class Step(Change):
    result: Any  # the value once this change is made


class Explanation(TypedDict):
    value: Any
    steps: list[Step]


class Reason(TypedDict):
    rule: str
    text: str
    file: str
    line: int
    # For a move that leads to further choices. A partial reason rules out some of them, and other reasons
    # the rest. An incidental one only rules out those that would be refused without it.
    weight: NotRequired[Literal["partial", "incidental"]]


class Price(TypedDict):
    """What a move takes from one counter. The figures differ if it depends on a further choice."""

    counter: str
    least: int
    most: int
    text: str


class Refusal(TypedDict):
    """A move that was considered and refused."""

    name: str
    label: str
    reasons: list[Reason]
