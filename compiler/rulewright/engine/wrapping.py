"""Breaks long lines of Python at their loosest operators and brackets.

if first_long_test and second_long_test:        if (
                                                    first_long_test
                                                    and second_long_test
                                                ):
"""

import re

WIDTH = 110
INDENT = "    "
_TOKEN = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[()\[\]{}]""")
_HEAD = re.compile(r"(if |elif |return |for \w+ in |.*? [-+|&*]?= )(.*?)(:?)")
_OPERATORS = [
    re.compile(pattern)
    for pattern in (
        r" (?=(?:if|else) )",
        r" (?=or )",
        r" (?=and )",
        r"(?<! not) (?=(?:[=!<>]=|[<>]|in|not in) )",
        r" (?=\| )",
        r" (?=& )",
        r" (?=[-+] )",
        r" (?=(?:\*|//|%) )",
    )
]


def wrap_statement(text: str, depth: int) -> list[str]:
    """The physical lines of one statement, or of the header of a block."""
    margin = INDENT * depth
    if len(margin) + len(text) <= WIDTH or text[0] in '#"':
        return [margin + text]
    if text.startswith("def "):
        opening, closing = text.index("(") + 1, text.rindex(") -> ")
        return [
            margin + text[:opening],
            *_wrap_items(text[opening:closing], depth + 1),
            margin + text[closing:],
        ]
    head = _HEAD.fullmatch(_mask_brackets(text))
    if not head:
        return _wrap_expression(text, depth)
    start, value, end = (text[slice(*head.span(group))] for group in (1, 2, 3))
    if not _split_at_operators(value) and value[-1] in ")]}":
        return _open_bracket(start, value, end, depth)
    return [f"{margin}{start}(", *_wrap_expression(value, depth + 1), f"{margin}){end}"]


def _wrap_expression(text: str, depth: int, suffix: str = "") -> list[str]:
    margin = INDENT * depth
    if len(margin) + len(text) + len(suffix) <= WIDTH or depth > 20:
        return [margin + text + suffix]
    parts = _split_at_operators(text)
    if not parts:
        return _open_bracket("", text, suffix, depth)
    lines = [line for part in parts[:-1] for line in _wrap_expression(part, depth)]
    return lines + _wrap_expression(parts[-1], depth, suffix)


def _open_bracket(prefix: str, text: str, suffix: str, depth: int) -> list[str]:
    """Opens up the longest bracket."""
    margin = INDENT * depth
    groups = _find_brackets(text)
    if not groups:
        return [margin + prefix + text + suffix]
    start, end = max(groups, key=lambda group: group[1] - group[0])
    inside = _wrap_items(text[start + 1 : end - 1], depth + 1)
    return [margin + prefix + text[: start + 1], *inside, margin + text[end - 1 :] + suffix]


def _wrap_items(text: str, depth: int) -> list[str]:
    if len(INDENT) * depth + len(text) <= WIDTH:
        return [INDENT * depth + text]
    items = _split_outside_brackets(text, re.compile(r"(?<=,) "))
    if len(items) == 1 and not text.endswith(","):
        return _wrap_expression(text, depth)
    return [line for item in items for line in _wrap_expression(item.removesuffix(","), depth, ",")]


def _split_at_operators(text: str) -> list[str]:
    """The text cut before each of its loosest operators, or nothing if it has none outside brackets."""
    for operator in _OPERATORS:
        parts = _split_outside_brackets(text, operator)
        if len(parts) > 1:
            return parts
    return []


def _split_outside_brackets(text: str, separator: re.Pattern[str]) -> list[str]:
    cuts = [match.start() for match in separator.finditer(_mask_brackets(text))]
    return [text[start + 1 : end] for start, end in zip([-1, *cuts], [*cuts, len(text)], strict=True)]


def _mask_brackets(text: str) -> str:
    masked = list(text)
    for start, end in _find_brackets(text, strings=True):
        masked[start:end] = "_" * (end - start)
    return "".join(masked)


def _find_brackets(text: str, strings: bool = False) -> list[tuple[int, int]]:
    """Where each outermost bracket starts and ends."""
    found, depth, start = [], 0, 0
    for token in _TOKEN.finditer(text):
        if token[0] in "([{":
            start = start if depth else token.start()
            depth += 1
        elif token[0] in ")]}":
            depth -= 1
            if not depth and token.end() - start > 2:
                found.append((start, token.end()))
        elif strings and not depth:
            found.append(token.span())
    return found
