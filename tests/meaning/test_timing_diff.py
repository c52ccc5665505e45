"""`diff` and `explain` see events, durations, history and choices of several."""

import pytest
import yaml

CHANGES = [
    ("when this enters hand from deck: gain 1 armor", "when this enters hand: gain 1 armor"),
    ("when another minion leaves play: draw 1 card", "when another minion enters play: draw 1 card"),
    ("this turn:\n  after turn: gain 1 armor", "this game:\n  after turn: gain 1 armor"),
    ("at the end of this turn: lose 2 armor", "at the start of next turn: lose 2 armor"),
    ("choose up to 2 cards in hand\nremove those", "choose at least 2 cards in hand\nremove those"),
    ("gain 1 armor for each spell played this turn", "gain 1 armor for each spell played last turn"),
    ("as soon as armor > 3: lose 1 armor", "as soon as armor > 4: lose 1 armor"),
    ("skip next turn", "take an extra turn"),
]
REWORDED = (
    "when damage of this increases by n: gain n armor",
    "when the damage of this increases by k:\n  gain k armor",
)


@pytest.fixture
def versions(tmp_path):
    folders = [tmp_path / name / "recruits" for name in ("old", "new")]
    for side, folder in enumerate(folders):
        effects = {f"changed{n}": pair[side] for n, pair in enumerate(CHANGES)} | {"reworded": REWORDED[side]}
        minion = {"kind": "minion", "cost": 1, "attack": 1, "health": 1}
        cards = {name: minion | {"effect": effect} for name, effect in effects.items()}
        module = {"format": 1, "module": "recruits", "extends": "duel", "cards": cards}
        folder.mkdir(parents=True)
        (folder / "module.yaml").write_text(yaml.safe_dump(module), encoding="utf-8")
    return folders


def test_diff_reports_each_change_of_meaning_and_no_rewording(cli, versions):
    said = cli("diff", *versions).out.casefold()
    assert [n for n in range(len(CHANGES)) if f"changed{n}" not in said] == []
    assert "reworded" not in said


def test_explain_lists_the_lines_that_listen_to_a_counter(cli, versions):
    said = cli("explain", versions[0], "damage").out
    assert "reworded" in said.partition("Triggers")[2]
