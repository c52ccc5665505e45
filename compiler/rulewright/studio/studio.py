"""What each of the page's requests does."""

from collections.abc import Callable

from rulewright.diagnostics import UsageError
from rulewright.diagnostics.render import short_path
from rulewright.studio.edition import Edition
from rulewright.studio.judging import Trial
from rulewright.studio.kit import build_kit
from rulewright.studio.opening import open_file
from rulewright.studio.printing import Tray
from rulewright.studio.problems import Json
from rulewright.studio.project import Project
from rulewright.studio.recording import record_scenario
from rulewright.studio.requests import Fields
from rulewright.studio.table import Table, new_save, saved_occupants

Answer = Callable[[Fields], Json]
Edit = Callable[[Table, Fields], None]


class Studio:
    def __init__(self, project: Project) -> None:
        self.project = project
        self._table: Table | None = None
        self._trial: Trial | None = None
        self.tray = Tray()

    def queries(self) -> dict[str, Answer]:
        """By their paths under /api. They change nothing."""
        return {
            "gallery": self._answer_gallery,
            "proof": lambda given: self.edition(given).proofread(),
            "balance": lambda _: self._trial_shown(),
            "table": lambda _: self._show_table(),
            "table/kit": lambda _: build_kit(dict(self.table.build.engine.CATALOG), self.table.narrator),
            "table/faces": lambda given: self.table.edition.faces([given.required("design", str)]),
            "table/why-not": lambda _: {"refused": self.table.why_not()},
        }

    def commands(self) -> dict[str, Answer]:
        return {
            "open": self._open_place,
            "print": lambda given: self.tray.print(self.edition(given), given),
            "balance/start": self._start_trial,
            "balance/stop": self._stop_trial,
            "table/start": self._start_game,
            "table/move": self._step(lambda table, given: table.move(given.required("action", int))),
            "table/play-on": self._step(lambda table, _: table.play_on()),
            "table/sit-down": self._step(lambda table, _: table.sit_down()),
            "table/stage": self._edit(lambda table, given: table.stage(given.required("edit", dict))),
            "table/configure": self._edit(lambda table, given: table.configure(_read_settings(given))),
            "table/undo": self._edit(lambda table, _: table.undo()),
            "table/save": lambda _: {"save": self.table.save()},
            "table/scenario": self._record_scenario,
            "table/why": self._answer_why,
            "table/why-not-there": lambda given: {"reasons": self.table.why_not_on(given.texts("cells"))},
        }

    @property
    def table(self) -> Table:
        if self._table is None:
            raise UsageError("There is no game on the table.")
        self._table.follow(self.project.build)
        return self._table

    @property
    def trial(self) -> Trial:
        if self._trial is None:
            raise UsageError("No card is being judged.")
        return self._trial

    def edition(self, given: Fields) -> Edition:
        build, modules = self.project.build, given.optional("modules", str)
        on = build.pack.setup.modules if modules is None else [name for name in modules.split(",") if name]
        return build.edition(on, given.optional("lang", str) or "")

    def _answer_gallery(self, given: Fields) -> Json:
        page = (given.optional("page", str) or "")[:9]
        search = given.optional("search", str) or ""
        edition, only = self.edition(given), given.optional("design", str)
        found = [design for design in edition.search(search) if only in (None, design.id)]
        return edition.gallery(found, int(page) if page.isdecimal() else 0)

    def _open_place(self, given: Fields) -> Json:
        open_file(given.required("path", str), self.project.watcher.folders)
        return {}

    def _start_trial(self, given: Fields) -> Json:
        if self._trial and self._trial.is_running:
            raise UsageError("Another card is being judged. Stop that, or wait for its verdict.")
        design, bot = given.required("design", str), given.optional("bot", str) or "learned"
        self._trial = Trial(self.edition(given), self.project.build.id, design, bot)
        return self._trial_shown()

    def _stop_trial(self, _: Fields) -> Json:
        self.trial.stop()
        return self._trial_shown()

    def _trial_shown(self) -> Json:
        return {"trial": self._trial and self._trial.shown()}

    def _show_table(self) -> Json:
        return {"table": self.table.shown() if self._table else None}

    def _start_game(self, given: Fields) -> Json:
        """A new game or a saved one. If it can't begin, the game on the table stays."""
        build, save = self.project.build, given.optional("save", str)
        is_new, occupants = save is None, given.texts("occupants")
        if save is None:
            save = new_save(build, given.optional("setup", dict) or {}, given.optional("seed", int))
        elif given.optional("seats_as_saved", bool):
            occupants = saved_occupants(save) or occupants
        self._table = Table(build, save, occupants, _read_settings(given), is_new=is_new)
        return self._show_table()

    def _edit(self, edit: Edit) -> Answer:
        def answer(given: Fields) -> Json:
            edit(self.table, given)
            return self._show_table()

        return answer

    def _step(self, step: Edit) -> Answer:
        """An edit for one position. If the table has moved on since, the page only gets to see that."""
        answer = self._edit(step)
        return lambda given: (
            answer(given) if given.required("stamp", str) == self.table.stamp else self._show_table()
        )

    def _answer_why(self, given: Fields) -> Json:
        arguments = given.optional("arguments", list) or []
        return self.table.why(given.required("value", str), arguments, given.required("seat", int))

    def _record_scenario(self, given: Fields) -> Json:
        table, name, text = self.table, given.required("name", str), given.optional("text", str) or ""
        with table.refusals():
            return {"path": short_path(record_scenario(table.build, table.match.state.save(), name, text))}


def _read_settings(given: Fields) -> Json:
    found = {name: given.optional(name, bool) for name in ("hand_over", "ask_always")}
    return {name: value for name, value in found.items() if value is not None}
