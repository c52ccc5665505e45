import pytest

from rulewright.model import geometry
from rulewright.model.static import NotStatic, Static
from rulewright.pack import load

FILES = {
    "game.yaml": """
        format: 1
        game: demo
        counters:
          coins: {per: player}
        values:
          rounds: 8
          wealth: coins + 1
    """,
    "late.yaml": """
        format: 1
        module: late
        rules:
          capped: {effect: limit rounds to at most 22}
          longer: {effect: increase rounds by 3}
          double: {effect: multiply rounds by 2}
    """,
    "other.yaml": """
        format: 1
        module: other
        rules:
          ten: {effect: replace rounds with 10}
    """,
    "calm.yaml": """
        format: 1
        module: calm
        rules:
          no_doubling: {overrides: [double]}
    """,
}


@pytest.mark.parametrize(
    ("modules", "rounds"),
    [([], 8), (["other"], 10), (["late"], 8 * 2 + 3), (["late", "other"], 22), (["calm", "late"], 8 + 3)],
)
def test_modifiers_apply_in_stages(write_pack, modules, rounds):
    pack = load(write_pack(FILES), modules=modules)
    assert Static(pack.game, pack.setup).value("rounds") == rounds


def test_what_depends_on_play_has_no_figure(write_pack):
    pack = load(write_pack(FILES))
    with pytest.raises(NotStatic):
        Static(pack.game, pack.setup).value("wealth")


@pytest.mark.parametrize(
    ("cells", "ways"),
    [
        ({(0, 0), (0, 1), (1, 0), (1, 1)}, 1),
        ({(0, 0), (0, 1), (0, 2)}, 2),
        ({(0, 0), (1, 0), (1, 1)}, 4),
        ({(0, 0), (0, 1), (1, 0), (1, 1), (2, 0)}, 8),
    ],
)
def test_polyominoes_have_their_known_orientations(cells, ways):
    assert len(geometry.orientations(frozenset(cells))) == ways
