"""What the tools for a designer say of teams, secret counters and the counters that the language keeps."""

import pytest

from rulewright import pack
from rulewright.analysis import analyse
from rulewright.export.document import pack_as_document
from rulewright.lsp.hover import describe_symbol
from rulewright.review.lookup import explain_name
from rulewright.versions.changes import diff
from tests.company.packs import write

TURN = "drop out of the round\nreverse the turn order\nset first_player to player"


def load(folder, **changes):
    folder.mkdir()
    return pack.load(write(folder, **changes))


def test_diff_reports_teams_and_lines_but_no_counter_that_comes_with_them(tmp_path):
    old, new = load(tmp_path / "old"), load(tmp_path / "new", teams="everyone", turn=TURN)
    assert [(each.id, each.field) for each in diff(old, new)] == [("company", "teams"), ("turn", "effect")]


def test_export_and_explain_know_them(tmp_path):
    loaded = load(tmp_path / "pack", teams="seat of player mod 2", turn=TURN)
    assert pack_as_document(loaded)["game"]["teams"] == "seat of player mod 2"
    assert "visible: owner" in explain_name(loaded, "code")
    assert "type: player" in explain_name(loaded, "first_player")


@pytest.mark.parametrize(("name", "said"), [("rack", "all but its owner"), ("code", "its owner")])
def test_hover_says_who_sees_it(tmp_path, name, said):
    analysis = analyse(write(tmp_path, turn=TURN))
    symbols = {symbol.id: describe_symbol(symbol, analysis) for symbol in analysis.names}
    assert f"seen by {said}" in symbols[name]
