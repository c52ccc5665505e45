"""What a YAML syntax error means, recognised by the look of the lines around it.

flavor: Warning: fragile      A text can't hold a colon followed by a space.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

import yaml

from rulewright import limits

QUOTE_IT = 'Put the text in quotes: "like this".'
TOO_DEEP = f"This is nested over the limit of {limits.NESTING} levels."

_ENTRY = re.compile(r"(?P<lead> *(?:- +)?(?P<key>[^\s:#\"'{\[][^:#]*): +)(?P<value>\S.*?)\s*$")
_GLUED = re.compile(r"( *(?:- +)?)([\w-]+):(?=[^\s/])")
_NO_COLON = re.compile(r"( *)([\w-]+)( *[=;：] *| +|$)")
_BLOCK_OPENER = re.compile(r".*: +[|>][-+\d]*\s*(#.*)?$")
_BOTCHED_BAR = re.compile(r"( *)([\w-]+)(:| +)([|>][-+]?) *$")
_BRACKETS = {"{": "}", "[": "]"}
CODE_KEYS = ("effect", "given", "expect", "do")


class Slip(NamedTuple):
    code: str
    message: str
    hint: str
    line: int  # from 0
    column: int
    length: int = 1
    mended: str | None = None  # the line without the slip, for finding the next one


class _Error(NamedTuple):
    problem: str
    context: str
    line: int
    column: int
    context_line: int  # where the construct that failed had started
    context_column: int


def explain_yaml_error(error: yaml.MarkedYAMLError, lines: list[str]) -> Slip:
    mark = error.problem_mark or error.context_mark
    assert mark is not None
    context = error.context_mark or mark
    last = len(lines) - 1
    facts = _Error(
        error.problem or "",
        error.context or "",
        min(mark.line, last),
        mark.column,
        min(context.line, last),
        context.column,
    )
    return next(filter(None, (recognise(facts, lines) for recognise in _KNOWN)), None) or _unknown_slip(facts)


def _suspect_lines(error: _Error, lines: list[str]) -> list[int]:
    """YAML often notices a slip one line late."""
    if "simple key" in error.context:
        return [error.context_line]
    if "mapping values" in error.problem and lines[error.line][: error.column].count(":") == 0:
        return [_line_above(error.line, lines), error.line]
    return [error.line]


def botched_bar(number: int, lines: list[str]) -> Slip | None:
    """`map |` or `map:|`, which make the lines under them part of one long text."""
    if (found := _BOTCHED_BAR.match(lines[number])) is None:
        return None
    mended = f"{found[1]}{found[2]}: {found[4]}"
    code, what = ("missing-space", "A space") if found[3] == ":" else ("bad-yaml", "A colon")
    message, hint = f"{what} is missing before the `{found[4]}`.", f"Write `{mended.strip()}`."
    return Slip(code, message, hint, number, found.start(2), len(mended.strip()) - 1, mended)


def _earlier_bar(error: _Error, lines: list[str]) -> Slip | None:
    slips = (botched_bar(number, lines) for number in range(error.line + 1))
    return next((slip for slip in slips if slip and not _in_block(slip.line, lines)), None)


def _code_fence(error: _Error, lines: list[str]) -> Slip | None:
    if not lines[error.line].startswith("```"):
        return None
    message = "These backticks came along from a web page or a chat, and are not part of the file."
    return Slip("bad-yaml", message, "Remove the line.", error.line, 0, 3, "")


def _slash_comment(error: _Error, lines: list[str]) -> Slip | None:
    """A `//` line joins on to its neighbours, so the error may be further down."""
    for number in range(error.line + 1):
        column = len(lines[number]) - len(lines[number].lstrip())
        if lines[number].startswith("//", column) and not _in_block(number, lines):
            message, mended = "In YAML, `//` doesn't start a comment.", lines[number].replace("//", "# ", 1)
            return Slip("bad-yaml", message, "Write `#` instead.", number, column, 2, mended)
    return None


def _too_deep(error: _Error, lines: list[str]) -> Slip | None:
    """The parser has a limit of its own, which it can reach while it looks ahead."""
    return Slip("over-limit", TOO_DEEP, "", error.line, error.column) if "nesting" in error.problem else None


def _odd_space(error: _Error, lines: list[str]) -> Slip | None:
    for number in _suspect_lines(error, lines):
        line = lines[number]
        found = re.match(r" *([\t\xa0\u2000-\u200b\u202f\u3000])", line)
        if found and found[1] == "\t":
            message = "This line is indented with a tab."
            return Slip("tab-indent", message, "Use spaces instead of tabs.", number, found.start(1))
        if found := found or re.match(r"[^:]*:([\xa0\u202f])", line):
            message = "This looks like a space, but it is another character."
            hint = "Delete it and type an ordinary space."
            return Slip("bad-yaml", message, hint, number, found.start(1), 1, line.replace(found[1], " "))
    return None


def _missing_space(error: _Error, lines: list[str]) -> Slip | None:
    suspects = _suspect_lines(error, lines)
    while (
        parent := _parent_line(suspects[-1], lines)
    ) is not None:  # the lines under `effect:|` join on to it
        suspects.append(parent)
    return next(filter(None, (glued_colon(n, lines) for n in suspects if not _in_block(n, lines))), None)


def glued_colon(number: int, lines: list[str]) -> Slip | None:
    if (found := _GLUED.match(lines[number])) is None:
        return None
    mended = f"{found[0]} {lines[number][found.end() :]}"
    message, hint = "A space is missing after the colon.", f"Write `{mended.strip()}`."
    return Slip("missing-space", message, hint, number, found.start(2), len(found[2]) + 2, mended)


def _open_quote(error: _Error, lines: list[str]) -> Slip | None:
    """An open quote runs on to the next one, so the error may be far below."""
    for number in range(error.context_line, error.line + 1):
        found = _ENTRY.match(lines[number])
        quote = found["value"][0] if found else ""
        if found and quote in "\"'" and found["value"].count(quote) == 1:
            ends = next((line for line in lines[number + 1 :] if quote in line), "")
            if not ends.rstrip().endswith(quote) or ends.count(quote) != 1:
                hint = f"Add a {quote} at the end of the text."
                return _in_value("bad-yaml", "This quote is never closed.", hint, number, found)
    return None


def _missing_quotes(error: _Error, lines: list[str]) -> Slip | None:
    found = _ENTRY.match(lines[error.line])
    if not found or error.column < found.start("value") or "flow" in error.context:
        return None
    key, value = found["key"], found["value"]
    uncommented = re.sub(r"\s+#(\s.*)?$", "", value)  # a tight `#2` is more likely part of the text
    if misquoted := _explain_misquoting(error, key, value, uncommented):
        return _in_value("needs-quotes", *misquoted, error.line, found)
    first, hint = value[0], _advise_quotes(key, uncommented)
    if first in "}]" or (first in _BRACKETS and value.count(first) < value.count(_BRACKETS[first])):
        return _in_value("bad-yaml", "A bracket is closed that was never opened.", "", error.line, found)
    if first in "{[@`%*&,?-":
        sign = "a backtick" if first == "`" else f"`{first}`"
        return _in_value("needs-quotes", f"A text can't start with {sign}.", hint, error.line, found)
    if "mapping values" not in error.problem:
        return None
    if key in CODE_KEYS:
        hint = f"Put the text in quotes, or write `{key}: |` and start it on the next line."
    message, mended = "A text can't hold a colon followed by a space.", found["lead"] + "x"
    return Slip("needs-quotes", message, hint, error.line, error.column, 1, mended)


def _explain_misquoting(error: _Error, key: str, value: str, uncommented: str) -> tuple[str, str] | None:
    """The message and the hint, if the text was meant to be in quotes or under a `|`."""
    first = value[0]
    if "escape" in error.problem or "hexdecimal" in error.problem:
        return "A `\\` has a special meaning in double quotes.", "Write it twice, or use single quotes."
    if first in "|>" and not re.match(r"[|>][-+]?\s*$", value):
        return f"Nothing may follow `{first}` on its line.", "Start the text on the next line, indented."
    if first in "“‘" and uncommented[-1] in "”’":
        hint = f"Type straight ones: `{key}: {_in_quotes(uncommented[1:-1])}`."
        return "These quotes are curly, so YAML doesn't see them as quotes.", hint
    if first in "\"'":
        return "The text goes on after its closing quote.", _advise_quotes(key, uncommented)
    return None


def _advise_quotes(key: str, text: str) -> str:
    return f"Put the text in quotes: `{key}: {_in_quotes(text)}`."


def _in_brackets(error: _Error, lines: list[str]) -> Slip | None:
    if "flow" not in error.context:
        return None
    number, column = error.context_line, error.context_column
    rest = lines[number][column:]
    opener = rest[:1]
    goes_on = number == error.line or _indent_of(lines[error.line]) > _indent_of(lines[number])
    if opener in _BRACKETS and not goes_on and rest.count(opener) > rest.count(_BRACKETS[opener]):
        hint = f"Add a `{_BRACKETS[opener]}` where it ends."
        return Slip("bad-yaml", f"This `{opener}` is never closed.", hint, number, column)
    hint = "Put a comma between entries, and quotes around a text that has any of `: , { } [ ]`."
    return Slip("bad-yaml", "This can't come here, inside brackets.", hint, error.line, error.column)


def _missing_bar(error: _Error, lines: list[str]) -> Slip | None:
    """Lines of code under a key that lacks its `|`."""
    number = error.line
    while (above := _parent_line(number, lines)) is not None:
        key = lines[above].strip().removeprefix("- ").removesuffix(":")
        if key in (*CODE_KEYS, "text", "map", "shape"):
            message = f"The lines under `{key}` need a `|` to keep them together."
            column = lines[above].index(key)
            mended = lines[above].rstrip() + " |"
            return Slip("needs-quotes", message, f"Write `{key}: |`.", above, column, len(key) + 1, mended)
        number = above
    return None


def _no_colon(error: _Error, lines: list[str]) -> Slip | None:
    for number in _suspect_lines(error, lines):
        line = lines[number]
        above = _line_above(number, lines)
        if _in_block(above, lines) and _indent_of(line) > _indent_of(lines[_block_opener(above, lines)]):
            return None
        found = _NO_COLON.match(line)
        if found and not _ENTRY.match(re.sub(r"[{\[].*", "", line)) and not line.rstrip().endswith(":"):
            mended = f"{found[1]}{found[2]}: {line[found.end() :]}".rstrip()
            message, hint = f"A colon is missing after `{found[2]}`.", f"Write `{mended.strip()}`."
            return Slip("bad-yaml", message, hint, number, found.start(2), len(found[2]), mended)
    return None


def _misaligned_line(error: _Error, lines: list[str]) -> Slip | None:
    number = error.context_line if "simple key" in error.context else error.line
    if "mapping values" not in error.problem and error.column > _indent_of(lines[error.line]):
        return None
    above = _line_above(number, lines)
    first = _parent_line(above, lines)
    # The first line under a key sets the indentation, so it may be the odd one out.
    if first is not None and first == _line_above(above, lines):
        step, usual = (
            _indent_of(lines[above]) - _indent_of(lines[first]),
            _indent_of(lines[number]) - _indent_of(lines[first]),
        )
        if step % 2 and usual > 0 and not usual % 2:
            number = above
    elif first is None and _indent_of(lines[above]):
        number = above
    hint = "Start it in the same column as the lines that it belongs with."
    line = lines[number]
    return Slip("bad-indent", "This line is out of line.", hint, number, _indent_of(line), len(line.strip()))


def _unknown_slip(error: _Error) -> Slip:
    hint = "Check the colons, quotes and brackets on this line and the one above."
    return Slip("bad-yaml", "This can't be read as YAML.", hint, error.line, error.column)


def _in_value(code: str, message: str, hint: str, number: int, entry: re.Match[str]) -> Slip:
    return Slip(code, message, hint, number, entry.start("value"), len(entry["value"]), entry["lead"] + "x")


def _in_quotes(text: str) -> str:
    return "'" + text.replace("'", "''") + "'" if '"' in text or "\\" in text else f'"{text}"'


def _indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _line_above(number: int, lines: list[str]) -> int:
    """The nearest line above that says something, or this one if there is none."""
    return next((n for n in range(number - 1, -1, -1) if lines[n].strip()[:1] not in ("", "#")), number)


def _parent_line(number: int, lines: list[str]) -> int | None:
    indent = _indent_of(lines[number])
    while (above := _line_above(number, lines)) != number:
        if _indent_of(lines[above]) < indent:
            return above
        number = above
    return None


def _block_opener(number: int, lines: list[str]) -> int:
    """The `key: |` line that this line is under, or this line itself."""
    above: int | None = number
    while above is not None and not _BLOCK_OPENER.match(lines[above]):
        above = _parent_line(above, lines)
    return number if above is None else above


def _in_block(number: int, lines: list[str]) -> bool:
    return _block_opener(number, lines) != number


_KNOWN: tuple[Callable[[_Error, list[str]], Slip | None], ...] = (
    _too_deep,
    _code_fence,
    _slash_comment,
    _odd_space,
    _missing_space,
    _earlier_bar,
    _open_quote,
    _missing_quotes,
    _in_brackets,
    _missing_bar,
    _no_colon,
    _misaligned_line,
)
