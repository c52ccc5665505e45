"""What any pack must give: mistakes that are placed and worded, or an engine that plays and a reference."""

import random
import re
from contextlib import suppress
from pathlib import Path

from rulewright.diagnostics import Report, RulesError, UsageError
from rulewright.diagnostics.render import render_all
from rulewright.engine import load_engine
from rulewright.pack import load
from rulewright.runtime.errors import RuleFault
from rulewright.sheets.reference.book import aids_of, reference_of
from rulewright.sheets.reference.composer import Composer
from rulewright.sheets.reference.outline import Outline
from rulewright.theme import load_theme
from rulewright.wording import LANGUAGES, Words

MOST_DECISIONS = 60
_JARGON = re.compile(r"\$END|\b(NAME|QUOTED|NUMBER|LPAR|RPAR|anyOf|oneOf|None|Token|Traceback)\b")


def diagnose(folder):
    """The pack, or None if it has errors, and its diagnostics."""
    try:
        pack = load(folder)
    except RulesError as error:
        pack, diagnostics = None, error.diagnostics
        assert errors_in(diagnostics), "refused without an error"
    else:
        diagnostics = pack.diagnostics
    for found in diagnostics:
        assert Path(found.place.file).exists(), found
        assert found.place.line >= 1 and found.place.column >= 1, found
        assert not _JARGON.search(re.sub(r"`.*`", "", f"{found.message} {found.hint}", flags=re.S)), found
    render_all(diagnostics)
    return pack, diagnostics


def errors_in(diagnostics):
    return [found for found in diagnostics if found.severity == "error"]


def examine(folder):
    """Whether the pack was accepted. Anything raised is a bug."""
    try:
        pack, _ = diagnose(folder)
    except UsageError:  # it is no longer a pack at all
        return False
    if pack:
        exercise(pack)
    return pack is not None


def exercise(pack, games=2):
    for lang in LANGUAGES:
        _word(pack, lang)
    if pack.game.is_playable:
        engine = load_engine(pack.game, pack.setup)
        for seed in range(games):
            with suppress(RuleFault):
                _play(engine, seed)


def _word(pack, lang):
    words = Words(pack.game, pack.setup, lang)
    for design in words.designs.values():
        words.card_text(design)
    composer = Composer(words, load_theme(pack.game.nouns, pack.setup, Report()), Report())
    outline = Outline(pack.game, composer.modules)
    reference_of(composer, outline)
    if pack.game.is_playable:
        aids_of(composer, outline)


def _play(engine, seed):
    state, chooser = engine.new_game(seed=seed), random.Random(seed)
    for _ in range(MOST_DECISIONS):
        if state.is_terminal:
            state.winners()
            break
        action = chooser.choice(state.legal_actions())
        state.describe(action)
        state.apply(action)
    state.view(0)
    state.log(0)
