"""The conversation of `rulewright play`."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from rich.columns import Columns
from rich.console import Console
from rich.table import Table
from rich.text import Text

from rulewright.diagnostics import did_you_mean
from rulewright.diagnostics.render import visible, with_moves
from rulewright.output import write_file
from rulewright.play.boards import Json
from rulewright.play.match import Match
from rulewright.play.news import condensed
from rulewright.play.table import TablePicture

HELP = """\
A move: its number, or enough words of its name to tell it from the others.
  moves          all the legal moves
  why [WORDS]    why a move isn't offered, or how a value comes about: why cost school
  card WORDS     what a card or tile does
  table          draw the table again
  log            all that has happened
  undo           take back your last move
  save [FILE]    save the game, to go on with: rulewright play FILE
  quit"""
MOST_LISTED = 36
MOST_DETAILED = 20
MOST_TOLD = 50


class Terminal:
    def __init__(
        self, engine: Any, match: Match, console: Console, read: Callable[[str], str] = input
    ) -> None:
        self.engine = engine
        self.catalog = engine.CATALOG
        self.match = match
        self.console = console
        self._read = read
        self._told: dict[int, int] = {}  # how much of its log each seat has seen
        self._viewer: int | None = None
        self._drawn: object = None  # the table as it was last drawn

    def run(self) -> None:
        """Plays until the game ends, or the person quits or the input does."""
        with suppress(EOFError):
            self._guarded(self.match.advance)
            while True:
                self._show()
                if self.match.state.is_terminal:
                    self._say_result()
                    if not self.match.people:
                        return
                if not self._converse():
                    return

    def _converse(self) -> bool:
        """Answers until the table changes. False to leave."""
        before = self.match.state
        while self.match.state is before:
            word, _, rest = (line := self._read("> ").strip()).partition(" ")
            commands: dict[str, Callable[[str], None]] = {
                "help": lambda _: self._say(HELP),
                "moves": lambda _: self._list(before.choices(), len(before.choices())),
                "table": lambda _: self.console.print(self._picture()),
                "log": lambda _: self._say("\n".join(condensed(before.log(self.match.viewer)))),
                "why": self._why,
                "card": self._card,
                "undo": self._undo,
                "save": self._save,
            }
            is_move = any(choice["name"] == line for choice in before.choices())
            if word in ("quit", "exit") and not is_move:
                return False
            if word in commands and not is_move:
                commands[word](rest.strip())
            elif line:
                self._move(line)
        return True

    def _show(self) -> None:
        state, seat = self.match.state, self.match.viewer
        has_secrets = any(zone["visible"] == "owner" for zone in self.catalog["zones"].values())
        if self._viewer not in (None, seat) and has_secrets and self.console.is_terminal:
            self.console.clear()
            self._read(f"Pass to seat {seat + 1}, and press Enter. ")
        self._viewer = seat
        log, view = state.log(seat), state.view(seat)
        self.console.rule(Text(self.catalog["rules"].get(view["phase"], self.catalog)["name"]))
        news = condensed(log[self._told.get(seat, 0) :])
        self._say(
            "\n".join(["(Type log for the rest.)"] * (len(news) > MOST_TOLD) + news[-MOST_TOLD:]), "dim"
        )
        self._told[seat] = len(log)
        self._remind(news)
        picture = self._picture()
        if (drawn := self.console.render_lines(picture)) != self._drawn:
            self.console.print(picture)
        self._drawn = drawn
        if view["decision"]:
            so_far = ", ".join(
                picture.words(value)
                for value in view["decision"]["about"].values()
                if not isinstance(value, int)
            )
            prompt = view["decision"]["prompt"] + (f" ({so_far})" if so_far else "")
            self._say(f"Seat {seat + 1}. {prompt}, or type help:", "bold")
            self._list(state.choices(), MOST_LISTED)

    def _remind(self, news: list[str]) -> None:
        """The engine does nothing for a card that only has a text, so the people must hear what it says."""
        for design in self.catalog["designs"].values():
            if not design["encoded"] and any(line.startswith(f"{design['name']} ") for line in news):
                self._say(f"{design['name']} has no effect yet. It reads: {design['text']}", "yellow")

    def _picture(self) -> TablePicture:
        view = self.match.state.view(self.match.viewer)
        return TablePicture(self.catalog, view, self.match.state.choices() if view["decision"] else [])

    def _list(self, choices: list[Json], most: int, among: list[Json] | None = None) -> None:
        numbers = {choice["action"]: n for n, choice in enumerate(among or choices, 1)}
        if any(choice["name"].isdecimal() for choice in choices):  # the numbers are their own names
            numbers = {}
        items = [
            Text(f"{numbers.get(c['action'], ''):>3} ", "cyan").append(visible(c["label"]), "default")
            for c in choices[:most]
        ]
        details = self._details(choices) if len(choices) <= MOST_DETAILED else []
        if any(details):
            rows = Table.grid(padding=(0, 2))
            for item, detail in zip(items, details, strict=True):
                rows.add_row(item, Text(visible(detail), "dim"))
            self.console.print(rows)
        else:
            self.console.print(Columns(items, equal=True, column_first=True))
        if len(choices) > most:
            self._say(f"and {len(choices) - most} more. Type some of their words, such as cells, or: moves")

    def _details(self, choices: list[Json]) -> list[str]:
        """What is printed on each choice's card or tile, once, unless the table already says."""
        picture, designs = self._picture(), [choice.get("design") for choice in choices]
        return [
            picture.details(design)
            if design and design not in designs[:index] and not picture.spells_out(design)
            else ""
            for index, design in enumerate(designs)
        ]

    def _move(self, line: str) -> None:
        choices = self.match.state.choices()
        found = [c for c in choices if c["name"] == line] or _having(line, choices)
        if (
            line.isdecimal()
            and 1 <= int(line) <= len(choices)
            and not any(c["name"].isdecimal() for c in choices)
        ):
            found = [choices[int(line) - 1]]
        if len(found) == 1:
            self._guarded(lambda: self.match.play(found[0]["action"]))
        elif found:
            self._say("Which of these?")
            self._list(found, MOST_LISTED, choices)
        elif refused := _having(line, self.match.state.why_not()):
            self._say_refusals(refused)
        else:
            self._say("That isn't a legal move. Type moves, or help.")

    def _why(self, words: str) -> None:
        name, *arguments = words.split() or [""]
        if name in self.catalog["values"]:
            self._why_value(name, arguments)
        elif refused := _having(words, self.match.state.why_not()):
            self._say_refusals(refused)
        else:
            hint = did_you_mean(name, self.catalog["values"]) if name else ""
            self._say(f"No such move was refused here. {hint}")

    def _why_value(self, name: str, words: list[str]) -> None:
        takes = self.catalog["values"][name]["takes"]
        seat = self.match.viewer
        try:
            arguments = [_argument(word, type) for word, type in zip(words, takes.values(), strict=True)]
        except ValueError:
            self._say(f"Type: why {name} {' '.join(takes).upper()}")
            return
        sample = self.match.state.resample(seat, 0)  # so that the answer can't give a secret away
        picture = TablePicture(self.catalog, sample.view(seat), [])
        try:
            steps = sample.why(name, *arguments, seat=seat)["steps"]
        except (ValueError, self.engine.RuleFault) as error:
            self._say(str(error))
            return
        for step in steps:
            module = f" of {self.catalog['modules'][step['module']]['name']}" if step["module"] else ""
            rule = self.catalog["rules"].get(step["rule"], {"name": step["rule"]})["name"]
            result, change = picture.words(step["result"]), step["change"].replace("_", " ")
            self._say(f"{result:>5}  {change}: {rule}{module} ({step['file']}:{step['line']})")

    def _say_refusals(self, refused: list[Json]) -> None:
        for move in refused[:MOST_LISTED]:
            self._say(f"{move['label']} isn't offered:", "bold")
            for reason in move["reasons"]:
                self._say(f"  {reason['text']} ({reason['file']}:{reason['line']})")

    def _card(self, words: str) -> None:
        picture = self._picture()
        designs: list[Json] = [
            {"name": name, "label": design["name"]} for name, design in self.catalog["designs"].items()
        ]
        found = (f"{d['label']}: {picture.details(d['name'])}" for d in _having(words, designs)[:MOST_LISTED])
        self._say("\n".join(found) or "Nothing has that name.")

    def _undo(self, _: str) -> None:
        if not self.match.can_undo:
            self._say("There is nothing to take back.")
        self.match.undo()

    def _save(self, name: str) -> None:
        path = Path(name or f"{self.catalog['id']}.json").expanduser()
        try:
            if path.exists() and self._read(f"{path} exists. Replace it? (y/n) ").strip().lower() not in (
                "y",
                "yes",
            ):
                return
            write_file(path, self.match.state.save())
        except OSError as error:
            self._say(str(error), "red")
        else:
            self._say(f"Saved in {path}.")

    def _guarded(self, step: Callable[[], None]) -> None:
        try:
            step()
        except self.engine.RuleFault as fault:
            if not self.match.people:
                raise
            self._say(f"The rules have a fault: {with_moves(fault)}", "red")

    def _say_result(self) -> None:
        state = self.match.state
        self._say("Scores: " + ", ".join(f"seat {n} has {s}" for n, s in enumerate(state.scores(), 1)) + ".")
        seats = [str(seat + 1) for seat in state.winners()]
        self._say(
            f"Seat {seats[0]} wins." if len(seats) == 1 else f"Seats {' and '.join(seats)} tie.", "bold"
        )
        if self.match.people:
            self._say("You can still undo or save, or else quit.", "dim")

    def _say(self, text: str, style: str = "") -> None:
        if text:
            self.console.print(Text(visible(text), style))


def _having(typed: str, moves: list[Json]) -> list[Json]:
    """The moves that have all the typed words; if some have no others, only those."""
    wanted = _words(typed)
    found = [move for move in moves if wanted <= _words(move["name"]) | _words(move["label"])]
    return [move for move in found if wanted in (_words(move["name"]), _words(move["label"]))] or found


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.casefold()))


def _argument(word: str, type: str) -> Any:
    if type in ("number", "player"):
        return int(word) - (type == "player")
    return word.split(",") if type in ("region", "cell", "placement") else word
