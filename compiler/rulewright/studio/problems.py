"""Diagnostics and other failures, as the page shows them."""

from collections.abc import Sequence
from typing import Any

from rulewright.diagnostics import Diagnostic, Place, RulesError, UsageError
from rulewright.diagnostics.render import MOST_SHOWN, cut_to_fit, visible, where
from rulewright.studio.opening import describe_spot

Json = dict[str, Any]


def list_problems(diagnostics: Sequence[Diagnostic]) -> Json:
    """How many there are, and the first of them, errors before warnings."""
    errors = sum(diagnostic.severity == "error" for diagnostic in diagnostics)
    shown = sorted(diagnostics, key=lambda diagnostic: diagnostic.severity)[:MOST_SHOWN]
    return {
        "errors": errors,
        "warnings": len(diagnostics) - errors,
        "shown": list(map(_describe_problem, shown)),
    }


def of_failure(failure: Exception) -> Json:
    if isinstance(failure, RulesError):
        return list_problems(failure.diagnostics)
    problem = {"severity": "error", "code": "", "message": in_words(failure), "hint": "", "places": []}
    return {"errors": 1, "warnings": 0, "shown": [problem]}


def in_words(failure: Exception) -> str:
    if isinstance(failure, OSError) and failure.strerror:
        return f"{failure.filename}: {failure.strerror}." if failure.filename else f"{failure.strerror}."
    if is_expected(failure):
        return str(failure)
    return (
        f"Rulewright itself failed ({type(failure).__name__}: {failure}). "
        "That is a bug in Rulewright, not in your files."
    )


def is_expected(failure: Exception) -> bool:
    return isinstance(failure, UsageError | RulesError | OSError)


def _describe_problem(diagnostic: Diagnostic) -> Json:
    places = [("", diagnostic.place), *diagnostic.related]
    return {
        "severity": diagnostic.severity,
        "code": diagnostic.code,
        "message": visible(diagnostic.message),
        "hint": visible(diagnostic.hint).replace("add `--draft`", "tick “Draft” under Print"),
        "places": [_describe_place(label, place) for label, place in places],
    }


def _describe_place(label: str, place: Place) -> Json:
    source = cut_to_fit(place) if place.excerpt.strip() else None
    return {"label": visible(label), "where": where(place), "source": source} | describe_spot(place)
