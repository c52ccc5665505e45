"""An editor that uses the schemas accepts what the compiler does, and flags real mistakes."""

from pathlib import Path
from random import Random

import pytest
from jsonschema import Draft202012Validator

from rulewright.pack import load
from rulewright.resources import rules_folder
from rulewright.validate import pack_schemas, texts
from rulewright.validate.spellings import accept_every_spelling
from tests.shipped import GAMES, pack_of
from tests.validate.editor import FILES, find_errors, schema_name_for

SPELLINGS = Path(__file__).parent / "spellings"


def false_errors(folder, schemas):
    paths = sorted(folder.rglob("*.yaml"))
    assert paths
    found = {path: find_errors(path.read_text("utf-8"), schemas[schema_name_for(path)]) for path in paths}
    return {path: errors for path, errors in found.items() if errors}


@pytest.fixture(scope="module")
def derived():
    return pack_schemas(load(SPELLINGS).game.nouns)


def test_the_schemas_as_shipped_accept_the_shipped_packs():
    assert false_errors(rules_folder(), FILES) == {}


@pytest.mark.parametrize("game", GAMES)
def test_a_packs_own_schemas_accept_it(game):
    pack = pack_of(game)
    assert false_errors(pack.folder, pack_schemas(pack.game.nouns)) == {}


def test_they_accept_every_spelling_in_the_manual(derived):
    assert false_errors(SPELLINGS, derived) == {}
    Draft202012Validator.check_schema(derived["module.schema.json"])


MISTAKES = [
    "cards: {pea: {kind: crop, prise: 1}}",
    "cards: {pea: {kind: Crop, prise: 1}}",
    "cards: {pea: {kind: crop, season: autumn}}",
    "cards: {pea: {kind: crop, price: 2001}}",
    "cards: {pea: {kind: crop, price: 1.5}}",
    "cards: {pea: {kind: crop, price: '1,000'}}",
    "cards: {pea: {kind: crop, price: cheap}}",
    "cards: {pea: {kind: crop, ripe: maybe}}",
    "cards: {pea: {kind: crop, ripe: 2}}",
    "cards: {pea: {kind: crop, sown: [early_spring, autumn]}}",
    "cards: {pea: {kind: crop, needs: {sand: 1}}}",
    "cards: {pea: {kind: crop, count: 1162167}}",
    "cards: {pea: {kind: tool}}",
    "cards: {pea: {kind: plot}}",
    "cards: {pea: {season: summer}}",
    "change: {bean: {prise: 2}}",
]
MISTAKES_IN_ANY_PACK = [
    "zone: {shed: {}}",
    "zones: {tool shed: {}}",
    "zones: {shed: {visible: all}}",
    "zones: {shed: {color: reddish}}",
    "zones: {shed: {capacity: 0}}",
    "actions: {dig: {during: game}}",
    "phases: {dig: {effect: }}",
]


@pytest.mark.parametrize("text", MISTAKES + MISTAKES_IN_ANY_PACK)
def test_a_packs_own_schemas_flag_mistakes(text, derived):
    assert find_errors(text, derived["content.schema.json"])


@pytest.mark.parametrize("text", MISTAKES_IN_ANY_PACK)
def test_the_schemas_as_shipped_flag_mistakes(text):
    assert find_errors(text, FILES["content.schema.json"])


def test_the_choices_are_still_there_to_offer():
    widened = accept_every_spelling({"enum": ["heat_pump", "2"]})
    assert [branch["enum"] for branch in widened["anyOf"] if "enum" in branch] == [["heat_pump", 2]]


PARTS = ["1", "25", "000", "0", ".", ",", " ", "\xa0", "_", "-", "−", "+", "€", "$", "E+03"]


def test_an_editor_takes_every_number_that_the_compiler_reads():
    random = Random(1)
    whole, decimal = (Draft202012Validator(accept_every_spelling({"type": t})) for t in ("integer", "number"))
    for _ in range(30_000):
        text = "".join(random.choices(PARTS, k=random.randint(1, 6)))
        assert texts.whole_number(text) is None or whole.is_valid(text), text
        assert texts.number(text) is None or decimal.is_valid(text), text
