"""The shape of `layout.json`: how the compiler laid one build out. Only the runtime reads it.

facts["routines"]["game"]  # {"function": "phase_game", "takes": []}
"""

from typing import Any, NotRequired, TypeAlias, TypedDict

from .answers import Change, Reason

# A type: its base and then its kinds or words, such as ["piece", "tile"]; or ["list", the type of an item].
Kind: TypeAlias = list[Any]


class Defaults(TypedDict):
    """What `new_game` does when it is given no modules."""

    modules: list[str]
    options: dict[str, Any]
    seats: dict[str, list[str]]


class Features(TypedDict):
    """What the game uses, so that it pays nothing for the rest."""

    pieces: bool
    secrets: bool
    positions: bool
    plain_pieces: bool  # two of one design can only differ by their zone
    lasting: list[int]  # the designs whose copies in play the rules look for
    twins: int  # how many pieces of one design a decision can tell apart


class DesignChanges(TypedDict, total=False):
    count: int
    starts_in: str
    back: str
    removed: bool


class RevisionFacts(TypedDict):
    needs: list[str]
    changes: DesignChanges


class DesignFacts(TypedDict):
    count: int
    starts_in: str
    back: str
    needs: NotRequired[list[str]]
    revisions: NotRequired[list[RevisionFacts]]
    removed: NotRequired[bool]  # once a revision has been applied


class ZoneFacts(TypedDict):
    needs: list[str]
    holds: list[str]
    capacity: int | None
    in_play: bool


class CounterFacts(TypedDict):
    attribute: str  # of the state
    needs: list[str]
    type: Kind
    by: Kind | None
    per_piece: bool
    start: Any
    min: int | None
    max: int | None
    built_in: NotRequired[str]  # what the language keeps it for, if the pack didn't declare it
    keys_need: NotRequired[dict[str, list[str]]]  # the modules of each key, for a counter with `by`


class OptionFacts(TypedDict):
    needs: list[str]
    type: Kind
    min: int | None
    max: int | None
    in_older_saves: NotRequired[Any]  # its value in a save that doesn't name it


class TableFacts(TypedDict):
    """What bears on play, and so on the fingerprint."""

    defaults: Defaults
    features: Features
    kinds: dict[str, list[str]]  # the lineage of each
    designs: list[DesignFacts]
    zones: dict[str, ZoneFacts]
    counters: dict[str, CounterFacts]
    options: dict[str, OptionFacts]
    fixes: dict[str, dict[str, Any]]  # the options that each module fixes


class RangeFacts(TypedDict):
    """A run of action numbers."""

    first: int
    verb: str
    label: str
    type: Kind | None  # of what is chosen


class RoutineFacts(TypedDict):
    function: str
    takes: list[Kind]


class ValueFacts(RoutineFacts):
    of_field: NotRequired[bool]  # it may be asked of a piece, as well as of a design
    uses: list[int]  # which the function takes, of the player, the parameters and a field's piece
    type: Kind


class FrameFacts(TypedDict):
    site: int
    locals: list[Kind]


class CallFacts(TypedDict):
    function: str
    takes: list[int]  # positions among the locals of the paused frame


class QuestionFacts(TypedDict):
    options: CallFacts
    seat: CallFacts | None  # whose board the cells are on, if not the mover's
    prompt: str
    about: dict[str, int]  # the position among the frame's locals of each earlier choice
    hides: NotRequired[str]  # from the others' logs: the `choice`, or the whole `answer`


class PendingFacts(TypedDict):
    """A statement with a duration or a delay."""

    rule: str
    when: str
    is_delay: bool
    kept: list[tuple[str, Kind]]  # the first values of each entry in its ledger, starting with the player
    hides: NotRequired[list[str]]  # those of them that only that player sees


# `pass` is a key, and no class can have an attribute of that name.
_Passing = TypedDict("_Passing", {"pass": int})


class CodeFacts(_Passing):
    """What the runtime must know of the generated functions."""

    format: int
    ranges: list[RangeFacts]
    values: dict[str, ValueFacts]
    routines: dict[str, RoutineFacts]
    frames: dict[str, FrameFacts]
    questions: dict[str, QuestionFacts]
    remarks: list[Change | Reason]  # what the traced rules cite, by number
    secret_remarks: list[int]  # those of tests that read what the mover can't see
    pending: NotRequired[dict[str, PendingFacts]]  # by ledger
    histories: NotRequired[list[str]]  # the ledgers of what has been done with pieces
    stays: NotRequired[list[str]]  # those whose entries have witnesses
    lines: dict[str, list[int]]  # for each file of rules, the site of each of its lines
    sites: list[tuple[str, str, int]]  # a rule, its file and a line


class Facts(TableFacts, CodeFacts):
    build: str
