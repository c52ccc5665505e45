"""Lays out one side of a card, tile, token or board, as a scene."""

from rulewright.sheets.faces.boards import board_face
from rulewright.sheets.faces.cards import card_face
from rulewright.sheets.faces.content import Content
from rulewright.sheets.faces.tiles import tile_face
from rulewright.sheets.faces.tokens import token_face
from rulewright.sheets.scene import Face

_LAYOUTS = {"card": card_face, "tile": tile_face, "token": token_face, "board": board_face}


def face_of(content: Content) -> Face:
    return _LAYOUTS[content.design.family](content)
