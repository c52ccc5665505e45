"""Who wins: the score and its tie-breakers, teams, and the rules that end the game at once."""

import re
from collections.abc import Iterator

from rulewright.model.expressions import Expr, ListOf, Operation
from rulewright.model.game import ROOT_PHASE, SCORE, STANDING
from rulewright.model.rules import Value
from rulewright.model.statements import EndGame, LoseGame
from rulewright.model.turns import TEAM, out_of
from rulewright.model.walk import walk
from rulewright.sheets.reference.composer import Composer, line, separated
from rulewright.sheets.reference.document import Line, Lines, Span
from rulewright.sheets.reference.outline import SCORING, Outline
from rulewright.wording import plain


def describe_result(composer: Composer, outline: Outline) -> Iterator[Lines]:
    """The paragraphs that open the chapter on scoring."""
    if not composer.game.is_playable:
        return
    score, standing = (_declared_value(composer, name) for name in (SCORE, STANDING))
    if score:
        yield composer.text(score)
    if composer.nouns.is_one_team:
        yield line(composer.label("ref_solo" if composer.nouns.max_players == 1 else "ref_together"))
    else:
        yield _tell_ranking(composer, outline, score, standing)
        yield from _tell_teams(composer)
        yield from _sudden_results(composer, outline)
    if endings := [entry for entry in outline.endings if entry not in outline.under[SCORING]]:
        names = separated((composer.link(entry),) for entry in endings)
        yield line(Span(composer.label("ref_endings") + " ", "quiet"), *names)


def _declared_value(composer: Composer, name: str) -> Value | None:
    value = composer.game.values.get(name)
    return value if value and not value.implied else None


def _tell_ranking(composer: Composer, outline: Outline, score: Value | None, standing: Value | None) -> Lines:
    label = composer.label
    shared = line(label("ref_still_tied"))
    if standing and standing.wording.text:
        return composer.text(standing) + shared
    if score and score.wording.text and _says_who_wins(composer, outline, score):
        return shared
    if standing is None:
        return line(label("ref_highest_wins" if score else "ref_draw"))
    figures = standing.base_with(composer.modules)
    if not isinstance(figures, ListOf) or standing.modifiers:
        return composer.text(standing) + line(label("ref_highest_standing")) + shared
    if len(figures.items) == 1:
        return (
            line(label("ref_decided_by", figure=_tell_criterion(composer, standing, figures.items[0])))
            + shared
        )
    criteria = (Line((Span(_tell_criterion(composer, standing, figure)),), 1) for figure in figures.items)
    return (*line(label("ref_compare")), *criteria, *shared)


def _says_who_wins(composer: Composer, outline: Outline, score: Value) -> bool:
    """Whether the pack does, in its own words on the score or on the closing phase."""
    closing = (
        [phase.routine for phase in outline.root.parts[-1:] if not phase.repeats] if outline.root else []
    )
    texts = (plain(composer.words.written(entry)) for entry in (score, *closing))
    return any(re.search(composer.label("ref_wins"), text) for text in texts)


def _tell_criterion(composer: Composer, standing: Value, figure: Expr) -> str:
    if isinstance(figure, Operation) and figure.operator == "negate":
        return composer.label("ref_lowest", figure=composer.words.phrase(standing, figure.operands[0]))
    return composer.label("ref_highest", figure=composer.words.phrase(standing, figure))


def _tell_teams(composer: Composer) -> Iterator[Lines]:
    if team := composer.game.values.get(TEAM):
        yield line(composer.label("ref_teams", formula=composer.words.phrase(team, team.base)))


def _sudden_results(composer: Composer, outline: Outline) -> Iterator[Lines]:
    lines = list(walk(*map(outline.code_of, outline.endings)))
    sentences = []
    if any(isinstance(node, EndGame) and node.winners for node in lines):
        sentences.append("ref_sudden_win")
    if any(isinstance(node, LoseGame) for node in lines):
        sentences.append("ref_team_loss" if TEAM in composer.game.values else "ref_sudden_loss")
    if out_of(ROOT_PHASE) in composer.nouns.counters:
        sentences.append("ref_out_of_game")
    if sentences:
        yield line(" ".join(map(composer.label, sentences)))
