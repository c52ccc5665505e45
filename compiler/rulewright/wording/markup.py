r"""Reads the little markup that a designer's text may have: emphasis, line breaks, gaps and bullets.

    **Draw** one <i>fresh</i> card.<br>Pay 3*4.

gives two paragraphs, with `Draw` in bold and `fresh` in italic. Tags that only style their text, such as
`<span>`, are passed over. All else stays as it was typed: other tags, links, underscores and products.
`\*`, `\<` and `\\` are those characters themselves.
"""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from rulewright.wording.rich import Paragraph, Run, Text

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline

_OURS = re.compile(
    r"""
      <(?P<closes>/)?(?P<tag>b|i|strong|em)>
    | (?P<line_break><br\ ?/?> | (?-i:\\n | %n(?![a-z])) | \n)
    | (?P<styling></?(?:span|font|small|big|center)(?:\ +[\w-]+=[^<>]*)?>)
    | \\(?P<escaped>[*<\\])
    | _+                              # in an id, or a blank to fill in
    | (?<=[\w)}\]])\*(?=[\w({])       # a product, in which Markdown would see emphasis
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_BULLET = re.compile(r"( *)[-•] +")
_TAGS = {"b": "strong", "i": "em"}


def read_markup(source: str) -> Text:
    """A paragraph of plain runs for each line that isn't blank."""
    paragraphs: list[Paragraph] = []
    follows_blank = False
    for runs in _split_lines("\n".join(source.splitlines())):
        paragraph = _make_paragraph(runs)
        if paragraph.runs:
            paragraphs.append(replace(paragraph, gap=follows_blank and bool(paragraphs)))
        follows_blank = not paragraph.runs
    return tuple(paragraphs)


def _split_lines(source: str) -> list[list[Run]]:
    if not re.search(r"[*<\\]|%n", source):  # most texts, which then needn't wait for the library to load
        return [[Run(line)] for line in source.split("\n")]
    lines: list[list[Run]] = [[]]
    depths: Counter[str] = Counter()
    for token in _parser().parseInline(source)[0].children or ():
        if token.type == "line_break":
            lines.append([])
        elif token.tag:
            step = 1 if token.type.endswith("_open") else -1
            depths[token.tag] = max(0, depths[token.tag] + step)
        elif token.content:
            lines[-1].append(Run(token.content, bold=depths["strong"] > 0, italic=depths["em"] > 0))
    return lines


def _make_paragraph(runs: list[Run]) -> Paragraph:
    """Without its bullet, and without the spaces at either end."""
    depth = 0
    if runs and (bullet := _BULLET.match(runs[0].text)):
        depth = 1 + len(bullet[1]) // 2
        runs[0] = replace(runs[0], text=runs[0].text[bullet.end() :])
    inked = [index for index, run in enumerate(runs) if run.text.strip()]
    if not inked:
        return Paragraph(())
    runs = runs[inked[0] : inked[-1] + 1]
    runs[0] = replace(runs[0], text=runs[0].text.lstrip())
    runs[-1] = replace(runs[-1], text=runs[-1].text.rstrip())
    return Paragraph(tuple(runs), depth)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("zero").enable("emphasis")
    parser.inline.ruler.before("emphasis", "ours", _read_our_markup)
    return parser


def _read_our_markup(state: "StateInline", silent: bool) -> bool:
    """A rule for markdown-it. Tags don't nest as its own tokens must, since people leave them open."""
    found = _OURS.match(state.src, state.pos)
    if found is None:
        return False
    state.pos = found.end()
    if found["tag"]:
        tag = found["tag"].lower()
        state.push("tag_close" if found["closes"] else "tag_open", _TAGS.get(tag, tag), 0)
    elif found["line_break"]:
        state.push("line_break", "", 0)
    elif not found["styling"]:
        state.pending += found["escaped"] or found[0]
    return True
