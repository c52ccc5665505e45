"""Decks for Tabletop Simulator: sheets of cards, and a saved object that cuts them up.

The object follows the "Save File Format" page of the Tabletop Simulator Knowledge Base.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import ceil, sqrt
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from rulewright.diagnostics import Report, UsageError
from rulewright.model.nouns import Design
from rulewright.output import portable_name
from rulewright.pack import Pack
from rulewright.sheets.job import Job
from rulewright.sheets.options import PrintOptions
from rulewright.sheets.scene import Area, Face, Panel, Placed
from rulewright.theme.pictures import Picture
from rulewright.wording import plain

State = dict[str, Any]
_MOST_COLUMNS, _MOST_ROWS = 10, 7
_LEAST_SIDE = 2  # columns and rows of a sheet
_CARDS_ON_A_SHEET = _MOST_COLUMNS * _MOST_ROWS - 1  # the last place is for the face of a hidden card
_MOST_PIXELS = 4096
_BEST_PPI = 300
_DECK_SPACING = 3.0


def tabletop(
    pack: Pack,
    *,
    lang: str | None = None,
    base_url: str | None = None,
    folder: Path | None = None,
    report: Report | None = None,
) -> dict[str, bytes]:
    """The saved object and its images. These are addressed under `base_url`, or else as files in `folder`."""
    job = Job.start(pack, PrintOptions(lang=lang, bleed=0), report)
    table = _Table(job, _base_address(base_url, folder or Path()))
    piles = [pile for cards in _group_into_decks(job) for pile in table.piles(cards)]
    decks = [pile | {"Transform": _place_on_table(place * _DECK_SPACING)} for place, pile in enumerate(piles)]
    job.raise_errors()
    if not decks:
        raise UsageError(
            f"`{pack.game.id}` has no cards. `rulewright sheets --png` draws its tiles and boards."
        )
    saved = {"SaveName": job.words.name(pack.game.nouns.about), "ObjectStates": decks}
    return {
        portable_name(f"{pack.game.id}.json"): json.dumps(saved, indent=2).encode() + b"\n",
        **table.images,
    }


def _base_address(base_url: str | None, folder: Path) -> str:
    if base_url is None:
        return "file:///" + folder.resolve().as_posix().lstrip("/") + "/"  # the game wants it unescaped
    if urlsplit(base_url.replace("[", "").replace("]", "")).scheme not in ("http", "https", "file"):
        raise UsageError(f"`{base_url}` is not a web address. It should start with https://.")
    return base_url.rstrip("/") + "/"


def _group_into_decks(job: Job) -> list[list[Design]]:
    """Cards that start in one place and have one back, or that each have a second face."""
    decks: dict[object, list[Design]] = {}
    for design in job.words.designs.values():
        if design.family == "card" and job.copies(design):
            back = _back_of(job, design)
            look = (back.width, back.height) if job.reverse(design) else id(back)
            decks.setdefault((design.starts_in, look), []).append(design)
    return list(decks.values())


def _back_of(job: Job, card: Design) -> Face:
    back = job.back(card)
    assert back is not None
    return back


@dataclass
class _Table:
    job: Job
    address: str
    images: dict[str, bytes] = field(default_factory=dict)
    sheets: int = 0

    def piles(self, designs: list[Design]) -> list[State]:
        """One deck, or one for each seat if every player starts with these cards."""
        nouns = self.job.theme.nouns
        zone = nouns.zones.get(designs[0].starts_in or "")
        seats = nouns.max_players if zone and zone.per_player else 1
        batches = (designs[n : n + _CARDS_ON_A_SHEET] for n in range(0, len(designs), _CARDS_ON_A_SHEET))
        cards = [card for batch in batches for card in self._make_cards(batch)]
        shares = filter(None, (cards[seat::seats] for seat in range(seats)))
        return [self._pile(share, self.job.words.name(zone) if zone else "") for share in shares]

    @staticmethod
    def _pile(cards: list[State], name: str) -> State:
        if len(cards) == 1:
            return cards[0]  # the game has no decks of one card
        return {
            "Name": "DeckCustom",
            "Nickname": name,
            "ColorDiffuse": cards[0]["ColorDiffuse"],
            "DeckIDs": [card["CardID"] for card in cards],
            "CustomDeck": {key: sheet for card in cards for key, sheet in card["CustomDeck"].items()},
            "ContainedObjects": cards,
        }

    def _make_cards(self, designs: list[Design]) -> Iterator[State]:
        job, sheet = self.job, self._make_sheet(designs)
        self.sheets += 1
        for index, design in enumerate(designs):
            card = {
                "Name": "Card",
                "Nickname": job.words.name(design),
                "Description": plain(job.words.printed_text(design)),
                "ColorDiffuse": dict.fromkeys("rgb", 0.7),  # of its edge
                "Transform": _place_on_table(0),
                "Hands": True,
                "CardID": self.sheets * 100 + index,
                "CustomDeck": {str(self.sheets): sheet},
            }
            yield from [card] * job.copies(design)

    def _make_sheet(self, designs: list[Design]) -> State:
        job, is_two_faced = self.job, self.job.reverse(designs[0]) is not None
        backs = [_back_of(job, design) for design in designs]
        columns = min(
            _MOST_COLUMNS, max(_LEAST_SIDE, ceil(sqrt((len(designs) + 1) * _MOST_COLUMNS / _MOST_ROWS)))
        )
        rows = max(_LEAST_SIDE, ceil((len(designs) + 1) / columns))
        fronts = dict(enumerate(map(job.face, designs)))
        if not is_two_faced:
            fronts[columns * rows - 1] = backs[0]
        back = _in_a_grid(dict(enumerate(backs)), columns, rows) if is_two_faced else backs[0]
        return {
            "FaceURL": self._add_image("cards", _in_a_grid(fronts, columns, rows)),
            "BackURL": self._add_image("back", back),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": not is_two_faced,
            "UniqueBack": is_two_faced,
        }

    def _add_image(self, what: str, face: Face) -> str:
        """The game keeps an image by its address for good, so new content needs a new name."""
        ppi = min(_BEST_PPI, int(_MOST_PIXELS * 25.4 / max(face.width, face.height)))
        picture = Picture(self.job.press.pictures([face], "png", ppi)[0], "png")
        name = f"{what}-{picture.name}"
        self.images[name] = picture.data
        return self.address + name


def _in_a_grid(faces: dict[int, Face], columns: int, rows: int) -> Face:
    """Each face by the number of its place."""
    width, height = faces[0].width, faces[0].height
    placed = (Placed(face, n % columns * width, n // columns * height) for n, face in faces.items())
    whole = Area(0, 0, columns * width, rows * height)
    return Face(whole.width, whole.height, (Panel(whole, "#ffffff"), *placed))


def _place_on_table(across: float) -> dict[str, float]:
    """Face down, just above the table."""
    position = {"posX": across, "posY": 1.0, "posZ": 0.0}
    return position | {"rotX": 0.0, "rotY": 180.0, "rotZ": 180.0} | {f"scale{axis}": 1.0 for axis in "XYZ"}
