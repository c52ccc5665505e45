"""What the manual's examples take for granted."""

import io
from pathlib import Path

import xlsxwriter

import rulewright

GAME = "format: 1\ngame: demo\n"
FONT = next(Path(rulewright.__file__).parent.rglob("*.ttf")).read_bytes()
PICTURE = (Path(__file__).parents[2] / "docs/images/cards.png").read_bytes()
ICON = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1"/></svg>'


def workbook(**sheets):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return data.getvalue()


def game(text="", name="part.yaml", **files):
    """The fragment is one file of a game that has this text besides."""
    return f"demo/{name}", {"demo/game.yaml": GAME + text, **{f"demo/{k}": v for k, v in files.items()}}


HEADERS = ["Card", "Cost", "Artist", "Value per coin", "Status"]
BUILDINGS = "kinds: {building: {fields: {price: number}}, event: {}}\n"
ART = {"art/mana.svg": ICON, "art/back.png": PICTURE, "art/frame.png": PICTURE}
FONTS = {"fonts/Bitter-Regular.ttf": FONT, "fonts/Bitter-Bold.ttf": FONT}
RESOURCES = """
kinds: {resource: {fields: {category: [water, heat], type: {type: word, optional: yes}}}}
cards: {boiler: {kind: resource, category: heat, count: 64}}
"""
ROLES = "cards: {spy: {}}\nzones: {role: {per: player, visible: owner}}\n"
RANKS = """
kinds: {card: {fields: {rank: number}}}
zones: {hand: {per: player, visible: owner}}
counters: {life: {per: player}}
"""
JARGON = """
kinds: {minion: {fields: {tribe: {type: [beast, spirit]}}}}
zones: {board: {per: player, in_play: yes}, graveyard: {per: player}}
counters: {damage: {per: minion}}
procedures: {boost: {takes: {target: minion, strength: number, vigor: number}, effect: do nothing}}
"""
TRANSLATED = """
counters: {coins: {per: player}}
values: {fee: 2}
cards: {architect: {effect: gain fee coins}}
procedures: {draw: {takes: {n: number}, phrase: "draw {n} card(s)", effect: do nothing}}
"""
TURNS = """
counters: {coins: {per: player}}
phases: {game: {effect: do turn}, turn: {per: player, effect: take an action or else do nothing}}
"""
LANDS = """
kinds: {land: {is: tile, sides: [field, road]}}
tiles: {bend: {kind: land, sides: [road, road, field, field]}}
boards: {valley: {cells: growing squares}}
zones: {hand: {per: player}, table: {board: valley}}
"""
DICE = "dice: {plain: {faces: 1-6, starts_in: tray}}\nzones: {tray: {}}\n"
PRICES = "kinds: {card: {fields: {cost: number}}}\n"
WAGES = {"demo/wages.yaml": "format: 1\nmodule: wages\n"}
SKYPORT = ("more/part.yaml", {"more/module.yaml": "format: 1\nmodule: more\nextends: deck_builder\n"})

# For each fragment of a page in turn: the file that it is, and the other files of its pack. A path
# alone is kept for a later fragment to complete. None if it isn't in a pack.
FRAGMENTS = {
    "choices": [SKYPORT, SKYPORT],
    "lasting": [game(PRICES), SKYPORT, SKYPORT, ("demo/bank.yaml", {"demo/game.yaml": GAME, **WAGES})],
    "maps": [
        game(),
        "rails/map.yaml",
        "rails/table.yaml",
        ("rails/score.yaml", {"rails/game.yaml": GAME}),
        game(),
        game(TURNS + LANDS),
        game(),
        game(TURNS + DICE),
    ],
    "pack-format": [
        "lemonade/game.yaml",
        *(f"lemonade/part_{number}.yaml" for number in range(12)),
        ("hard_winter/module.yaml", {}),
        "lemonade/templates.yaml",
        ("lemonade/lang/fr.yaml", {}),
    ],
    "players": [game(TURNS), game(TURNS.replace("coins", "fuses")), game(TURNS, "game.yaml")],
    "printing": [
        game("counters: {coins: {}}\n"),
        game(),
        game("", "theme.yaml"),
        game(**{"art/dragon-back.png": PICTURE}),
        game(),
        game("cards: {squire: {reverse: knight}, knight: {}}\n"),
    ],
    "scenarios": [("more/scenarios.yaml", {"more/module.yaml": "format: 1\nmodule: more\nextends: isles\n"})],
    "secrets": [game(), game(ROLES), game(TURNS), game(RANKS)],
    "small-city": [("tax_collector/module.yaml", {})],
    "spreadsheets": [
        game(
            BUILDINGS, **{"cards.xlsx": workbook(Cards=[["name", "kind", "price"], ["Mill", "building", 2]])}
        ),
        game(
            BUILDINGS,
            **{"cards.xlsx": workbook(Buildings=[HEADERS, ["Mill", 2]], Events=[["Title"], ["Fair"]])},
        ),
        (
            "fixes/module.yaml",
            {
                "fixes/module.yaml": "format: 1\nmodule: fixes\nextends: greenovation\n",
                "fixes/corrections.xlsx": workbook(
                    Fixes=[["id", "field", "value"], ["water_butt", "price", 3]]
                ),
            },
        ),
    ],
    "testing": [None],
    "themes": [
        game(RESOURCES, "theme.yaml", **ART, **FONTS),
        game("kinds: {card: {fields: {cost: {default: 0}}}}\n", "theme.yaml", **ART),
    ],
    "wording": [game(JARGON, "lang/en.yaml"), game(TRANSLATED, "lang/fr.yaml")],
}

# Commands that a page's reader has run before.
PREPARE = {
    "commands": [
        "rulewright new game lemonade",
        "rulewright snapshot lemonade v1",
        "rulewright snapshot lemonade v2",
    ],
    "printing": ["rulewright new game my_game"],
}

# By a block's tag: the game, and the card that the block is the effect of.
CARDS = {
    "effect": ("greenovation", {"kind": "chance"}),
    "duel": ("duel", {"kind": "minion", "health": 9, "starts_in": "nothing"}),
    "aviary": ("aviary", {"kind": "bird"}),
    "skyport": ("deck_builder", {"kind": "crew", "cost": 4}),
}
# For games whose cards have no effects: when the block happens.
MOMENTS = {"dimsum": "after pick", "whispers": "after round", "fireworks": "after turn"}
