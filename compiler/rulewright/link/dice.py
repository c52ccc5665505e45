"""Dice. Each face has a number, a word or both, and a die has a counter for each of the two.

`faces: [1, claw, 2 claw]` is read as `faces: [1, 0, 2]` and `symbols: [nothing, claw, claw]`.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from rulewright import limits
from rulewright.diagnostics import Report
from rulewright.link.context import Context
from rulewright.link.entries import Written, overlay_keys
from rulewright.link.implied import DIE, built_in_kinds, implied_entry
from rulewright.model.nouns import Nouns
from rulewright.model.types import Base, Type
from rulewright.read import Mapping, Node, Scalar, Sequence
from rulewright.validate.texts import as_list

_RANGE = re.compile(r"\s*(?:([0-9]{1,9}) *(?:-|–|to|\.\.) *|[dD])([0-9]{1,9})\s*")  # 1-6, or d6
_FACE = re.compile(r"\s*(?P<number>[-+]?[0-9]+(?!\S))?\s*(?P<word>.*?)\s*", re.DOTALL)


def counters_of_dice(context: Context, game: Written) -> Iterator[Written]:
    if at := built_in_kinds(context).get(DIE):
        yield implied_entry("face", {"per": DIE, "min": "none"}, at, game.document)
        yield implied_entry("symbol", {"per": DIE, "type": "word"}, at, game.document)


def with_faces_apart(die: Written, report: Report) -> Written:
    """Its numbers under `faces`, and its words under `symbols`."""
    if "symbols" in die.node:
        hint = "Write each word among the `faces`, as in `[1, star, 2 star]`."
        report.error(
            "misplaced-field", "A die's symbols come from its faces.", die.node.keys["symbols"].span, hint
        )
    if "faces" not in die.node or isinstance(die.node["faces"], Mapping):
        return die
    key, written = die.node.keys["faces"], die.node["faces"]
    numbers: list[Node] = []
    words: list[Node] = []
    for face in _list_faces(written, report):
        parts = _FACE.fullmatch(face.text) if isinstance(face, Scalar) else None
        if parts is None or not isinstance(face, Scalar):
            numbers.append(face)  # the schema says what is wrong with it
            continue
        numbers.append(face.respelt(parts["number"] or "0"))
        words.append(
            face.respelt("nothing") if parts["word"] in ("", "blank") else face.part(*parts.span("word"))
        )
    node = overlay_keys(die.node, Mapping(die.node.span))
    node.put(key, Sequence(written.span, numbers))
    node.put(key.respelt("symbols"), Sequence(written.span, words))
    return replace(die, node=node)


def link_dice(nouns: Nouns, kinds: list[str]) -> Nouns:
    """With its dice listed. A counter that no face can change is not shown."""
    if not kinds:
        return nouns
    dice = [design for design in (*nouns.designs.values(), *nouns.revised_designs()) if design.kind in kinds]
    numbers, words = (
        [face for die in dice for face in _as_tuple(die.fields.get(name))] for name in ("faces", "symbols")
    )
    names = tuple(dict.fromkeys(word for word in words if isinstance(word, str)))
    counters = dict(nouns.counters)
    if face := counters.get("face"):
        counters["face"] = replace(face, shown=any(numbers))
    if symbol := counters.get("symbol"):
        counters["symbol"] = replace(symbol, type=Type(Base.WORD, names), shown=bool(names))
    return replace(nouns, counters=counters, dice=tuple(dict.fromkeys(die.id for die in dice)))


def _as_tuple(data: object) -> tuple[object, ...]:
    return data if isinstance(data, tuple) else ()


def _list_faces(faces: Node, report: Report) -> list[Node]:
    if isinstance(faces, Scalar) and (ends := _RANGE.fullmatch(faces.text)):
        numbers = range(int(ends[1] or 1), int(ends[2]) + 1)
        found: list[Node] = [faces.respelt(str(number)) for number in numbers[: limits.FACES + 1]]
    else:
        listed = as_list(faces) if isinstance(faces, Scalar) else faces
        found = list(listed) if isinstance(listed, Sequence) else []
    if len(found) > limits.FACES:
        report.error("over-limit", f"This die is over the limit of {limits.FACES} faces.", faces.span)
    elif isinstance(faces, Scalar) and faces.text.strip().isdigit():
        hint = f"Write `1-{faces.text.strip()}` for a die with that many."
        report.error("wrong-value", "`faces` lists what is on each face.", faces.span, hint)
    elif len(found) < 2:
        hint = "Write `1-6`, for example, or `[sun, moon]`."
        report.error("wrong-value", "A die needs at least two faces.", faces.span, hint)
    return found[: limits.FACES]
