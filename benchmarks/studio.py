"""From a save to the updated page, against `rulewright build` of the same pack.

Both are waits, so these are seconds on the clock. They take turns, so that both meet the same conditions.
"""

import random
import shutil
import subprocess
import sys
import tempfile
from itertools import count
from pathlib import Path
from statistics import median
from time import perf_counter

from playwright.sync_api import Page

from benchmarks.measuring import ratio, report
from rulewright.api import load_engine
from rulewright.pack import load
from rulewright.resources import shipped_games
from tests.studio.browsing import CHROMIUM, chromium, served

ROUNDS = 3
VIEWS = ("table", "cards", "reference")
EXTRA_CARDS = 2000
_EDITS = count(2)
# Resolves once the page has shown the next save, with its pictures.
_WATCH = """() => {
  const changes = {attributeFilter: ["data-revision"]};
  window.updated = new Promise((resolve) => new MutationObserver(resolve).observe(document.body, changes))
    .then(() => Promise.allSettled([...document.images].map((image) => image.decode())))
    .then(() => new Promise(requestAnimationFrame));
}"""


def main() -> None:
    if CHROMIUM is None:
        print("  Skipped: this needs `chromium` on the PATH.")
        return
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        games = {game: _copy(game, Path(scratch, game)) for game in ("greenovation", "small_city")}
        games[f"greenovation with {EXTRA_CARDS} more cards"] = _enlarged(Path(scratch, "large"))
        for name, pack in games.items():
            with served(pack) as address, browser.new_page() as page:
                page.request.post(f"{address}api/table/start", data={"save": _half_a_game(pack)})
                for view in VIEWS:
                    page.goto("about:blank")
                    page.goto(f"{address}#{view}")
                    page.wait_for_selector("body[data-revision]", timeout=0)
                    _measure(f"{name}, {view}", page, pack, Path(scratch, "built"))


def _measure(name: str, page: Page, pack: Path, output: Path) -> None:
    saves, builds = [], []
    for _ in range(ROUNDS):
        saves.append(_time_save(page, pack))
        builds.append(_time_build(pack, output))
    detail = f"{median(saves):.2f} s against {median(builds):.2f} s"
    report(f"save to page / build: {name}", ratio(saves, builds), 1.5, at_most=True, detail=detail)


def _time_save(page: Page, pack: Path) -> float:
    """Renames a card. That changes its picture, the reference and the engine, so the game is replayed."""
    card = next(d for d in load(pack).game.nouns.designs.values() if d.family == "card" and d.wording.name)
    file = Path(card.span.place.file)
    lines = file.read_text(encoding="utf-8").splitlines(keepends=True)
    before, after = "".join(lines[: card.span.place.line - 1]), "".join(lines[card.span.place.line - 1 :])
    assert card.wording.name in after
    page.evaluate(_WATCH)
    start = perf_counter()
    file.write_text(before + after.replace(card.wording.name, f"Card {next(_EDITS)}", 1), encoding="utf-8")
    page.evaluate("window.updated")
    spent = perf_counter() - start
    assert page.locator("#blank:visible, #health.error").count() == 0, "the page shows a failure"
    return spent


def _time_build(pack: Path, output: Path) -> float:
    start = perf_counter()
    call = [sys.executable, "-m", "rulewright", "build", str(pack), "-o", str(output)]
    subprocess.run(call, capture_output=True, check=True)
    return perf_counter() - start


def _half_a_game(pack: Path) -> str:
    state, draw, states = load_engine(load(pack)).new_game(seed=1), random.Random(1), []
    while not state.is_terminal:
        states.append(state.clone())
        state.apply(draw.choice(state.legal_actions()))
    return str(states[len(states) // 2].save())


def _copy(game: str, folder: Path) -> Path:
    return Path(shutil.copytree(shipped_games()[game], folder))


def _enlarged(folder: Path) -> Path:
    pack = _copy("greenovation", folder)
    shutil.rmtree(pack / "lang")  # or each new card would lack a translation
    game = (pack / "game.yaml").read_text(encoding="utf-8")
    (pack / "game.yaml").write_text(game.replace("[en, fr]", "[en]"), encoding="utf-8")
    cards = (
        f"  gift_{n}: {{kind: chance, name: Gift {n}, count: 0, effect: gain {n + 1} coins}}\n"
        for n in range(EXTRA_CARDS)
    )
    (pack / "z_gifts.yaml").write_text("cards:\n" + "".join(cards), encoding="utf-8")
    return pack


if __name__ == "__main__":
    main()
