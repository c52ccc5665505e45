"""Where a choice of cells lands. It is tried on a resampled state, so no secret gets out."""

from collections import Counter

from rulewright.runtime.answers import BoardView, View
from rulewright.runtime.protocols import State
from rulewright.studio.problems import Json

MOST_TRIED = 24  # moves on the board whose outcome is worked out one by one


def aim_choices(state: State, choices: list[Json], fault: type[Exception]) -> list[Json]:
    """The choices, with a `target` on those of bare cells: the board, and what would land where on it.

    Cells alone say neither, so the move is tried out.
    """
    on_cells = [choice for choice in choices if "cells" in choice and "design" not in choice]
    if not on_cells:
        return choices
    seat = state.current_player
    sample = state.resample(seat, 0)
    before = sample.view(seat)
    by_verb: dict[str | None, Json | None] = {}
    for choice in on_cells:
        if len(on_cells) <= MOST_TRIED or choice["verb"] not in by_verb:
            after = sample.clone()
            try:
                after.apply(choice["action"])
                target = _find_target(before, after.view(seat), choice["cells"])
            except (ValueError, fault):
                target = None
            by_verb[choice["verb"]] = target and target | {"lands": []}
            choice["target"] = target
        else:
            choice["target"] = by_verb[choice["verb"]]
    return choices


def _find_target(before: View, after: View, cells: list[str]) -> Json | None:
    for old, new in zip(before["boards"], after["boards"], strict=False):
        place: Json = {"board": old["board"], "zone": old["zone"], "seat": old["seat"]}
        for design, covered in _count_tiles(after, new) - _count_tiles(before, old):
            if set(covered) == set(cells):
                return place | {"design": design, "lands": []}
        if marked := _marks_on(new) - _marks_on(old):
            lands = [cell for _, _, cell in marked]
            return place | {"design": None, "lands": lands if len(lands) == len(cells) else []}
    return None


def _count_tiles(view: View, board: BoardView) -> Counter[tuple[str | None, tuple[str, ...]]]:
    area = view if board["seat"] is None else view["seats"][board["seat"]]
    pieces = area["zones"].get(board["zone"] or "", [])
    return Counter((piece.get("design"), tuple(piece.get("cells", ()))) for piece in pieces)


def _marks_on(board: BoardView) -> set[tuple[str, int | None, str]]:
    return {(mark["counter"], mark["seat"], cell) for mark in board["marks"] for cell in mark["cells"]}
