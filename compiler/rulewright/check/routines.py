"""Checks phases, actions and procedures."""

import re
from dataclasses import replace
from typing import Literal, NamedTuple

from rulewright import limits
from rulewright.check.blocks import check_block, check_head, offered_body
from rulewright.check.errors import CheckError
from rulewright.check.names import Names
from rulewright.check.scope import Scope
from rulewright.check.usage import Usage
from rulewright.check.values import open_scope
from rulewright.diagnostics import Span, Suggestion, one_slip_from
from rulewright.link.linked import Draft
from rulewright.model.game import ROOT_PHASE
from rulewright.model.nouns import entry_parts
from rulewright.model.rules import Insertion, Routine
from rulewright.parse import Phrase, Phrasebook, Sentence
from rulewright.parse.phrases import HOLE


def build_phrasebook(names: Names) -> Phrasebook:
    phrases: dict[str, tuple[Phrase, Span]] = {}
    for draft in names.routines.values():
        if draft.section == "procedures":
            with names.scope(frozenset()).reporting():
                phrase, at = _check_phrase(names, draft), draft.phrase or draft.entry.span
                outline = HOLE.sub("{}", phrase.pattern.casefold())
                if outline in phrases:
                    related = [("the other", phrases[outline][1])]
                    raise CheckError(
                        "bad-phrase", "Two procedures have this phrase.", at, "Reword one.", related
                    )
                phrases[outline] = phrase, at
    usable = {phrase.procedure for phrase, _ in phrases.values()}
    spoilt = [
        draft.phrase.text for name, draft in names.routines.items() if draft.phrase and name not in usable
    ]
    dropped = [name.split("_")[0] for name in names.broken]
    known = [*names.things, *names.nouns.kinds, *names.nouns.designs, *names.nouns.words, *names.routines]
    return Phrasebook((phrase for phrase, _ in phrases.values()), [*spoilt, *dropped], known)


def place_phases(names: Names) -> None:
    """Looks up the phases that `before`, `after`, `during` and `about` name."""
    phases = names.phases
    if ROOT_PHASE not in phases and ROOT_PHASE not in names.broken:
        _miss_root(names)
    for draft in [*names.routines.values(), *names.rules.values()]:
        scope = names.scope(draft.entry.needs)
        named = [("before", draft.before), ("after", draft.after), ("about", draft.about)]
        for side, span in [*named, *(("during", span) for span in draft.during)]:
            with scope.reporting():
                if span and span.text not in phases:
                    raise names.unknown("phase", span, phases)
                if span:
                    names.index.use("phases", span.text, span)
                if span and side in ("before", "after"):
                    _insert_phase(names, draft, side, phases[span.text], span)


class Unfinished(NamedTuple):
    """A routine without its body, which may hold lasting lines that aim at any routine's head."""

    routine: Routine
    scope: Scope
    body: list[Sentence]


def check_opening(names: Names, draft: Draft, sentences: list[Sentence]) -> Unfinished:
    entry = draft.entry
    scope, player, parameters = open_scope(names, draft, Usage(sentences))
    common = {**entry_parts(entry), "player": player, "parameters": parameters}
    if draft.section != "actions":
        role: Literal["phase", "procedure"] = "phase" if draft.section == "phases" else "procedure"
        scope.phase = entry.id if role == "phase" else None
        insertions = tuple(names.insertions.get(entry.id, ()))
        routine = Routine(**common, role=role, per_player=draft.per_player, insertions=insertions)
        return Unfinished(routine, scope, sentences)
    head, body = check_head(scope, sentences)
    names.forgotten[entry.id] = [name for name, local in scope.bound.items() if local is None]
    during = tuple(span.text for span in draft.during)
    return Unfinished(Routine(**common, role="action", head=head, during=during), scope, body)


def check_body(unfinished: Unfinished) -> Routine:
    routine, scope, sentences = unfinished
    return replace(
        routine, body=(offered_body if routine.role == "action" else check_block)(scope, sentences)
    )


def _miss_root(names: Names) -> None:
    """A pack may have no rules yet, but one with phases most likely means to be played."""
    if slip := one_slip_from(ROOT_PHASE, names.phases):
        names.broken.add(ROOT_PHASE)
        message = f"The game starts with the phase `{ROOT_PHASE}`, and there is none."
        names.report.error(
            "unknown-name", message, names.phases[slip].entry.span, Suggestion(slip, ROOT_PHASE)
        )
    elif first := next(iter(names.phases.values()), None):
        message = f"No phase ever runs, as there is none called `{ROOT_PHASE}`."
        hint = f"Add one that runs the others: `{ROOT_PHASE}: {{effect: do {first.entry.id}}}`."
        names.report.warning("never-happens", message, first.entry.span, hint)


def _check_phrase(names: Names, draft: Draft) -> Phrase:
    name, parameters = draft.entry.id, tuple(span.text for span, _ in draft.takes)
    if draft.phrase is None:
        return Phrase(name, f"{name} {', '.join(f'{{{p}}}' for p in parameters)}".strip(), parameters)
    pattern = draft.phrase.text.strip()
    holes = HOLE.findall(pattern)
    if sorted(holes) != sorted(parameters):
        wanted = ", ".join(f"{{{p}}}" for p in parameters)
        hint = f"It needs one hole for each thing under `takes`: {wanted}."
        if not parameters:
            hint = f"Say what each hole is for, as in `takes: {{{holes[0]}: number}}`."
            names.broken.update(holes)
        problem = CheckError(
            "bad-phrase", "This phrase's holes don't match its parameters.", draft.phrase, hint
        )
    elif not re.fullmatch(r"[^\W\d][^\s:#{}]*(,? +([^\s:#{},]+|\{\w+\}))*", pattern) or "or else" in pattern:
        hint = "Start with a word, keep spaces around each hole, and leave out `:`, `#` and `or else`."
        problem = CheckError("bad-phrase", "Effects couldn't use this phrase.", draft.phrase, hint)
    else:
        return Phrase(name, pattern, parameters)
    raise problem


def _insert_phase(names: Names, phase: Draft, side: str, anchor: Draft, at: Span) -> None:
    chain = [anchor]
    while link := chain[-1].before or chain[-1].after:
        if (earlier := names.routines.get(link.text)) is None or earlier in chain:
            break
        chain.append(earlier)
        if len(chain) > limits.CHAIN:  # reported further along
            raise CheckError
    if phase in chain or anchor.entry.id == ROOT_PHASE:
        why = "itself" if phase in chain else "the whole game"
        raise CheckError(
            "no-target", f"A phase can't come {side} {why}.", at, "Name a phase that the game runs."
        )
    if len(chain) == limits.CHAIN:
        message = f"More than {limits.CHAIN} phases are each put beside the next."
        raise CheckError("over-limit", message, at, "Run them in order from one phase.")
    names.insertions[phase.entry.id].append(Insertion("before" if side == "before" else "after", at))
