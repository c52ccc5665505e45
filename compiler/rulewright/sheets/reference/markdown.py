"""The reference as Markdown, with GitHub's tables."""

import re
from collections.abc import Iterator
from itertools import groupby

from rulewright.sheets.reference import document as d
from rulewright.wording.rich import Ref

# Everything that can start markup, mathematics or an entity in the middle of a line, and then at its start.
_SPECIAL = re.compile(r"[\\`*_\[\]<>|~$&#]")
_OPENS_A_BLOCK = re.compile(r"^(\d*)([-+=]|(?<=\d)[.)](?= ))")
_STRESSES = {"bold": "**", "italic": "*", "bold italic": "***"}


def as_markdown(document: d.Document) -> str:
    return "\n\n".join(filter(None, _Markdown(document).parts())) + "\n"


def _escaped(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", " ".join(text.splitlines()))


class _Markdown:
    def __init__(self, document: d.Document) -> None:
        self._document = document

    def parts(self) -> Iterator[str]:
        document = self._document
        yield f"# {_escaped(document.title)}"
        yield _escaped(" · ".join((document.subtitle, *document.facts)))
        yield self._lines(document.intro)
        yield _escaped(document.credits)
        yield _escaped(document.key)
        yield f"## {_escaped(document.contents_title)}"
        yield "\n".join(
            "  " * (heading.level - 1) + "- " + self._link(self._title(heading, marks=False), heading.anchor)
            for heading in document.contents
        )
        yield from map(self._block, document.blocks)

    def _block(self, block: d.Block) -> str:
        match block:
            case d.Heading():
                tag = f" ({_escaped(block.tag)})" if block.tag else ""
                return (
                    f"{'#' * min(block.level + 1, 6)} {self._anchor(block.anchor)}{self._title(block)}{tag}"
                )
            case d.Prose():
                return self._lines(block.lines)
            case d.Item():
                return self._item(block)
            case d.Panel():
                parts = [f"**{_escaped(block.title)}**", *map(self._item, block.items)]
                return "\n".join(f"> {line}".rstrip() for line in "\n\n".join(parts).splitlines())
            case d.Chips():
                return " → ".join(
                    self._link(_escaped(f"{c.number} {c.text}".strip()), c.link) for c in block.chips
                )
            case d.Listing():
                return "\n".join(f"- {self._spans(entry)}" for entry in block.entries)
            case d.Table():
                return "\n".join(self._table(block))
            case d.Example():
                parts = [f"*{_escaped(block.title)}*", self._lines(block.lines), *map(_figure, block.figures)]
                return "\n".join(f"> {line}".rstrip() for line in "\n\n".join(parts).splitlines())
            case d.Gallery():
                return "\n\n".join(part for board in block.boards for part in self._board(board) if part)

    def _title(self, heading: d.Heading, marks: bool = True) -> str:
        title = "".join(span.text for span in heading.title) if marks else d.text_of(heading.title)
        return _escaped(f"{heading.number}. {title}" if heading.number else title)

    def _item(self, item: d.Item) -> str:
        title = ("↳ " if item.is_condition else "") + self._anchor(item.anchor) + self._spans(item.title)
        return title + (" — " if item.title and item.lines else "") + self._lines(item.lines)

    def _table(self, table: d.Table) -> Iterator[str]:
        yield _row([_escaped(column.title) for column in table.columns])
        yield _row([":-:" if column.kind == "figure" else "---" for column in table.columns])
        for group in table.groups:
            if group.title:
                yield _row(
                    [self._anchor(group.anchor) + self._spans(group.title), *[""] * (len(table.columns) - 1)]
                )
            for row in group.rows:
                first, *others = map(self._cell, row.cells)
                yield _row([self._anchor(row.anchor) + first, *others])

    def _cell(self, cell: d.Lines | d.Drawing) -> str:
        if isinstance(cell, d.Drawing):
            return "<br>".join(f"`{row}`" for row in cell.sketch) + self._spans(cell.mark)
        return "<br>".join("• " * bool(line.depth) + self._spans(line.spans) for line in cell)

    def _board(self, board: d.Board) -> Iterator[str]:
        yield f"### {self._anchor(board.anchor)}{_escaped(''.join(span.text for span in board.title))}"
        yield self._lines(board.lines)
        legend = [f"{symbol}  {' '.join(meaning.split())}" for symbol, meaning in board.symbols]
        rows = [*board.drawing.sketch] + [""] * bool(legend) + legend
        yield "\n".join(["```text", *(f"  {row}".rstrip() for row in rows), "```"])

    def _lines(self, lines: d.Lines) -> str:
        text, depth = "", 0
        for line in lines:
            words = _OPENS_A_BLOCK.sub(r"\1\\\2", self._spans(line.spans))
            text += "\n" if line.depth and depth else "\n\n"
            text += "  " * (line.depth - 1) + "- " + words if line.depth else words
            depth = line.depth
        return text.lstrip("\n") if lines and not lines[0].depth else text

    def _spans(self, spans: d.Spans) -> str:
        """Neighbours in one style share their asterisks, since `*a**b*` would be misread."""
        runs = groupby(spans, lambda span: _STRESSES.get(span.style, ""))
        return "".join(_stressed("".join(map(self._span, run)), stress) for stress, run in runs)

    def _span(self, span: d.Span) -> str:
        words = span.text.strip()
        return span.text.replace(words, self._link(_escaped(words), span.link)) if words else span.text

    def _link(self, text: str, ref: Ref | None) -> str:
        anchor = self._document.anchors.get(ref) if ref else None
        return f"[{text}](#{anchor})" if anchor else text

    def _anchor(self, ref: Ref | None) -> str:
        return f'<a id="{self._document.anchors[ref]}"></a>' if ref else ""


def _figure(figure: d.Figure) -> str:
    rows = (f"  {' '.join(row.split())}".rstrip() for row in (figure.caption, *figure.drawing.sketch) if row)
    return "\n".join(["```text", *rows, "```"])


def _stressed(text: str, stress: str) -> str:
    words = text.strip()
    return text.replace(words, stress + words + stress) if words else text


def _row(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |"
