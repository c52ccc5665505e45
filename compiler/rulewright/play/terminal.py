"""The conversation of `rulewright play`."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from rich.columns import Columns
from rich.console import Console
from rich.table import Table
from rich.text import Text

from rulewright.diagnostics.render import visible, with_moves
from rulewright.output import SAVE, check_file, portable_name, write_file
from rulewright.play import questions
from rulewright.play.match import Match
from rulewright.play.news import condense_log
from rulewright.play.results import name_winners
from rulewright.play.secrets import know_the_same
from rulewright.play.table import TablePicture
from rulewright.play.typed import having_words
from rulewright.runtime.answers import Choice

HELP = """\
A move: its number, or enough words of its name to tell it from the others.
  moves          all the legal moves
  why [WORDS]    why a move isn't offered, or how a number comes about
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
    def __init__(self, match: Match, console: Console, read: Callable[[str], str] = input) -> None:
        self.catalog = match.engine.CATALOG
        self.match = match
        self.console = console
        self._read = read
        self._told: dict[int, int] = {}  # how much of its log each seat has seen
        self._viewer = 0
        self._drawn: object = None  # the table as it was last drawn

    def run(self) -> None:
        """Plays until the game ends, or the person quits or the input does."""
        with suppress(EOFError):
            self._guarded(self.match.advance)
            self._viewer = self.match.viewer  # nobody has to pass the keyboard to the first to move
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
                "log": lambda _: self._tell(condense_log(before.log(self.match.viewer))),
                "why": lambda words: self._tell(questions.answer_why(self.match, words)),
                "card": lambda words: self._tell(questions.look_up_card(self.match, words)),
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
        if self.console.is_terminal and not know_the_same(state, self._viewer, seat):
            self.console.clear()
            self._read(f"Pass to seat {seat + 1}, and press Enter. ")
        self._viewer = seat
        picture = self._picture()
        self.console.rule(Text(self.catalog["rules"].get(picture.view["phase"], self.catalog)["name"]))
        self._tell_news(seat)
        if (drawn := self.console.render_lines(picture)) != self._drawn:
            self.console.print(picture)
        self._drawn = drawn
        if picture.view["decision"]:
            self._ask(picture)

    def _tell_news(self, seat: int) -> None:
        log = self.match.state.log(seat)
        news = condense_log(log[self._told.get(seat, 0) :])
        self._told[seat] = len(log)
        told = news
        if len(news) > MOST_TOLD:
            told = ["(Type log for the rest.)", *news[-MOST_TOLD:]]
        self._tell(told, "dim")
        self._remind(news)

    def _ask(self, picture: TablePicture) -> None:
        if (occasion := self.match.occasion()) and (details := picture.details(occasion["design"])):
            self._say(f"{picture.name(occasion['design'])}: {details}")
        decision = picture.view["decision"]
        so_far = ", ".join(
            picture.words(each) for each in decision["about"].values() if not isinstance(each, int)
        )
        prompt = decision["prompt"] + (f" ({so_far})" if so_far else "")
        self._say(f"Seat {self._viewer + 1}. {prompt}, or type help:", "bold")
        self._list(self.match.state.choices(), MOST_LISTED)

    def _remind(self, news: list[str]) -> None:
        """The engine does nothing for a card that only has a text, so the people must hear what it says."""
        for design in self.catalog["designs"].values():
            if not design["encoded"] and any(line.startswith(f"{design['name']} ") for line in news):
                self._say(f"{design['name']} has no effect yet. It reads: {design['text']}", "yellow")

    def _picture(self) -> TablePicture:
        view = self.match.state.view(self.match.viewer)
        return TablePicture(self.catalog, view, self.match.state.choices() if view["decision"] else [])

    def _list(self, choices: list[Choice], most: int) -> None:
        numbers = _number_choices(self.match.state.choices())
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

    def _details(self, choices: list[Choice]) -> list[str]:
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
        numbers = _number_choices(choices)
        numbered = [choice for choice in choices if numbers.get(choice["action"]) == line]
        found = numbered or [c for c in choices if c["name"] == line] or having_words(line, choices)
        if len(found) == 1:
            self._guarded(lambda: self.match.play(found[0]["action"]))
        elif found:
            self._say("Which of these?")
            self._list(found, MOST_LISTED)
        else:
            self._tell(
                questions.list_refusals(self.match, line) or ["That isn't a legal move. Type moves, or help."]
            )

    def _undo(self, _: str) -> None:
        if not self.match.can_undo:
            self._say("There is nothing to take back.")
        self.match.undo()

    def _save(self, name: str) -> None:
        path = Path(name or portable_name(f"{self.catalog['id']}.json"))
        try:
            path = Path(os.path.expanduser(path))  # noqa: PTH111 (Path's raises for a name such as ~draft)
            check_file(path, SAVE)
            if path.exists() and not self._read(
                f"{path} exists. Replace it? (y/n) "
            ).strip().lower().startswith("y"):
                return
            write_file(path, self.match.state.save(), SAVE)
        except OSError as error:
            self._say(str(error), "red")
        else:
            self._say(f"Saved in {path}.")

    def _guarded(self, step: Callable[[], None]) -> None:
        try:
            step()
        except self.match.engine.RuleFault as fault:
            if not self.match.people:
                raise
            self._say(f"The rules have a fault: {with_moves(fault)}", "red")

    def _say_result(self) -> None:
        state = self.match.state
        self._say("Scores: " + ", ".join(f"seat {n} has {s}" for n, s in enumerate(state.scores(), 1)) + ".")
        view = state.view(self.match.viewer)
        self._say(f"{name_winners(view)}.", "bold")
        if "cause" in view:
            self._say(f"Decided by: {self.catalog['rules'][view['cause']]['name']}.")
        if self.match.people:
            self._say("You can still undo or save, or else quit.", "dim")

    def _say(self, text: str, style: str = "") -> None:
        if text:
            self.console.print(Text(visible(text), style))

    def _tell(self, lines: list[str], style: str = "") -> None:
        self._say("\n".join(lines), style)


def _number_choices(choices: list[Choice]) -> dict[int, str]:
    """What to type for each action. Where the options are numbers, those are their own names."""
    if any(choice["name"].isdecimal() for choice in choices):
        return {}
    return {choice["action"]: str(number) for number, choice in enumerate(choices, 1)}
