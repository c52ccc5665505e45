"""Reads what the page sends, and checks its shape."""

import json
from typing import Any, TypeVar

from starlette.requests import Request

from rulewright.diagnostics import UsageError
from rulewright.studio.problems import Json

LARGEST_BODY = 8_000_000
T = TypeVar("T")


class Fields:
    def __init__(self, given: Json) -> None:
        self._given = given

    def optional(self, name: str, kind: type[T]) -> T | None:
        return None if self._given.get(name) is None else self.required(name, kind)

    def required(self, name: str, kind: type[T]) -> T:
        value = self._given.get(name)
        if type(value) is not kind:
            raise UsageError(f"The request has no proper `{name}`.")
        return value

    def number(self, name: str) -> float | None:
        if type(self._given.get(name)) is int:
            return self.required(name, int)
        return self.optional(name, float)

    def texts(self, name: str) -> list[str]:
        found: list[Any] = self.optional(name, list) or []
        if not all(isinstance(each, str) for each in found):
            raise UsageError(f"The request has no proper `{name}`.")
        return found


async def read_fields(request: Request) -> Fields:
    """The body of a POST, or the query of a GET."""
    if request.method != "POST":
        return Fields(dict(request.query_params))
    # Unlike a form, JSON can't be sent from another site without the browser asking first.
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        raise UsageError("The request must be JSON.")
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_BODY:
            raise UsageError("That is too large to be a saved game.")
    try:
        given = json.loads(body)
    except (ValueError, RecursionError):
        given = None
    if not isinstance(given, dict):
        raise UsageError("The request must be a JSON object.")
    return Fields(given)
