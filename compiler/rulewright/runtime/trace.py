"""What the traced rules record: which rules fire, the log, and the workings behind "why?" and "why not?"."""

from collections.abc import Callable
from copy import copy
from typing import TYPE_CHECKING, Any, TypeVar

from . import naming, phrases
from .facts import Kind
from .inquiry import Inquiry
from .knowledge import Fact
from .layout import Json
from .operations import NOTHING

if TYPE_CHECKING:
    from .state import BaseState
    from .table import Table

T = TypeVar("T")


class Trace:
    def __init__(self) -> None:
        self.fired: dict[str, int] = {}
        self.steps: list[Any] = []  # each move's name, or an edit
        self.sentences: list[tuple[str, ...]] = []  # each event, as each seat saw it
        self.causes: dict[int, tuple[str, ...]] = {}  # of some of those, as far as each seat may know
        self.actors: dict[str, int] = {}  # by a design's or a keyword's rule: the piece that last ran it
        self.counts: Json = {}  # the counters as the log last told them
        self.explained = ""  # the value that `why` is asking about
        self.changes: list[tuple[int, Any]] = []
        self.inquiry: Inquiry | None = None

    def copy(self) -> "Trace":
        """It has no log, unless it is given one by `continue_log`."""
        other = Trace()
        other.fired = self.fired.copy()
        return other

    def continue_log(self, earlier: "Trace") -> None:
        self.steps = earlier.steps.copy()
        self.sentences = earlier.sentences.copy()
        self.causes, self.actors = earlier.causes.copy(), earlier.actors.copy()
        self.counts = earlier.counts.copy()

    def watch(self, table: "Table") -> None:
        """Notes the counters as they stand."""
        for name, about in table.setup.layout.counters.items():
            self.counts[name] = copy(getattr(table, about["attribute"]))

    # Rules

    def fire(self, rule: str) -> None:
        self.fired[rule] = self.fired.get(rule, 0) + 1

    def using(self, rule: str, result: T) -> T:
        self.fire(rule)
        return result

    def exempts(self, rule: str, applies: bool) -> bool:
        if applies:
            self.fire(rule)
        return applies

    def step(self, value: str, remark: int, result: T) -> T:
        if value == self.explained:
            self.changes.append((remark, result))
        elif self.inquiry:
            self.inquiry.note_step(value, remark, result)
        return result

    # Heads

    @property
    def is_inquiring(self) -> bool:
        return self.inquiry is not None

    def consider(self, first: int, *things: Any) -> None:
        """Turns to an alternative as a whole, or to options of its choice."""
        if self.inquiry:
            for thing in things or (None,):
                self.inquiry.consider((first, thing))

    def passes(self, remark: int, rule: str, holds: bool) -> bool:
        """Whether to go on with this move. An inquiry notes each refusal, and presses on."""
        if rule and not holds:
            self.fire(rule)
        return self.inquiry.passes(remark, holds) if self.inquiry else holds

    def trying(self, choice: int) -> None:
        if self.inquiry:
            self.inquiry.try_option(choice)

    def pricing(self, remark: int) -> None:
        if self.inquiry:
            self.inquiry.start_pricing(remark)

    def keying(self, counter: str, key: T) -> T:
        if self.inquiry:
            self.inquiry.keys[counter] = key
        return key

    def charging(self, counter: str, amount: int) -> int:
        if self.inquiry:
            self.inquiry.charge(counter, amount)
        return amount

    def holding(self, counter: str, amount: int) -> int:
        if self.inquiry:
            self.inquiry.held = amount
        return amount

    def owing(self, counter: str, amount: int) -> int:
        if self.inquiry:
            self.inquiry.owe(counter, amount)
        return amount

    def forbade(self, remark: int) -> None:
        if self.inquiry:
            self.inquiry.forbidding.append(remark)

    def dead_end(self, remark: int, found: object = ()) -> None:
        if self.inquiry and not found:
            self.inquiry.dead_ends.setdefault(self.inquiry.move, remark)

    # The log

    def log(self, seat: int, length: int | None = None, causes: bool = False) -> list[str]:
        lines = [told[seat] for told in self.sentences[:length]]
        for number, cause in self.causes.items() if causes else ():
            if number < len(lines) and lines[number] and cause[seat]:
                lines[number] = f"{lines[number].removesuffix('.')}, because of {cause[seat]}."
        return [line for line in lines if line]

    def take_back(self, table: "Table", length: int) -> None:
        """Forgets the events of a rehearsal."""
        del self.sentences[length:]
        self.causes = {number: cause for number, cause in self.causes.items() if number < length}
        self.watch(table)

    def tell(self, table: "Table", sentence: Callable[[int], str]) -> None:
        """A seat whose sentence is empty hears nothing."""
        told = [sentence(seat) for seat in table.setup.players]
        self.sentences.append(tuple([each and phrases.capital(each) + "." for each in told]))

    def chose(self, state: "BaseState", action: int) -> None:
        self.steps.append(naming.names(state)[action])
        self.answered(state, state.question, action, state.options[action])

    def answered(self, state: "BaseState", question: str, action: int, chosen: Any) -> None:
        layout, mover = state.setup.layout, state.current_player
        hides = layout.facts["questions"][question].get("hides")

        def sentence(seat: int) -> str:
            if seat == mover or not hides or (hides == "choice" and layout.chooses_a_piece(action)):
                return f"seat {mover + 1} chooses: {naming.label(state, action, chosen, seat)}"
            if hides == "choice" and layout.range_of(action)["verb"]:
                return f"seat {mover + 1} chooses: {naming.label(state, action, None, seat)}"
            return f"seat {mover + 1} chooses in secret"

        self.tell(state, sentence)

    def sealed(self, table: "Table", player: int) -> None:
        self.tell(table, lambda _: f"seat {player + 1} has chosen in secret")

    def told(self, table: "Table", piece: int, fact: Fact, listener: int) -> None:
        def sentence(seat: int) -> str:
            what = phrases.name_with_place(table, piece, seat)
            if not fact.listeners >> seat & 1:
                return f"seat {listener + 1} is told something about {what}"
            known = phrases.name_possibilities(table, piece, fact.designs)
            return f"{phrases.name_listeners(listener)} is told that {what} is {known}"

        self.tell(table, sentence)

    def counter_shown(self, table: "Table", counter: str, owner: int, listener: int) -> None:
        about = table.setup.layout.counters[counter]
        held = getattr(table, about["attribute"])
        name = table.setup.layout.catalog["counters"][counter]["plural"]
        name, value = (
            (f"the {name}", held) if owner == NOTHING else (f"seat {owner + 1}'s {name}", held[owner])
        )

        def sentence(seat: int) -> str:
            seen = f"{phrases.name_listeners(listener)} sees {name}"
            if not table.can_read(counter, owner, seat):
                return seen
            return f"{seen}: {phrases.name_value(table, about['type'], value, seat)}"

        self.tell(table, sentence)

    def staged(self, table: "Table", edit: Json, name: str) -> None:
        self.steps.append(edit)
        self.tell(table, lambda _: f"the table is changed by hand: {name}")

    def began(self, table: "Table", phase: str, player: int = NOTHING) -> None:
        if not table.logged:
            return
        heading = phrases.capital(phase) + (":" if player == NOTHING else f", seat {player + 1}:")
        self.sentences.append((heading,) * len(table.setup.players))

    def picked(self, table: "Table", name: str, kind: Kind, value: Any) -> None:
        if table.logged:
            self.tell(
                table, lambda seat: f"chance picks the {name}: {phrases.name_value(table, kind, value, seat)}"
            )

    def rolled(self, table: "Table", die: int, word: int, number: int) -> None:
        if not table.logged:
            return
        shown = phrases.name_face(table, number, word)
        self.tell(table, lambda seat: f"{phrases.name_piece(table, die, seat)} rolls {shown}")
        for counter, value in (("face", number), ("symbol", word)):  # so that they aren't told again
            self.counts[counter] = copy(getattr(table, table.setup.layout.counters[counter]["attribute"]))
            self.counts[counter][die] = value

    def moved(self, table: "Table", piece: int, source: int) -> None:
        def sentence(seat: int) -> str:
            if source == NOTHING:
                verb = "is put in" if table.carrier(piece) == NOTHING else "is put on"
            elif source == table.place[piece]:
                verb = "moves within"
            else:
                verb = f"moves from {phrases.name_place(table, source, seat)} to"
            where = phrases.name_place(table, table.place[piece], seat) + phrases.name_position(table, piece)
            return f"{phrases.name_piece(table, piece, seat)} {verb} {where}"

        self.tell(table, sentence)

    def transformed(self, table: "Table", piece: int, before: int) -> None:
        def sentence(seat: int) -> str:
            if not table.seen[piece] >> seat & 1:
                return "a hidden piece is turned into another"
            return f"{phrases.name_design(table, before)} becomes {phrases.name_piece(table, piece, seat)}"

        self.tell(table, sentence)

    def shuffled(self, table: "Table", place: int) -> None:
        self.tell(table, lambda seat: f"{phrases.name_place(table, place, seat)} is shuffled")

    def refilled(self, table: "Table", zone: int, source: int) -> None:
        def sentence(seat: int) -> str:
            shuffled, refilled = (phrases.name_place(table, place, seat) for place in (source, zone))
            return f"{shuffled} is shuffled and refills {refilled}"

        self.tell(table, sentence)

    def shown(self, table: "Table", pieces: tuple[int, ...], player: int) -> None:
        def sentence(seat: int) -> str:
            names = [phrases.name_piece(table, piece, seat) for piece in pieces]
            if any(table.zone(piece) in table.setup.muddled for piece in pieces):
                names.sort()
            return f"{phrases.name_listeners(player)} sees {phrases.listed(names)}"

        if pieces:
            self.tell(table, sentence)

    def given(self, table: "Table", module: int, player: int) -> None:
        self.tell(
            table,
            lambda seat: f"seat {player + 1} gets {phrases.name_value(table, ['module'], module, seat)}",
        )

    def acting(self, rule: str, piece: int) -> None:
        self.actors[rule] = piece

    def counted(self, table: "Table", counter: str, rule: str = "") -> None:
        """Tells how a counter has changed since it was last told, and notes the rule that changed it."""
        if not table.logged:
            return
        first = len(self.sentences)
        self._tell_changes(table, counter)
        for number in range(first, len(self.sentences)):
            self.causes[number] = tuple([self._cause(table, rule, seat) for seat in table.setup.players])

    def _cause(self, table: "Table", rule: str, seat: int) -> str:
        about = table.setup.layout.catalog["rules"].get(rule)
        if about is None or about["section"] == "phases":  # which the log has for a heading
            return ""
        if about["section"] in ("rules", "actions", "procedures"):
            return f"“{phrases.capital(about['name'])}”"
        if rule not in self.actors:
            return ""
        piece = self.actors[rule]
        return about["name"] if table.seen[piece] >> seat & 1 else phrases.name_back(table, piece)

    def _tell_changes(self, table: "Table", counter: str) -> None:
        about = table.setup.layout.counters[counter]
        before, now = self.counts[counter], getattr(table, about["attribute"])
        self.counts[counter] = copy(now)
        if not isinstance(now, list):
            before, now = [before], [now]
        for subject, new in enumerate(now):
            old = before[subject] if subject < len(before) else about["start"]
            if about["by"] is None:
                self._tell_change(table, counter, subject, None, old, new)
            elif old is not new:
                for key, amount in new.items():
                    self._tell_change(
                        table, counter, subject, key, old[key] if isinstance(old, dict) else old, amount
                    )

    def _tell_change(self, table: "Table", counter: str, subject: int, key: Any, old: Any, new: Any) -> None:
        if old == new:
            return
        layout = table.setup.layout
        about, kind = layout.counters[counter], layout.counters[counter]["type"]

        def sentence(seat: int) -> str:
            if not table.can_read(
                counter, subject if layout.catalog["counters"][counter]["per"] else NOTHING, seat
            ):
                return ""
            if counter in layout.counters_of_dice:
                turned = phrases.name_piece(table, subject, seat)
                return f"{turned} is turned to {phrases.face_of(table, subject)}"
            name = layout.catalog["counters"][counter]["plural"]
            if about.get("built_in") == "out":
                return f"seat {subject + 1} is {'now' if new else 'no longer'} {name}"
            if about.get("built_in") == "reversed":
                return "the turn order is reversed"
            if about["by"] is not None:
                name += f" ({phrases.name_value(table, about['by'], key, seat)})"
            if about["per_piece"]:
                name += f" of {phrases.name_value(table, ['piece'], subject, seat)}"
            elif layout.catalog["counters"][counter]["per"]:
                name = f"seat {subject + 1}'s {name}"
            if kind == ["number"]:
                return f"{name}: {new - old:+}, now {new}"
            if kind == ["region"]:
                changes = (("plus", new & ~old), ("less", old & ~new))
                return f"{name}: " + ", ".join(
                    f"{how} {phrases.name_value(table, kind, c, seat)}" for how, c in changes if c
                )
            return f"{name}: now {phrases.name_value(table, kind, new, seat)}"

        self.tell(table, sentence)


UNTRACED = Trace()  # what fast states hold; nothing writes to it
