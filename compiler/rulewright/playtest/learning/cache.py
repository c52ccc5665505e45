"""Keeps skills in the user's cache folder, as NumPy archives that hold no code.

    shelf = Shelf("lemonade", players=2)
    shelf.nearest(ids)   # a skill learnt from nothing for much the same game, to go on from

A file that can't be read or written is passed over, since it can always be learnt again.
"""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from hashlib import blake2b
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any
from zipfile import BadZipFile

import numpy as np
from platformdirs import user_cache_path

from rulewright.playtest.learning.bot import Course, Skill
from rulewright.playtest.learning.network import Network
from rulewright.playtest.learning.survey import Survey
from rulewright.playtest.yardstick import Yardstick

FORMAT = 1  # it goes up whenever the features or the network change their meaning
KEPT = 24  # for one game and number of players
LIKENESS = 0.8  # the share of their ids that two versions must have in common for an edit to be small

_UNREADABLE = (OSError, ValueError, KeyError, TypeError, EOFError, BadZipFile)


class Shelf:
    """Bots that are steered have a shelf for each aim, as a refresher is too short to change their habits."""

    def __init__(self, game: str, players: int, aim: str = "") -> None:
        self.folder = user_cache_path("rulewright") / "bots" / digest(FORMAT, game + aim, players)

    def exact(self, key: str) -> Skill | Course | None:
        """A course, if the learning was stopped before its end."""
        return _read_skill(self.folder / f"{key}.npz")

    def nearest(self, ids: frozenset[str], games: int) -> Skill | None:
        """Never one that itself went on from another, or the bot would drift with each edit."""
        found = []
        for path, about in self._labels():
            if about["is_original"] and about["games"] >= games:
                likeness = len(ids.intersection(about["ids"])) / len(ids.union(about["ids"]))
                if likeness >= LIKENESS:
                    found.append((likeness, path))
        skill = _read_skill(max(found)[1]) if found else None
        return skill if isinstance(skill, Skill) else None

    def keep(self, key: str, skill: Skill, ids: frozenset[str], *, is_original: bool) -> None:
        self._write(key, skill, {"ids": sorted(ids), "is_original": is_original})

    def keep_course(self, key: str, course: Course) -> None:
        self._write(key, course.skill, {"is_original": False, "course": [course.games, course.played]})

    def _write(self, key: str, skill: Skill, about: dict[str, object]) -> None:
        network, label = skill.network, about | {"games": skill.games}
        survey = asdict(skill.survey) | {"quiet": sorted(skill.survey.quiet)}
        texts = {"label": label, "survey": survey, "names": [network.table_names, network.option_names]}
        parts: dict[str, Any] = {name: json.dumps(text) for name, text in texts.items()}
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            with NamedTemporaryFile(dir=self.folder, delete=False) as file:
                np.savez_compressed(
                    file, table=network.table, options=network.options, critic=network.critic, **parts
                )
            Path(file.name).replace(self.folder / f"{key}.npz")
            for path in sorted(self.folder.iterdir(), key=os.path.getmtime)[:-KEPT]:
                path.unlink()

    def _labels(self) -> Iterator[tuple[Path, Any]]:
        for path in self.folder.glob("*.npz"):
            with suppress(*_UNREADABLE), path.open("rb") as file, np.load(file) as archive:
                yield path, json.loads(archive["label"].item())


def digest(*parts: object) -> str:
    return blake2b(json.dumps(parts, sort_keys=True).encode(), digest_size=10).hexdigest()


def _read_skill(path: Path) -> Skill | Course | None:
    try:
        with path.open("rb") as file, np.load(file) as archive:
            label, survey, names = (json.loads(archive[part].item()) for part in ("label", "survey", "names"))
            network = Network(names[0], names[1], archive["table"], archive["options"], archive["critic"])
        with suppress(OSError):
            path.touch()  # so that those in use are the last to go
        skill = Skill(_restore_survey(**survey), network, label["games"])
        return Course(skill, *label["course"]) if "course" in label else skill
    except _UNREADABLE:
        return None


def _restore_survey(
    yardstick: dict[str, Any], gauges: Any, word_gauges: Any, quiet: Any, length: float
) -> Survey:
    rivals = tuple(map(tuple, yardstick.pop("rivals")))
    return Survey(
        Yardstick(rivals=rivals, **yardstick),
        tuple(map(tuple, gauges)),
        tuple(map(tuple, word_gauges)),
        frozenset(map(tuple, quiet)),
        length,
    )
