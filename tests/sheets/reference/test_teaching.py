"""What a reader must be told to play: who wins, who sees what, and the examples, the booklet and the aid."""

import re

import pypdfium2.raw as pdfium
import pytest
import yaml

from rulewright.diagnostics import Report
from rulewright.pack import load
from rulewright.scenarios import run_scenarios
from rulewright.sheets.reference import reference_html, render_reference
from tests.sheets.paperwork import pages, text_of
from tests.sheets.reference.test_reference import SUMMER, Page, printed, prose, section

GAME = {
    "format": 1,
    "game": "duelling",
    "players": "2-4",
    "zones": {"purse": {"per": "player"}, "field": {"board": "lawn"}},
    "boards": {"lawn": {"map": "...."}},
    "tiles": {"hut": {"shape": "XX"}},
    "counters": {"coins": {"per": "player"}},
    "values": {"score": "coins"},
    "phases": {"game": {"effect": "do turn"}, "turn": {"per": "player", "effect": "take an action"}},
    "actions": {"work": {"during": "turn", "effect": 'gain 2 coins\ncreate hut in field at "a1 b1"'}},
}
EXAMPLE = {
    "example": "work",
    "text": "Ann toils.",
    "given": "do turn",
    "steps": [{"play": "work"}, {"expect": "coins is 2"}],
}


def files_of(example=None, **changes):
    files = {"game.yaml": yaml.safe_dump(GAME | changes, sort_keys=False)}
    if example:
        files["scenarios.yaml"] = yaml.safe_dump({"scenarios": {"toil": example}})
    return files


@pytest.fixture
def read(write_pack):
    """The words of the web page of the game above, with some of its sections replaced."""
    return lambda **changes: Page(reference_html(load(write_pack(files_of(**changes)))).encode()).text


def test_a_tie_is_shared_and_tie_breakers_are_listed(read):
    assert "Players who tie for it share the win." in read()
    text = read(values={"score": "coins", "standing": "[score, -(size of purse)]"})
    assert re.search(
        r"only breaks a tie:\s*your score, where the highest wins\s*.* your purse, where the lowest", text
    )


def test_teams_and_cooperation_are_explained(read):
    together = read(teams="everyone")
    assert "all win or lose together" in together
    assert "highest score wins" not in together
    assert re.search(r"Your teammates are .*seat", read(teams="seat of player mod 2"))


def test_a_sudden_loss_stands_with_the_scoring(write_pack):
    rules = {"greed": {"effect": "as soon as coins > 9: lose the game"}}
    scoring = section(render_reference(load(write_pack(files_of(rules=rules)))), "Scoring")
    assert "**Greed**" in scoring
    assert "If only one player is then left, they win at once." in scoring


def test_the_end_of_a_game_that_only_repeats_a_phase_is_said():
    assert re.search(r"until .*favours.*goal", section(printed("whispers"), "How to play"))


@pytest.mark.parametrize(
    ("name", "row"),
    [("whispers", "**Goal** | 7 | 5 | 4 |"), ("fireworks", "**Hand size** | 5 | 5 | 4 | 4 |")],
)
def test_figures_are_given_for_each_number_of_players(name, row):
    assert row in section(printed(name), "By number of players")


def test_counters_have_their_limits_and_their_secrecy(read):
    gold = {"per": "player", "visible": "owner", "max": 50, "start": 3}
    text = read(counters={**GAME["counters"], "gold": gold})
    assert "Gold (3 each at the start, at most 50, seen only by its owner)" in text


def test_only_the_conventions_that_a_game_uses_are_printed():
    whispers, dimsum = (section(printed(name), "How to read") for name in ("whispers", "dimsum"))
    assert ("Being out" in whispers, "Being out" in dimsum) == (True, False)
    assert ("At the same time" in whispers, "At the same time" in dimsum) == (False, True)
    assert "How to read" not in prose(printed("small_city"))


def test_pieces_that_rules_make_are_listed_with_their_fields(read):
    kinds, tokens = (
        {"good": {"is": "token", "fields": {"worth": "number"}}},
        {"gem": {"kind": "good", "worth": 77}},
    )
    text = read(kinds=kinds, tokens=tokens)
    assert "Huts (as many as needed)" in text
    assert re.search(r"Gem\s*77", text)


def test_a_written_score_that_does_not_say_who_wins_is_completed():
    assert "where the lowest wins" in section(printed("hearts"), "Scoring")
    assert "highest" not in section(printed("small_city"), "Scoring")


def test_a_procedure_goes_by_the_words_that_call_it():
    assert "**Clear the dead**" in prose(printed("duel"))


def test_the_word_that_most_cards_have_is_said_once():
    assert "Unless a row says otherwise: Nest: bowl" in prose(printed("aviary"))


def test_a_condition_stands_under_the_action_that_it_limits():
    build = section(printed("small_city"), "Build")
    assert build.index("**Build**") < build.index("↳ **Buildings a round**") < build.index("**Grow**")
    shared = re.search(r"These apply here too: (.*)", build)[1]
    assert "Homes need culture" in shared
    assert "Buildings a round" not in shared


def test_zones_that_no_rule_names_are_left_out():
    text = prose(printed("small_city", "en", SUMMER))
    assert "**Career space**" in text
    assert not re.search("Drawer|Staff room|Wings", text)


def test_an_example_has_its_figures_and_its_picture_from_play(write_pack):
    files = render_reference(load(write_pack(files_of(EXAMPLE))))
    turn = section(files, "Turn")
    assert turn.index("**Work**") < turn.index("Ann toils.") < turn.index("Player 1: Coins 0 → 2")
    assert "a1 b1: Hut" in turn
    assert files["reference.html"].count(b'class="position"') == 2
    assert "Ann toils." in text_of(files["reference.pdf"])


def test_an_example_that_fails_is_not_printed(write_pack):
    report, stale = Report(), EXAMPLE | {"steps": [{"play": "work"}, {"expect": "coins is 3"}]}
    assert "Ann toils." not in prose(render_reference(load(write_pack(files_of(stale))), report=report))
    assert [found.code for found in report.diagnostics] == ["scenario-failed"]


def test_an_example_that_a_module_makes_untrue_is_left_out_quietly(write_pack):
    boom = "module: boom\nrules: {boom: {effect: 'after work: gain 1 coin'}}"
    pack, report = (
        load(write_pack(files_of(EXAMPLE) | {"boom/module.yaml": boom}), modules=["boom"]),
        Report(),
    )
    assert "Ann toils." not in prose(render_reference(pack, report=report))
    assert report.diagnostics == []


@pytest.mark.parametrize(
    ("fault", "code"), [({"example": "wrok"}, "unknown-name"), ({"text": None}, "bad-scenario")]
)
def test_an_example_needs_a_rule_and_a_text(write_pack, fault, code):
    example = {key: value for key, value in (EXAMPLE | fault).items() if value}
    (failure,) = run_scenarios(load(write_pack(files_of(example)))).failures
    assert [problem.code for problem in failure.problems] == [code]


def test_the_summer_rulebooks_examples_are_printed():
    text = prose(printed("small_city", "en", SUMMER))
    assert text.count("*Example*") == 4
    assert "Player 1: Votes 0 → 5" in text
    assert "Player 2: Votes 0 → 14" in text


def test_a_booklet_has_only_what_the_modules_bring():
    booklet = text_of(printed("small_city", "en", SUMMER)["booklet.pdf"])
    own = ["24 Water Pumps", "Starting money", "The Harbor costs $4", "Births", "Executive Assistant"]
    assert [part for part in own if part not in booklet] == []
    assert not re.search("Homes avoid factories|Garden suburb|Fire Station", booklet)
    assert "booklet.pdf" not in printed("small_city")


def test_an_expansion_is_printed_without_the_base_games_warnings(write_pack, tmp_path, cli):
    files = {f"base/{name}": text for name, text in files_of(cards={"old": {"image": "lost.png"}}).items()}
    files["more/module.yaml"] = "format: 1\nmodule: more\nextends: duelling\ncards: {new: {image: gone.png}}"
    folder = write_pack(files)
    said = cli("sheets", folder / "more", "-o", "out").err
    assert "gone.png" in said
    assert "lost.png" not in said
    assert "# More\n\nAn expansion for Duelling" in (tmp_path / "out/duelling/booklet.md").read_text("utf-8")


def test_exceptions_keep_inserted_phases_and_set_up():
    summer = text_of(printed("small_city", "en", SUMMER)["exceptions.pdf"])
    assert "Pay $1 for your teacher" in summer
    assert "has a child if you have a Clinic" in summer
    cities = text_of(printed("small_city", "fr", ("america",))["exceptions.pdf"])
    assert "Votre Aéroport ajoute 2 de pollution" in cities
    assert "Votre Port imprimé ajoute 1 de pollution" in cities


def test_the_aid_has_prices_and_scoring_at_eight_points_or_more():
    aid = printed("small_city", "en", SUMMER)["player-aid.pdf"]
    assert [
        part for part in ("Prices", "2 stone", "Scoring", "1, 2, 3, 4 and 5") if part not in text_of(aid)
    ] == []
    letters = pages(aid)[0].get_textpage()
    visible = (n for n in range(letters.count_chars()) if letters.get_text_range(n, 1).strip())
    assert min(pdfium.FPDFText_GetFontSize(letters, n) for n in visible) >= 8


def test_a_reach_without_diagonals_is_a_diamond():
    assert "`··□··`<br>`·□□□·`<br>`□□■□□`" in prose(printed("small_city", "en", SUMMER))


@pytest.mark.parametrize(
    ("name", "is_warned_of"), [(None, True), ("Law of the Land", True), ("Loi du pays", False)]
)
def test_an_english_title_in_the_french_is_a_warning(write_pack, name, is_warned_of):
    game = "format: 1\ngame: g\nrules: {law: {name: Law of the Land, text: Obey.}}"
    french = yaml.safe_dump({"rules": {"law": {"text": "Obéissez."} | ({"name": name} if name else {})}})
    report = Report()
    render_reference(load(write_pack({"game.yaml": game, "lang/fr.yaml": french})), "fr", report=report)
    assert any("“Law of the Land”" in found.message for found in report.diagnostics) == is_warned_of
