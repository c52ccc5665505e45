"""Small games for the tests of the generator and the runtime."""

from textwrap import dedent

from rulewright import engine, pack

HEADER = "format: 1\ngame: demo\nplayers: 2-3\n"
PHASES = 'phases:\n  game: {effect: "as (first player): do main"}\n'


def load(folder, text):
    """The pack whose `game.yaml` is this text after a header. Its phase `main` runs for seat 1."""
    (folder / "demo").mkdir(exist_ok=True)
    text = dedent(text).lstrip("\n").replace("phases:\n", PHASES)
    (folder / "demo" / "game.yaml").write_text(HEADER + text, encoding="utf-8")
    return pack.load(folder / "demo")


def build(folder, text):
    loaded = load(folder, text)
    return engine.load_engine(loaded.game, loaded.setup)


def names(state):
    return [state.describe(action) for action in state.legal_actions()]


def play(state, *moves):
    for move in moves:
        state.apply(state.legal_actions()[names(state).index(move)])
    return state


def line_of(folder, words):
    lines = (folder / "demo" / "game.yaml").read_text(encoding="utf-8").splitlines()
    return next(number for number, line in enumerate(lines, 1) if words in line)
