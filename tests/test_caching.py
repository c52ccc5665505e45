"""An analysis with a cache says exactly what one without says, and redoes only what changed."""

import gc
import re
from dataclasses import fields
from random import Random

import pytest

from rulewright import Cache, analyse
from rulewright.check.lints.survey import Survey
from rulewright.diagnostics import Span
from rulewright.link import documents
from rulewright.model.types import Type
from rulewright.parse import outline
from rulewright.read import Scalar
from rulewright.resources import shipped_games
from tests.test_analysis import FARM


def outcome(analysis):
    nouns = analysis.game and analysis.game.nouns
    return (
        [(found, found.fixes) for found in analysis.diagnostics],
        analysis.files,
        nouns and [(d.id, d.count, d.fields, d.image, d.map, d.wording.name) for d in nouns.designs.values()],
        [(symbol.id, symbol.definitions, symbol.uses) for symbol in analysis.names],
        analysis.game and code_of(analysis.game),
    )


def code_of(game):
    """Each node, with its place and what it says itself."""
    return [(type(node), [*plain_parts_of(node)]) for nodes in Survey(game).nodes.values() for node in nodes]


def plain_parts_of(node):
    for part in (getattr(node, each.name) for each in fields(node)):
        if isinstance(part, Span):
            yield part.place
        elif isinstance(part, str | int | Type):
            yield part


def edited(text, draw):
    """As people edit: a line goes, is copied or moves, or a word or a character changes."""
    lines = text.splitlines(keepends=True)
    at, other = draw.randrange(len(lines)), draw.randrange(len(lines))
    words = re.findall(r"\w+|\.", text)
    match draw.randrange(6):
        case 0:
            lines[at] = "\n"
        case 1:
            lines.insert(at, lines[other])
        case 2:
            lines[at - 1], lines[at] = lines[at], lines[at - 1]
        case 3:
            return text.replace(draw.choice(words), draw.choice(words), 1)
        case 4:
            return re.sub(r"\d", lambda digit: str(draw.randrange(1, 9)), text)
        case 5:
            column = draw.randrange(len(lines[at]))
            lines[at] = lines[at][:column] + draw.choice('x :["') + lines[at][column:]
    return "".join(lines)


@pytest.mark.parametrize(("game", "edits"), [("farm", 60), ("greenovation", 8), ("deck_builder", 10)])
def test_after_any_edit_the_result_is_that_of_a_cold_analysis(game, edits, write_pack):
    folder = write_pack(FARM) if game == "farm" else shipped_games()[game]
    draw, cache, unsaved, verdicts = Random(game), Cache(), {}, set()
    files = [path for path in analyse(folder, cache=cache).files if path.suffix in (".yaml", ".csv", ".txt")]
    for _ in range(edits):
        if draw.random() < 0.6:
            unsaved.clear()  # or the pack would soon be broken for good
        file = draw.choice(files)
        unsaved[file] = edited(unsaved.get(file) or file.read_text(encoding="utf-8"), draw)
        warm = analyse(folder, unsaved=unsaved, cache=cache)
        assert outcome(warm) == outcome(analyse(folder, unsaved=unsaved))
        verdicts.add(warm.failed)
    assert verdicts == {True, False}


def test_a_card_is_judged_again_when_its_kind_or_its_picture_changes(write_pack):
    folder, cache = write_pack(FARM), Cache()
    assert not analyse(folder, cache=cache).failed
    (folder / "game.yaml").write_text(FARM["game.yaml"].replace("[spring, autumn]", "[spring, winter]"))
    (folder / "art/bean.jfif").unlink()
    found = [(d.place.name, d.code) for d in analyse(folder, cache=cache).diagnostics]
    assert ("farm/cards.yaml", "unknown-choice") in found
    assert ("farm/cards.yaml", "missing-picture") in found


def test_only_the_edited_file_is_parsed_again(write_pack, monkeypatch):
    folder, cache, parsed = write_pack(FARM), Cache(), []
    analyse(folder, cache=cache)
    parse = documents.parse_yaml
    monkeypatch.setattr(documents, "parse_yaml", lambda *given: parsed.append(given[3]) or parse(*given))
    analyse(folder, cache=cache, unsaved={folder / "cards.yaml": FARM["cards.yaml"].replace("3", "4")})
    assert parsed == ["farm/cards.yaml"]


RESTING = {
    "rules.yaml": "procedures:\n  nap: {phrase: rest, effect: gain 1 coins}\n"
    "  doze: {phrase: sleep, effect: gain 2 coins}\n",
    "bed.yaml": "cards:\n  bed: {kind: crop, price: 1, season: spring, effect: rest}\n",
}


def test_a_line_is_read_again_when_a_phrase_in_another_file_changes(write_pack):
    folder, cache = write_pack(FARM | RESTING), Cache()

    def called_by_the_card(rules):
        game = analyse(folder, cache=cache, unsaved={folder / "rules.yaml": rules}).game
        return [line.routine for line in game.scripts["effect"]["bed"][0].body]

    rules = RESTING["rules.yaml"]
    assert called_by_the_card(rules) == ["nap"]
    assert called_by_the_card(rules.replace("rest", "yawn").replace("sleep", "rest")) == ["doze"]
    assert called_by_the_card(rules.replace("rest", "yawn")) == []


def test_only_the_code_of_the_edited_file_is_parsed_again(write_pack, monkeypatch):
    folder, cache, parsed = write_pack(FARM | RESTING), Cache(), []
    analyse(folder, cache=cache)
    code = outline.Code
    monkeypatch.setattr(outline, "Code", lambda span: parsed.append(span.text) or code(span))
    analyse(folder, cache=cache, unsaved={folder / "bed.yaml": RESTING["bed.yaml"].replace("rest", "sleep")})
    assert parsed == ["sleep"]


def test_it_does_not_grow_with_the_edits(write_pack):
    folder, cache, held = write_pack(FARM), Cache(), []
    for edits in (range(10, 12), range(12, 30)):
        for number in edits:
            text = FARM["cards.yaml"].replace("leek", f"leek{number}")
            analyse(folder, cache=cache, unsaved={folder / "cards.yaml": text})
        gc.collect()
        held.append(sum(isinstance(each, Scalar) for each in gc.get_objects()))
    assert held[1] <= held[0]
