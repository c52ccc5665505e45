"""Whole games of random rules on random maps: a drawn board with holes, linked places, tiles and dice.

The templates are read as in `templates`. Regions mix cells, edges, corners, places and links freely.
"""

import yaml

from tests.games.sandbox.packs import Dumper
from tests.games.sandbox.writer import Writer

TILINGS = ["squares", "hexagons", "growing squares", "growing hexagons"]
LEAVES = {
    "number": ["0", "1", "2", "3", "tally mod 4", "(sum of face of die for each die in tray)"],
    "truth": ["yes", "(tally mod 2 is 0)"],
    "region": ["claims", "claims", "spots", "(cells of table)", "home", "town0", "town1", "(links of town2)"],
    "way": ["(item(1 + tally mod 4, each direction))", "east", "west", "forward", "backward"],
}
BRANCHES = {
    "number": [
        "size of <region>",
        "distance(<region>, <region>) mod 50",
        "distance(<region>, <region>, <region>) mod 50",
        "longest_route(<region> within claims)",
        "longest_route(<region> within claims, <region>)",
        "size of groups of <region>",
        "sum of toll of road for each road in <region>",
        "count of towns in <region> where town is port",
        "sum of garrison(town) for each town",
        "size of (troops within <region>)",
        "count of dice in tray where die is star",
        "count of lands in table where side(land, east) is water",
        "sum of size of feature(table, parts of land) for each land in table",
    ],
    "truth": [
        "connects(<region>, <region>, <region>)",
        "<region> overlaps <region>",
        "has_line(<region>, 2 + <number> mod 2)",
        "<number> < <number>",
    ],
    "region": [
        *(f"<region> {word} <region>" for word in ("with", "with", "with", "without", "within")),
        *(f"{word} of <region>" for word in ("neighbours", "edges", "corners", "cells", "links", "ends")),
        *(f"{word}(<region>, <number> mod 2)" for word in ("near", "around")),
        "step(<region>, <way>)",
        "step(<region>, <way>, <number> mod 3)",
        "ray(<region>, <way>, <region>)",
        "way(<region>, <region>, <region>)",
        "reach(<region>, <number> mod 4, <region>)",
        "group(<region>, <region>)",
        "feature(table, <region>)",
        "union of parts of land for each land in table",
    ],
}
STATEMENTS = [
    "add <number> to tally",
    "add <number> to tally",
    "if <truth>: add 1 to tally",
    "set spots to <region>",
    "choose a cell in <region>: add cell to claims\nor else do nothing",
    "choose a cell in <region> at random: add cell to claims\nor else do nothing",
    "choose a cell in <region>: create troop in troops at cell\nor else do nothing",
    "choose a town in <region>: add 1 to garrison(town)\nor else do nothing",
    "roll tray",
    "may choose a die in tray: roll die",
    "choose up to 2 dice in tray\nroll those",
    "may take an action",
]
LAYING = """\
choose a land in pile
choose a cell in neighbours of table
choose a direction in facings(land, table, cell)
move land to table at cell
set facing of land to direction"""
NOUNS = """
format: 1
game: sandbox
players: 2-3
kinds:
  town: {is: place, fields: {port: truth}}
  road: {is: link, fields: {toll: number}}
  land: {is: tile, starts_in: pile, sides: [water, grass]}
tokens:
  troop: {count: 0}
dice:
  plain: {count: 2, faces: 1-6, starts_in: tray}
  odd: {faces: [blank, star, 2 star, 3, moon], starts_in: tray}
zones:
  pile: {}
  tray: {}
  table: {board: island}
  troops: {board: island}
counters:
  tally: {min: none}
  spots: {type: region}
  claims: {per: player, type: region}
  garrison: {by: town}
values:
  score: size of claims + tally mod 3
"""


class MapWriter(Writer):
    def expression(self, type, scope, depth):
        if depth <= 0 or type not in BRANCHES or self._sometimes(0.1):
            return f"({self.random.choice(LEAVES[type])})"
        return f"({self.fill(self.random.choice(BRANCHES[type]), scope, depth - 1)[0]})"

    def statements(self, count):
        return "\n".join(self.fill(self.random.choice(STATEMENTS), {}, 3)[0] for _ in range(count))


def map_pack(seed):
    writer, game = MapWriter(seed), yaml.load(NOUNS, yaml.BaseLoader)
    tiling = TILINGS[seed % len(TILINGS)]
    game["boards"] = {"island": _board(writer.random, tiling), "country": {"cells": "places"}}
    game |= _network(writer.random) | {"tiles": _tiles(writer.random, 6 if "hexagons" in tiling else 4)}
    game["values"]["home"] = "middle" if "growing" in tiling else "first cell in cells of island"
    for number in range(8):
        game["values"][f"probe{number}"] = writer.expression(writer.random.choice(list(BRANCHES)), {}, 3)
    game["actions"] = {"lay": {"during": "turn", "effect": LAYING}}
    game["phases"] = {
        "game": {"effect": "move top of pile to table at home\nrepeat 2 times: do turn"},
        "turn": {"per": "player", "effect": f"take an action or else do nothing\n{writer.statements(6)}"},
    }
    return {"game.yaml": yaml.dump(game, Dumper=Dumper, sort_keys=False, width=9999)}


def _board(chance, tiling):
    if "growing" in tiling:
        return {"cells": tiling}
    rows = [[".", *chance.choices("...._", k=3)] for _ in range(4)]
    if tiling == "squares":
        return {"cells": tiling, "map": "\n".join(map("".join, rows))}
    return {"cells": tiling, "map": "\n".join("_" * shift + " ".join(row) for shift, row in enumerate(rows))}


def _network(chance):
    """Some links run one way, some join the same two places, and some places may have none."""
    towns = {f"town{number}": {"kind": "town", "port": chance.random() < 0.5} for number in range(6)}
    links = {}
    for number in range(8):
        start, end = chance.sample(list(towns), 2)
        figures = {"length": chance.randint(1, 3), "toll": number, "one_way": chance.random() < 0.25}
        links[f"road{number}"] = {"kind": "road", "from": start, "to": end, **figures}
    return {"places": towns, "links": links}


def _tiles(chance, sides):
    tiles = {}
    for number in range(4):
        tile = {"kind": "land", "count": 2, "sides": chance.choices(["water", "grass"], k=sides)}
        if number % 2:
            tile["joins"] = chance.choices([1, 2], k=sides)
        tiles[f"land{number}"] = tile
    return tiles
