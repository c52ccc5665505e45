"""For a print shop: one face a page, at its own size and with its bleed."""

from collections.abc import Sequence

from rulewright.sheets.scene import Area, Face, Item, Panel, Placed, Sides


def single_pages(pieces: Sequence[Sides]) -> list[Face]:
    """Each front and then its back. If any piece has a back, all get one, to keep fronts on odd pages."""
    has_backs = any(back for _, back in pieces)
    pages: dict[int, Face] = {}  # copies share a page, which is then set once
    faces: list[Face] = []
    for front, back in sorted(pieces, key=lambda sides: (-sides[0].width, -sides[0].height)):
        faces.append(front)
        if has_backs:
            faces.append(back or Face(front.width, front.height, (), front.bleed))
    return [pages.setdefault(id(face), page_for_one(face)) for face in faces]


def page_for_one(face: Face) -> Face:
    """A page that holds just this face, with its bleed."""
    bleed = face.bleed
    return Face(face.width + 2 * bleed, face.height + 2 * bleed, (Placed(face, bleed, bleed),), trim=bleed)


def with_bleed(face: Face, bleed: float, color: str) -> Face:
    """A tile or a board on a ground of this colour, which runs on past the cut."""
    ground: Item = Panel(Area(0, 0, face.width, face.height).inset(-bleed), color)
    return Face(face.width, face.height, (ground, Placed(face)), bleed)
