"""What a game's boards have in common, its places and links, and its tiles with sides.

`outline` is what types and counters need to know before any design is read. `linked` then checks the designs
against each other, puts each place on its board, and makes a link of each `next_to`.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace

from rulewright import limits
from rulewright.diagnostics import Span
from rulewright.link.catalog import Catalog
from rulewright.link.context import Context
from rulewright.link.entries import Written
from rulewright.link.implied import LINK, PLACE, implied_entry
from rulewright.link.kinds import Kinds
from rulewright.model.nouns import Cell, Design, Entry, Maps, Nouns, Wording
from rulewright.runtime.topology import BACKWARD, FORWARD, MIDDLE, TILINGS, link_site, place_site
from rulewright.validate.texts import folded

_FIXED = ("x", "y", "on", "next_to", "leads_to", "from", "to", "length", "one_way", "count", "starts_in")


class MapLinker:
    def __init__(self, context: Context, kinds: Kinds, catalog: Catalog) -> None:
        self._context, self._kinds, self._report = context, kinds, context.report
        boards = [each.written for each in catalog.listings.values() if each.kind.family == "board"]
        sorts = [folded(board.node.text("cells", "squares")) for board in boards]
        drawn = [sort for sort in sorts if sort != "places"]
        self._sided = {
            kind: each for kind, found in kinds.declarations.items() for each in found if "sides" in each.node
        }
        keys = [board.node.keys["cells"] for board in boards if "cells" in board.node]
        keys += [kind.node.keys["sides"] for kind in self._sided.values()]
        self._at = keys[0] if keys else None  # what brings the directions
        tiling = "hexagons" if drawn[:1] and drawn[0].endswith("hexagons") else "squares"
        self.outline = Maps(
            tiling=tiling,
            is_growing=any(sort.startswith("growing") for sort in drawn),
            places=_designs_of(catalog, kinds.below(PLACE)),
            links=_designs_of(catalog, kinds.below(LINK)),
            kinds=frozenset(kinds.below(PLACE, LINK)),
            directions=_list_directions(tiling, bool(drawn or self._sided), "places" in sorts)
            if keys
            else {},
        )

    def named_cells(self) -> dict[str, Cell]:
        cells = {name: place_site(number) for number, name in enumerate(self.outline.places)}
        cells |= {name: link_site(number) for number, name in enumerate(self.outline.links)}
        return cells | ({"middle": (MIDDLE, MIDDLE)} if self.outline.is_growing else {})

    def counters(self, game: Written) -> Iterator[Written]:
        if self._sided:
            first, *others = self._sided.values()
            words = list(TILINGS[self.outline.tiling].sides)
            per = "tile" if others or self._context.needs(first) else first.id
            at = first.node.keys["sides"]
            yield implied_entry("facing", {"per": per, "type": words, "start": words[0]}, at, game.document)

    def words(self) -> list[Entry]:
        lists = self.outline.directions.values()
        return [Entry(id=word, span=self._at.span) for words in lists for word in words if self._at]

    def linked(self, nouns: Nouns) -> Nouns:
        if self._at is None and not self.outline.kinds:
            return nouns
        designs = dict(nouns.designs)
        self._check_boards(nouns)
        places = self._place_on_boards(designs)
        links = self._link_places(designs, places)
        maps = replace(self.outline, places=places, links=links, sided=self._sided_tiles(nouns))
        self._check_revisions(nouns, maps)
        return replace(nouns, designs=designs, maps=maps)

    def _check_boards(self, nouns: Nouns) -> None:
        drawn = [(design, design.map) for design in nouns.designs.values() if design.map]
        for (first, its), (board, own) in zip(drawn[:1] * len(drawn), drawn[1:], strict=False):
            if (own.tiling, own.is_growing) != (its.tiling, its.is_growing):
                message = f"`{board.id}` has other cells than `{first.id}`."
                hint = "All the drawn boards of a game are of one sort. One of places can go with any."
                at = board.spans.get("cells", board.span)
                self._report.error("bad-map", message, at, hint, [("the other board", first.span)])

    # Places and links

    def _place_on_boards(self, designs: dict[str, Design]) -> tuple[str, ...]:
        boards: dict[str, list[Design]] = {
            name: [] for name, design in designs.items() if design.family == "board" and not design.map
        }
        places: list[str] = []
        for place in [designs[name] for name in self.outline.places if name in designs]:
            board = self._board_of(place, [designs[name] for name in boards])
            designs[place.id] = place = self._printed_on(board or place, place, _title_of(place))
            if board:
                designs[place.id] = replace(place, fields={**place.fields, "on": board.id})
                boards[board.id].append(place)
            places.append(place.id)
        if len(places) > limits.PLACES:
            message = f"With this one, the game is over the limit of {limits.PLACES} places."
            self._report.error("over-limit", message, designs[places[limits.PLACES]].span)
        sites = {name: place_site(number) for number, name in enumerate(places)}
        for name, own in boards.items():
            self._check_drawable(designs[name], own)
            cells = frozenset(sites[place.id] for place in own)
            designs[name] = replace(designs[name], fields={**designs[name].fields, "cells": cells})
        return tuple(places)

    def _board_of(self, place: Design, boards: list[Design]) -> Design | None:
        named = place.fields.get("on")
        fitting = [
            board for board in boards if board.id == named or (not named and board.needs == place.needs)
        ]
        fitting = fitting or ([] if named else boards)
        if len(fitting) == 1:
            return fitting[0]
        if named:
            hint = "Give that board `cells: places`, and no `map`."
            self._report.error("bad-map", f"`{named}` is not a board of places.", place.spans["on"], hint)
        elif not self._report.failed:  # one message is enough, and the board may be what has failed
            hint = (
                f"Say which, as in `on: {boards[0].id}`."
                if boards
                else "Add one: `boards: {world: {cells: places}}`."
            )
            message = f"`{place.id}` could be on several boards." if boards else "These places have no board."
            self._report.error("bad-map", message, place.span, hint)
        return None

    def _printed_on(self, board: Design, design: Design, name: str) -> Design:
        """A place or a link is part of its board, and has no pieces."""
        if design.needs != board.needs:
            message = f"`{design.id}` must be in the game exactly when `{board.id}` is."
            hint = "A module can bring a whole board of its own, with all its places and links."
            self._report.error("bad-map", message, design.span, hint)
        for key in {"count", "starts_in"}.intersection(design.spans):
            message = f"A place or a link is printed on its board, so it has no `{key}`."
            self._report.error("misplaced-field", message, design.spans[key], "Remove it.")
        return replace(design, count=0, starts_in=None, wording=replace(design.wording, name=name))

    def _check_drawable(self, board: Design, places: list[Design]) -> None:
        if not places and not self._report.failed:
            self._report.error(
                "bad-map", "This board has no places.", board.span, "List them under `places`."
            )
        if self._report.failed or not any(place.spans.keys() & {"x", "y"} for place in places):
            return  # one that is missing may be what has failed
        taken: dict[object, Design] = {}
        for place in places:
            first = taken.setdefault((place.fields.get("x"), place.fields.get("y")), place)
            if not place.spans.keys() >= {"x", "y"}:
                hint = "Give both for all the places of a board, or for none."
                self._report.error("missing-field", f"`{place.id}` needs `x` and `y`.", place.span, hint)
            elif first is not place:
                message = f"`{place.id}` would be drawn on top of `{first.id}`."
                self._report.error("bad-map", message, place.spans["x"], "", [("the other", first.span)])

    def _link_places(self, designs: dict[str, Design], places: tuple[str, ...]) -> tuple[str, ...]:
        links: dict[str, Design] = {}
        written = [designs[name] for name in self.outline.links if name in designs]
        for link in (*written, *self._plain_links(designs, places, written)):
            start, end = (designs.get(str(link.fields.get(key))) for key in ("from", "to"))
            if (
                start is None
                or end is None
                or not self._may_join(start, end, link.spans.get("to", link.span))
            ):
                designs.pop(link.id, None)
                self._context.give_up(link.id)
                continue
            is_unnamed = folded(link.wording.name.replace("–", " ")) in ("", f"{start.id}_{end.id}")
            name = f"{start.wording.name}–{end.wording.name}" if is_unnamed else link.wording.name
            links[link.id] = self._printed_on(start, link, name)
        designs |= links
        return tuple(links)

    def _may_join(self, start: Design, end: Design, at: Span) -> bool:
        if start is end:
            self._report.error("bad-map", f"This links `{start.id}` with itself.", at, "Name another place.")
        elif start.fields.get("on") != end.fields.get("on"):
            self._report.error("bad-map", f"`{start.id}` and `{end.id}` are on different boards.", at)
        else:
            return True
        return False

    def _plain_links(
        self, designs: dict[str, Design], places: tuple[str, ...], written: list[Design]
    ) -> Iterator[Design]:
        """One for each `next_to` and `leads_to`, unless a link already joins the two that way."""
        ways = {way for link in written for way in _ways_of(link)}
        taken = set(designs)
        for key in ("next_to", "leads_to"):
            for place in (designs[name] for name in places):
                others = place.fields.get(key)
                for other in others if isinstance(others, tuple) else ():
                    if (place.id, other) not in ways:
                        link = _plain_link(place, str(other), key, taken)
                        ways.update(_ways_of(link))
                        taken.add(link.id)
                        yield link

    # Tiles

    def _sided_tiles(self, nouns: Nouns) -> tuple[str, ...]:
        for name, kind in self._sided.items():
            if name in nouns.kinds and nouns.kinds[name].family != "tile":
                message = f"Only a tile has `sides`, and this is a kind of {nouns.kinds[name].family}."
                self._report.error(
                    "misplaced-field", message, kind.node.keys["sides"].span, "Add `is: tile`."
                )
        tiles = [design for design in nouns.designs.values() if design.family == "tile"]
        sided = [tile for tile in tiles if self._sided.keys() & set(nouns.kinds[tile.kind].lineage)]
        for tile in tiles if self.outline.tiling == "hexagons" else sided:
            if tile.fields.get("shape") != frozenset({(0, 0)}):
                message = (
                    "A tile with sides is one cell."
                    if tile in sided
                    else "A tile on hexagons is one hexagon."
                )
                self._report.error("bad-shape", message, tile.spans["shape"], "Remove its `shape`.")
        for tile in sided:
            self._check_sides(tile)
        return tuple(tile.id for tile in sided)

    def _check_sides(self, tile: Design) -> None:
        directions = list(TILINGS[self.outline.tiling].sides)
        for key in {"sides", "joins"}.intersection(tile.spans):
            if isinstance(given := tile.fields.get(key), tuple) and len(given) != len(directions):
                message = f"A tile has {len(directions)} sides here, and this gives {len(given)}."
                hint = f"Give one for each, clockwise from the {directions[0]}."
                self._report.error("wrong-value", message, tile.spans[key], hint)

    def _check_revisions(self, nouns: Nouns, maps: Maps) -> None:
        """The maps are the same whichever modules are on."""
        for name, revisions in nouns.revisions.items():
            is_site = name in maps.places or name in maps.links
            fixed: tuple[str, ...] = ("cells",)
            if is_site:
                fixed = _FIXED
            elif name in maps.sided:
                fixed = ("sides", "joins", "shape")
            for revision in revisions:
                if revision.design is None and is_site:
                    hint = "A rule can forbid what is done there."
                    self._report.error("bad-map", "A place or a link can't be removed.", revision.span, hint)
                for key in (key for key in revision.changed if key in fixed):
                    hint = "Bring another board or tile instead."
                    self._report.error(
                        "bad-map", f"A module can't change `{key}` of `{name}`.", revision.span, hint
                    )


def _designs_of(catalog: Catalog, kinds: Collection[str]) -> tuple[str, ...]:
    return tuple(name for name, listing in catalog.listings.items() if listing.kind.id in kinds)


def _list_directions(tiling: str, has_grid: bool, has_places: bool) -> dict[str, tuple[str, ...]]:
    along = (FORWARD, BACKWARD) if has_places else ()
    if not has_grid:
        return {"direction": along}
    lists = {"direction": tuple(TILINGS[tiling].sides), "diagonal": tuple(TILINGS[tiling].diagonals)}
    return {name: words for name, words in (lists | {"link_direction": along}).items() if words}


def _title_of(place: Design) -> str:
    return place.wording.name or place.id.replace("_", " ").title()


def _ways_of(link: Design) -> list[tuple[object, object]]:
    start, end = link.fields.get("from"), link.fields.get("to")
    return [(start, end)] if link.fields.get("one_way") else [(start, end), (end, start)]


def _plain_link(place: Design, other: str, key: str, taken: set[str]) -> Design:
    name = f"{place.id}_{other}"
    while name in taken:
        name += "_link"
    return Design(
        id=name,
        span=place.spans[key],
        module=place.module,
        needs=place.needs,
        wording=Wording(),
        source=place.source,
        kind=LINK,
        family="token",
        back="token",
        fields={"from": place.id, "to": other, "length": 1, "one_way": key == "leads_to"},
    )
