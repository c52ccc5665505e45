"""Tiles, tokens and boards, read back from the PDF."""

import io
import json
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat
from pytest import approx

from rulewright.diagnostics import Report
from rulewright.model.geometry import grow_region
from rulewright.pack import load
from rulewright.sheets import render
from rulewright.sheets.drawings import draw_shape, terrains_of
from rulewright.sheets.options import PrintOptions
from rulewright.sheets.typesetting import Document
from rulewright.theme import load_theme
from tests.sheets.paperwork import boxes, centres, extent, game, pages, printed, text_of

RED = "#c00000"


def board(columns, rows):
    return {"map": "\n".join(["." * columns] * rows), "legend": {".": ["land"]}}


@pytest.mark.parametrize("square", [15, 25])
def test_tiles_match_the_squares_of_the_board(write_pack, square):
    tiles, words = {"ell": {"shape": "X..\nXXX", "color": RED}}, {"land": {"color": "#ffee00"}}
    files = {"game.yaml": game(tiles=tiles, boards={"town": board(3, 2)}, words=words)}
    sheets = printed(write_pack(files | {"theme.yaml": f"tiles: {{square: {square}}}"}))
    for name, color in [("tiles.pdf", RED), ("boards.pdf", "#ffee00")]:
        left, top, right, bottom = extent(pages(sheets[name])[0], color, above=27 + 2 * square)  # no legend
        assert (right - left, bottom - top) == approx((3 * square, 2 * square), abs=1.8)  # less the outline


def test_every_copy_of_tiles_and_tokens_is_there_and_none_overlaps(write_pack):
    tiles = {
        "big": {"name": "Big", "shape": "XX\nXX", "count": 30},
        "wee": {"name": "Wee", "shape": "X", "count": 25},
    }
    pdf = printed(write_pack({"game.yaml": game(tiles=tiles, tokens={"chip": {"count": 12}})}))["tiles.pdf"]
    assert [text_of(pdf).count(name) for name in ("Big", "Wee", "Chip")] == [30, 25, 12]
    for page in pages(pdf):
        found = [
            (*at, side)
            for name, side in [("Big", 40), ("Wee", 20), ("Chip", 18)]
            for at in centres(page, name)
        ]
        assert all(x - side / 2 > 5 and x + side / 2 < 205 and y + side / 2 < 292 for x, y, side in found)
        for (x, y, side), (u, v, other) in combinations(found, 2):
            assert max(abs(x - u), abs(y - v)) > (side + other) / 2


def test_a_large_board_is_split_between_squares_and_loses_none(write_pack):
    files = {"game.yaml": game(boards={"world": board(14, 13)}, words={"land": {"color": "#ffee00"}})}
    sheets = pages(printed(write_pack(files))["boards.pdf"])
    sides = [
        (right - left, bottom - top)
        for left, top, right, bottom in (extent(p, "#ffee00") for p in sheets[:3])
    ]
    assert len(sheets) == 4
    assert [(round(width / 20), round(height / 20)) for width, height in sides] == [(7, 7), (7, 7), (7, 6)]
    assert boxes(sheets[3], "h i j k l m n") and boxes(sheets[3], "13") and boxes(sheets[3], "land")


def test_a_tile_that_is_larger_than_a_page_is_split_too(write_pack):
    pdf = printed(write_pack({"game.yaml": game(tiles={"road": {"shape": "X" * 16}})}))["tiles.pdf"]
    assert len(pages(pdf)) == 2


def test_each_player_gets_a_board_of_their_own(write_pack):
    zones = {"farm": {"per": "player", "board": "yard"}}
    pdf = printed(write_pack({"game.yaml": game(boards={"yard": board(3, 3)}, zones=zones)}))["boards.pdf"]
    assert len(pages(pdf)) == 3


def test_a_legend_names_each_layer_once(write_pack):
    legend = {".": ["land"], "d": ["land", "dune"], "r": ["land", "road"], "x": ["land", "dune", "road"]}
    rules = game(boards={"coast": {"map": "....drx", "legend": legend}}, words={"road": {"icon": "train"}})
    text = text_of(printed(write_pack({"game.yaml": rules}))["boards.pdf"])
    assert [text.count(layer) for layer in ("land", "dune", "road")] == [1, 1, 1]


@pytest.mark.parametrize(("rows", "is_told"), [(3, True), (12, False)])
def test_a_players_own_board_has_its_modules_rules_if_there_is_room(write_pack, rows, is_told):
    rules = {"tide": {"text": "The sea comes in. " * 50, "source": "ruling"}}
    isle = {
        "format": 1,
        "module": "isle",
        "per": "player",
        "boards": {"cay": board(9, rows)},
        "rules": rules,
    }
    folder = write_pack({"game.yaml": game(), "isle.yaml": json.dumps(isle)})
    pdf = render(load(folder, seats={0: ["isle"]}), PrintOptions(reference=False))["boards.pdf"]
    assert len(pages(pdf)) == 1
    assert ("The sea comes in." in text_of(pdf)) is ("† ruling" in text_of(pdf)) is is_told


def test_a_wide_board_lies_on_its_side_to_save_a_page(write_pack):
    pdf = printed(write_pack({"game.yaml": game(boards={"strip": board(12, 4)})}))["boards.pdf"]
    assert len(pages(pdf)) == 1


def test_the_tokens_of_each_player_carry_their_seat(write_pack):
    rules = game(zones={"home": {"per": "player"}}, tokens={"pawn": {"count": 2, "starts_in": "home"}})
    text = text_of(printed(write_pack({"game.yaml": rules}))["tiles.pdf"])
    assert "Pawn 1 Pawn 1 Pawn 2 Pawn 2 Pawn 3 Pawn 3" in text


def test_layers_of_one_colour_still_tell_apart_in_grey(write_pack):
    symbols = "abcdefghijklmnop"
    boards = {"world": {"map": symbols, "legend": {symbol: [f"layer_{symbol}"] for symbol in symbols}}}
    words = {f"layer_{symbol}": {"color": "#88aacc"} for symbol in symbols}
    pack = load(write_pack({"game.yaml": game(boards=boards, words=words)}))
    legend = terrains_of(pack.game.nouns.designs["world"], load_theme(pack.game.nouns, pack.setup, Report()))
    files = {f"{n}.svg": terrain.swatch.svg for n, terrain in enumerate(legend)}
    source = "".join(f'#page(width: 1cm, height: 1cm, margin: 0pt, image("{name}"))' for name in files)
    greys = [Image.open(io.BytesIO(png)).convert("L") for png in Document(source, files).pictures("png", 150)]
    assert len(greys) == len(symbols)
    assert all(
        ImageStat.Stat(ImageChops.difference(a, b)).extrema[0][1] > 30 for a, b in combinations(greys, 2)
    )


def test_influence_is_drawn_all_around_a_shape():
    shape = frozenset({(0, 0), (1, 0), (1, 1)})
    drawing = draw_shape(shape, RED, halo=grow_region(shape, 2, diagonals=True) - shape)
    assert (drawing.columns, drawing.rows) == (6, 6)
    assert drawing.svg.count("z") == 6 * 6 - 1  # all but the corner that the L turns away from


@pytest.mark.parametrize(("wet", "squares"), [(1, 0), (3, 2)])
def test_a_field_marks_as_many_squares_as_it_says(write_pack, wet, squares):
    kinds = {"pier": {"is": "tile", "fields": {"wet": "number"}}}
    tiles = {"jetty": {"kind": "pier", "shape": "XXXX", "wet": wet, "color": "#0000c0"}}
    theme = f'colors: {{wet: "{RED}"}}\nlayouts: {{pier: {{marks: [wet], hide: [wet]}}}}'
    sheets = printed(write_pack({"game.yaml": game(kinds=kinds, tiles=tiles), "theme.yaml": theme}))
    left, _, right, _ = extent(pages(sheets["tiles.pdf"])[0], RED)
    assert (right - left) // 20 == squares  # from the first mark to the last, in squares of 20 mm
