"""The language server, as an editor meets it."""

import shutil
from pathlib import Path

import pytest
from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException
from pygls.uris import to_fs_path

from rulewright import extras
from rulewright.resources import shipped_games
from tests.lsp.editor import Cursor, Editor

GAME = """\
format: 1
game: farm
players: 2
languages: [en, fr]
kinds:
  crop:
    starts_in: barn
    fields:
      price: number
      season: [spring, autumn]
zones:
  barn: {holds: crop}
  basket: {per: player, visible: owner}
counters:
  coins: {per: player, name: coin, plural: coins}
procedures:
  harvesting:
    takes: {n: number}
    phrase: harvest {n} crop(s) at once
    effect: |
      repeat n times: move top of barn to basket
actions:
  sell:
    during: turn
    effect: |
      choose a crop in basket
      let worth be price of crop + 1  # with a tip
      gain worth coins
      let tip be 0
      gain tip * coins coins
      do effect of crop
      move crop to barn
phases:
  turn:
    per: player
    effect: |
      harvest 1 crop at once
      may take an action
  game:
    effect: do turn
values:
  score: coins
"""
CARDS = """\
cards:
  bean:
    kind: crop
    price: 1
    season: spring
    effect: gain 1 coin
  pea: {kind: crop, name: "😀 Cafe\u0301", price: 2, season: autumn, effect: gain 2 coins}
  leek:
    kind: crop
    price: 3
    season: spring
    text: Take {price} [coins].
    effect: gain price of this coins
"""
SCENARIOS = """\
scenarios:
  selling:
    given: |
      create bean in basket
      do turn
    steps:
      - play: sell bean
      - expect: coins is 3
"""
FARM = {
    "game.yaml": GAME,
    "cards.yaml": CARDS,
    "scenarios.yaml": SCENARIOS,
    "lang/fr.yaml": "cards:\n  bean: Haricot\ncounters:\n  coins: {name: pièce, plural: pièces}\n",
    "frost/module.yaml": "module: frost\ncards: more.csv\n",
    "frost/more.csv": 'name;kind;price;season;effect\nKale;crop;5;autumn;"gain 1 coin\nlose 2 coins"\n'
    "Sugar beet;crop;6;spring;gain 4 coins\n",
}


@pytest.fixture(scope="module")
def running():
    editor = Editor()
    yield editor
    editor.quit()


@pytest.fixture
def editor(running):
    yield running
    for file in list(running.texts):
        running.close(file)
    assert not running.messages


@pytest.fixture
def farm(write_pack):
    return write_pack(FARM, "my färm")


def errors(diagnostics):
    return [found for found in diagnostics if found.severity == lsp.DiagnosticSeverity.Error]


def written_at(editor, locations):
    files = [Path(to_fs_path(each.uri)) for each in locations]
    return sorted((f.name, editor.read(f, at.range)) for f, at in zip(files, locations, strict=True))


def mend(editor, file, found):
    document = lsp.TextDocumentIdentifier(file.as_uri())
    asked = lsp.CodeActionParams(document, found.range, lsp.CodeActionContext([found]))
    [action] = editor.ask("text_document_code_action", asked)
    return editor.edited(action.edit)[file]


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("cards.yaml", "2 coins", "2 cions"),  # after an emoji and a loose accent
        ("game.yaml", "to barn", "to bran"),
        ("frost/more.csv", "4 coins", "4 cions"),  # after a cell of two lines
        ("scenarios.yaml", "in basket", "in baskte"),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_mistake_in_unsaved_text_is_underlined_and_mended(editor, farm, name, right, wrong, line_end):
    file, text = farm / name, FARM[name].replace("\n", line_end)
    [found] = errors(editor.type(file, text.replace(right, wrong)))
    assert editor.read(file, found.range) == wrong.split()[1]
    assert f"Did you mean `{right.split()[1]}`?" in found.message
    assert mend(editor, file, found) == text
    assert errors(editor.type(file, text)) == []


def test_a_mistake_shows_in_the_file_that_has_it_until_the_edit_is_dropped(editor, farm):
    cards = farm / "cards.yaml"
    editor.type(farm / "game.yaml", GAME.replace("[spring, autumn]", "[spring, winter]"))
    editor.wait_until(lambda: cards in editor.published)
    assert [editor.read(cards, found.range) for found in editor.published[cards].diagnostics] == ["autumn"]
    editor.close(farm / "game.yaml")
    editor.wait_until(lambda: not editor.published[cards].diagnostics)


def test_a_file_that_another_program_saves_is_followed(editor, farm):
    editor.type(farm / "game.yaml")
    table = farm / "frost/more.csv"
    table.write_text(FARM["frost/more.csv"].replace("spring", "sprung"))
    editor.wait_until(lambda: table in editor.published and errors(editor.published[table].diagnostics))
    [found] = errors(editor.published[table].diagnostics)
    assert editor.read(table, found.range) == "sprung"


def test_yaml_that_is_no_pack_is_left_alone(editor, tmp_path):
    file = tmp_path / "compose.yaml"
    assert editor.type(file, "cards: {oops: [") == []
    assert not editor.ask("text_document_completion", lsp.CompletionParams(*editor.cursor(file, "oo|ps")))


def offers(editor, file, old, typed):
    editor.type(file, file.read_text(encoding="utf-8").replace(old, typed.replace("|", ""), 1))
    items = editor.ask("text_document_completion", lsp.CompletionParams(*editor.cursor(file, typed)))
    return {item.label: item for item in items}


@pytest.mark.parametrize(
    ("name", "old", "typed", "wanted", "unwanted"),
    [
        ("cards.yaml", "    price: 1\n", "    pri|\n", "price,count,text", "season,kind,holds"),
        ("cards.yaml", "  bean:\n", "  bean:\n    |\n", "name", "kind"),
        ("cards.yaml", "price: 2,", "pr|,", "price", "season"),
        ("cards.yaml", "season: spring", "season: |\n", "spring,autumn", "coins,price"),
        ("cards.yaml", "kind: crop", "kind: cr|\n", "crop", "barn"),
        ("game.yaml", "values:", "val|\nvalues:", "rules,tiles", "zones,price"),
        ("game.yaml", "visible: owner", "visible: |}", "owner,nobody", "player"),
        ("game.yaml", "during: turn", "during: [turn, |]", "turn,game", "sell"),
        ("cards.yaml", "gain 1 coin", "ga|\n", "gain,move,may,harvest {n} crops at once", "coins,barn"),
        ("cards.yaml", "gain 1 coin", "gain 1 |\n", "coins", "barn,bean,move"),
        ("cards.yaml", "gain 1 coin", '"may pay 1 coin: lose 2 |', "coins", "barn,gain"),
        ("cards.yaml", "gain 1 coin", "move top of barn |\n", "to,under", "barn,gain"),
        ("cards.yaml", "gain 1 coin", "choose up |\n", "to", "gain"),
        ("cards.yaml", "gain 1 coin", "choose |\n", "up to,one,crop", "gain,barn"),
        ("cards.yaml", "gain 1 coin", "harvest |\n", "coins,count", "gain"),
        ("cards.yaml", "gain 1 coin", "harvest 2 crops |\n", "at once", "gain"),
        ("cards.yaml", "gain 1 coin", "do |\n", "turn,sell", "coins"),
        ("game.yaml", "gain worth", "gain |w", "worth,crop,price,size", "n,gain"),
        ("game.yaml", "gain worth coins", "if worth > 1\n        and coins |\n", "is,or", "gain"),
        ("game.yaml", "score: coins", "score: coi|\n", "coins,count", "gain"),
        ("game.yaml", "with a tip", "with a |tip", "", "coins,gain"),
        ("scenarios.yaml", "coins is 3", "co| is 3", "coins", "gain"),
        ("lang/fr.yaml", "  bean: Haricot\n", "  bean: Haricot\n  le|\n", "leek,pea", "barn"),
    ],
)
def test_completion_offers_what_fits(editor, farm, name, old, typed, wanted, unwanted):
    editor.type(farm / name)
    found = offers(editor, farm / name, old, typed).keys()
    assert found >= set(filter(None, wanted.split(",")))
    assert found.isdisjoint(unwanted.split(","))


def test_a_phrase_is_put_in_with_its_holes_and_a_key_with_its_colon(editor, farm):
    cards = farm / "cards.yaml"
    edit = offers(editor, cards, "gain 1 coin", "harv|")["harvest {n} crops at once"].text_edit
    assert (editor.read(cards, edit.range), edit.new_text) == ("harv", "harvest ${1:n} crops at once")
    assert offers(editor, cards, "price: 1", "pri|\n")["price"].text_edit.new_text == "price: "


def hover(editor, file, marked):
    return editor.ask("text_document_hover", lsp.HoverParams(*editor.cursor(file, marked))).contents.value


@pytest.mark.parametrize(
    ("name", "marked", "said"),
    [
        ("cards.yaml", "2 co|ins", "**coins**: a counter, which is a number, one for each player"),
        ("cards.yaml", "ga|in 1 coin", "> Gain 1 coin."),
        ("cards.yaml", "le|ek", "> Take 3 coins."),
        ("cards.yaml", "eff|ect: gain price", "The code says:"),
        ("cards.yaml", "sea|son", "a word (spring, autumn)"),
        ("game.yaml", "gain wor|th", "**worth**: a number"),
        ("game.yaml", "move cr|op to", "a piece (crop)"),
        ("game.yaml", "harv|est 1", "**harvesting**: a procedure, taking n, a number"),
        ("game.yaml", "visi|ble", "Who sees its pieces."),
    ],
)
def test_hover(editor, farm, name, marked, said):
    editor.type(farm / name)
    assert said in hover(editor, farm / name, marked)


def test_it_all_works_in_a_pack_that_is_broken_elsewhere(editor, farm):
    game, cards = farm / "game.yaml", farm / "cards.yaml"
    editor.type(game, GAME.replace("take an action", "take an actoin"))
    assert errors(editor.type(cards, CARDS.replace("autumn,", "[autumn,")))
    cursor = editor.cursor(cards, "1 co|in")
    found = editor.ask("text_document_definition", lsp.DefinitionParams(*cursor))
    assert written_at(editor, found) == [("game.yaml", "coins")]
    assert "> Gain 1 coin." in hover(editor, cards, "ga|in 1 coin")
    [found] = editor.type(farm / "scenarios.yaml", SCENARIOS.replace("basket", "baskte"))
    assert "Did you mean `basket`?" in found.message
    assert "coins" in [
        item.label for item in editor.ask("text_document_completion", lsp.CompletionParams(*cursor))
    ]


def test_references_reach_translations_scenarios_and_expansions(editor, farm, write_pack):
    write_pack({"module.yaml": "module: rain\nextends: farm\nchange:\n  bean: {price: 9}\n"}, "rain")
    editor.type(farm / "cards.yaml")
    asked = lsp.ReferenceParams(lsp.ReferenceContext(False), *editor.cursor(farm / "cards.yaml", "be|an"))
    found = written_at(editor, editor.ask("text_document_references", asked))
    assert [name for name, _ in found] == ["fr.yaml", "module.yaml", "scenarios.yaml", "scenarios.yaml"]
    assert {text for _, text in found} == {"bean"}


def renamed(editor, file, marked, new):
    editor.type(file, editor.text(file))
    return editor.edited(
        editor.ask("text_document_rename", lsp.RenameParams(*editor.cursor(file, marked), new))
    )


def test_rename_changes_every_spelling_in_every_file(editor, farm, write_pack):
    rain = write_pack({"module.yaml": "module: rain\nextends: farm\nchange:\n  score: coins * 2\n"}, "rain")
    assert renamed(editor, farm / "cards.yaml", "1 co|in", "stars") == {
        farm / "game.yaml": GAME.replace("coins", "stars").replace("plural: stars", "plural: coins"),
        farm / "cards.yaml": CARDS.replace("coin", "star"),
        farm / "scenarios.yaml": SCENARIOS.replace("coins", "stars"),
        farm / "lang/fr.yaml": FARM["lang/fr.yaml"].replace("coins", "stars"),
        farm / "frost/more.csv": FARM["frost/more.csv"].replace("coin", "star"),
        rain / "module.yaml": "module: rain\nextends: farm\nchange:\n  score: stars * 2\n",
    }


def test_rename_reaches_the_moves_of_scenarios_and_leaves_a_phrase_alone(editor, farm):
    game = farm / "game.yaml"
    assert "play: trade bean" in renamed(editor, game, "se|ll", "trade")[farm / "scenarios.yaml"]
    assert renamed(editor, game, "harv|esting", "reaping") == {game: GAME.replace("harvesting", "reaping")}


@pytest.mark.parametrize(
    ("marked", "new", "reason"),
    [
        ("  ba|rn", "basket", "`basket` is written twice"),
        ("  ba|rn", "no", "would then be wrong"),
        ("  ba|rn", "big barn", "can't be a name"),
        ("let ti|p", "coins", "would then mean something else"),
        ("sco|re", "points", "has a meaning for Rulewright"),
        ("do eff|ect", "deed", "is built in"),
    ],
)
def test_rename_says_why_not(editor, farm, marked, new, reason):
    with pytest.raises(JsonRpcException, match=reason):
        renamed(editor, farm / "game.yaml", marked, new)


def test_the_server_answers_during_a_rename_and_drops_one_that_an_edit_has_outdated(editor, tmp_path):
    file = shutil.copytree(shipped_games()["greenovation"], tmp_path / "copy") / "game.yaml"
    editor.type(file)
    asked = lsp.RenameParams(*editor.cursor(file, "\n  co|ins:"), "stars")
    renaming = editor.begin("text_document_rename", asked)
    editor.type(file, "\n" + editor.text(file))
    editor.wait_until(renaming.done)
    assert "edited meanwhile" in str(renaming.exception())


def test_rename_waits_for_a_mistake_to_be_mended(editor, farm):
    editor.type(farm / "cards.yaml", CARDS.replace("gain 1 coin", "gian 1 coin"))
    with pytest.raises(JsonRpcException, match=r"Mend the mistake in .*cards\.yaml, line 6"):
        renamed(editor, farm / "game.yaml", "  co|ins", "stars")


def test_an_expansion_renames_its_own_names_and_not_those_of_a_shipped_game(editor, write_pack):
    text = "module: gift\nextends: deck_builder\nvalues:\n  bonus: size of hand\n  twice: bonus * 2\n"
    file = write_pack({"module.yaml": text}) / "module.yaml"
    assert renamed(editor, file, "bon|us", "extra") == {file: text.replace("bonus", "extra")}
    cursor: Cursor = editor.cursor(file, "ha|nd")
    [found] = editor.ask("text_document_definition", lsp.DefinitionParams(*cursor))
    assert Path(to_fs_path(found.uri)) == shipped_games()["deck_builder"] / "game.yaml"
    with pytest.raises(JsonRpcException, match="ships with Rulewright"):
        editor.ask("text_document_prepare_rename", lsp.PrepareRenameParams(*cursor))


def colours(editor, file):
    editor.type(file)
    asked = lsp.SemanticTokensParams(lsp.TextDocumentIdentifier(file.as_uri()))
    data = editor.ask("text_document_semantic_tokens_full", asked).data
    names, line, column, found = editor.capabilities.semantic_tokens_provider.legend.token_types, 0, 0, []
    for down, across, length, colour, _ in (data[at : at + 5] for at in range(0, len(data), 5)):
        line, column = line + down, across if down else column + across
        token = lsp.Range(lsp.Position(line, column), lsp.Position(line, column + length))
        found.append(f"{editor.read(file, token)}/{names[colour]}")
    return " ".join(found)


def test_code_is_coloured_and_nothing_else(editor, farm):
    assert colours(editor, farm / "cards.yaml").startswith(
        "gain/keyword 1/number coin/variable gain/keyword 2/number coins/variable gain/keyword price/property"
    )
    game = colours(editor, farm / "game.yaml")
    assert (
        "let/keyword worth/parameter be/keyword price/property of/keyword crop/parameter +/operator" in game
    )
    assert "# with a tip/comment" in game
    assert "harvest/function 1/number crop/function at/function once/function" in game
    assert game.endswith("do/keyword turn/function coins/variable")


def test_without_the_extra_it_says_how_to_install_it(cli, monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    result = cli("lsp")
    assert result.status == 2
    assert 'pip install "rulewright[lsp]"' in result.err
