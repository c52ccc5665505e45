"""Pictures under addresses that change with their content, so the browser fetches only new ones."""

from collections import OrderedDict

from rulewright.theme.pictures import Picture

MOST_KEPT = 2000


class Album:
    """It passes from one build to the next."""

    def __init__(self) -> None:
        self._pictures: OrderedDict[str, Picture] = OrderedDict()
        self._drawn: dict[object, bytes] = {}

    @property
    def drawn(self) -> dict[object, bytes]:
        """The cache of `sheets.previews`."""
        if len(self._drawn) > MOST_KEPT:
            self._drawn.clear()
        return self._drawn

    def address(self, picture: Picture) -> str:
        self._pictures[picture.name] = picture
        self._pictures.move_to_end(picture.name)
        if len(self._pictures) > MOST_KEPT:
            self._pictures.popitem(last=False)
        return f"/pictures/{picture.name}"

    def find(self, name: str) -> Picture | None:
        return self._pictures.get(name)
