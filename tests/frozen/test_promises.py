"""The two promises of compatibility.md. If one fails, mend the code: the fixtures never change."""

import json
import zipfile
from pathlib import Path

import pytest

import rulewright
from tests.frozen.surface import surface

HERE = Path(__file__).parent
PACKS = [
    pytest.param(archive, name.rpartition("/")[0], id=f"{archive.stem}-{name.split('/')[-2]}")
    for archive in sorted(HERE.glob("*.zip"))
    for name in zipfile.ZipFile(archive).namelist()
    if name.endswith("/game.yaml") or ("/expansions/" in name and name.endswith("/module.yaml"))
]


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


def test_a_newer_format_is_refused(write_pack, engine_of):
    [refusal] = rulewright.check_pack(write_pack({"game.yaml": "format: 2\ngame: future\nwarp: 9\n"}))
    assert "format 2" in refusal.message
    saved = json.loads(engine_of("pig").new_game().save()) | {"format": 2}
    with pytest.raises(ValueError, match="format 2"):
        engine_of("pig").load(json.dumps(saved))
