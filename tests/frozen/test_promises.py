"""The two promises of compatibility.md. If one fails, mend the code: the fixtures never change."""

import json
import zipfile
from pathlib import Path

import pytest
from pypdfium2 import PdfDocument

import rulewright
from tests.frozen.outputs import keys_in, output_of
from tests.frozen.surface import surface
from tests.frozen.users import as_much_as

HERE = Path(__file__).parent
ARCHIVES = sorted(HERE.glob("*.zip"))
PACKS = [
    pytest.param(archive, name.rpartition("/")[0], id=f"{archive.stem}-{name.split('/')[-2]}")
    for archive in ARCHIVES
    for name in zipfile.ZipFile(archive).namelist()
    if name.endswith("/game.yaml") or ("/expansions/" in name and name.endswith("/module.yaml"))
    if "/.snapshots/" not in name
]
WITH_OUTPUTS = [archive for archive in ARCHIVES if "outputs.json" in zipfile.ZipFile(archive).namelist()]


def test_no_public_name_argument_or_flag_is_lost():
    promised, present = set((HERE / "surface.txt").read_text(encoding="utf-8").splitlines()), set(surface())
    assert sorted(promised - present) == []
    assert sorted(present - promised) == [], "these are new: record them with `python -m tests.frozen`"


@pytest.mark.parametrize(("archive", "folder"), PACKS)
def test_a_released_pack_opens_and_plays_as_it_did(archive, folder, tmp_path):
    zipfile.ZipFile(archive).extractall(tmp_path)
    pack = rulewright.load_pack(tmp_path / folder, rules=tmp_path / "rules")
    assert all(tmp_path in path.parents for path in pack.files), "it must not lean on today's games"
    results = rulewright.run_scenarios(pack)
    assert results.outcomes
    assert not results.failures
    saves = tmp_path / "saves" / f"{Path(folder).name}.json"
    for kept in json.loads(saves.read_text(encoding="utf-8")) if saves.exists() else ():
        state = rulewright.load_engine(pack).load(kept["save"])
        assert (state.scores(), state.winners()) == (kept["scores"], kept["winners"])


@pytest.fixture(params=WITH_OUTPUTS, ids=lambda archive: archive.stem)
def release(request, tmp_path):
    zipfile.ZipFile(request.param).extractall(tmp_path)
    return tmp_path


def outputs_in(release):
    return json.loads((release / "outputs.json").read_text(encoding="utf-8"))


def test_no_key_of_a_commands_json_is_lost(release):
    for command, kept in outputs_in(release).items():
        assert sorted(keys_in(kept) - keys_in(output_of(command, release))) == [], command


def test_a_released_workbook_gives_the_same_cards(release):
    command = "export rules/fairground --to json"
    kept, found = outputs_in(release)[command]["cards"], output_of(command, release)["cards"]
    for card in kept.values():
        del card["printed_text"]
    assert as_much_as(found, kept) == kept


def test_a_released_theme_and_translation_still_show(release):
    files = rulewright.sheet_files(rulewright.load_pack(release / "rules/fairground"), lang="fr")
    printed = " ".join(page.get_textpage().get_text_range() for page in PdfDocument(files["cards.pdf"]))
    assert "Manège" in printed
    assert "Hold on tight" in printed


def test_a_released_snapshot_keeps_its_table_map_and_picture(release):
    today = rulewright.load_pack(release / "rules/fairground")
    then = rulewright.load_version(today, "released")
    assert {path.suffix for path in then.files if ".snapshots" in path.parts} >= {".xlsx", ".txt", ".svg"}
    assert rulewright.diff(then, today) == []


def test_the_results_of_the_api_keep_their_members(release):
    pack = rulewright.load_pack(release / "rules/fairground")
    tested = rulewright.run_scenarios(pack)
    assert (bool(tested.outcomes), tested.failures, "juggle" in tested.uncovered) == (True, [], True)
    assert rulewright.simulate(pack, 3).as_json()["games"] == 3
    judged = rulewright.balance(pack, 8, only=["darts"], bots=["greedy"])
    darts, as_json = judged.designs["darts"], judged.as_json()["designs"]["darts"]
    assert (darts.verdict, darts.text, judged.fair) == (as_json["verdict"], as_json["text"], None)
    assert (darts.points.estimate, darts.wins.low) == pytest.approx(
        (as_json["points"]["estimate"], as_json["wins"]["low"]), abs=0.01
    )


def test_a_newer_format_is_refused(write_pack, engine_of):
    [refusal] = rulewright.check_pack(write_pack({"game.yaml": "format: 2\ngame: future\nwarp: 9\n"}))
    assert "format 2" in refusal.message
    saved = json.loads(engine_of("pig").new_game().save()) | {"format": 2}
    with pytest.raises(ValueError, match="format 2"):
        engine_of("pig").load(json.dumps(saved))
