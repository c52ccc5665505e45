"""Lays out one card, tile, token or board, as a scene."""

from rulewright.model.nouns import Design
from rulewright.sheets.faces.boards import board_face
from rulewright.sheets.faces.cards import card_face
from rulewright.sheets.faces.content import Content
from rulewright.sheets.faces.tiles import tile_face, token_face
from rulewright.sheets.scene import Face
from rulewright.theme import Theme
from rulewright.wording import Words

_LAYOUTS = {"card": card_face, "tile": tile_face, "token": token_face, "board": board_face}


def face_of(design: Design, theme: Theme, words: Words) -> Face:
    return _LAYOUTS[design.family](Content(design, theme, words))
