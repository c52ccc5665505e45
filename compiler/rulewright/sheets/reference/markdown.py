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
        yield self._write_lines(document.intro)
        yield _escaped(document.credits)
        yield _escaped(document.key)
        yield f"## {_escaped(document.contents_title)}"
        yield "\n".join(
            "  " * (heading.level - 1)
            + "- "
            + self._write_link(self._write_title(heading, marks=False), heading.anchor)
            for heading in document.contents
        )
        yield from map(self._write_block, document.blocks)

    def _write_block(self, block: d.Block) -> str:
        match block:
            case d.Heading():
                return self._write_heading(block)
            case d.Prose():
                return self._write_lines(block.lines)
            case d.Item():
                return self._write_item(block)
            case d.Panel():
                return _block_quote(f"**{_escaped(block.title)}**", *map(self._write_item, block.items))
            case d.Chips():
                return " → ".join(
                    self._write_link(_escaped(f"{c.number} {c.text}".strip()), c.link) for c in block.chips
                )
            case d.Listing():
                return "\n".join(f"- {self._write_spans(entry)}" for entry in block.entries)
            case d.Table():
                return "\n".join(self._write_table(block))
            case d.Example():
                title = f"*{_escaped(block.title)}*"
                return _block_quote(title, self._write_lines(block.lines), *map(_write_figure, block.figures))
            case d.Gallery():
                return "\n\n".join(
                    part for board in block.boards for part in self._write_board(board) if part
                )

    def _write_title(self, heading: d.Heading, marks: bool = True) -> str:
        title = "".join(span.text for span in heading.title) if marks else d.text_of(heading.title)
        return _escaped(f"{heading.number}. {title}" if heading.number else title)

    def _write_heading(self, heading: d.Heading) -> str:
        tag = f" ({_escaped(heading.tag)})" if heading.tag else ""
        hashes = "#" * min(heading.level + 1, 6)
        return f"{hashes} {self._write_anchor(heading.anchor)}{self._write_title(heading)}{tag}"

    def _write_item(self, item: d.Item) -> str:
        title = (
            ("↳ " if item.is_condition else "")
            + self._write_anchor(item.anchor)
            + self._write_spans(item.title)
        )
        return title + (" — " if item.title and item.lines else "") + self._write_lines(item.lines)

    def _write_table(self, table: d.Table) -> Iterator[str]:
        yield _write_row([_escaped(column.title) for column in table.columns])
        yield _write_row([":-:" if column.kind == "figure" else "---" for column in table.columns])
        for group in table.groups:
            if group.title:
                yield _write_row(
                    [
                        self._write_anchor(group.anchor) + self._write_spans(group.title),
                        *[""] * (len(table.columns) - 1),
                    ]
                )
            for row in group.rows:
                first, *others = map(self._write_cell, row.cells)
                yield _write_row([self._write_anchor(row.anchor) + first, *others])

    def _write_cell(self, cell: d.Lines | d.Drawing) -> str:
        if isinstance(cell, d.Drawing):
            return "<br>".join(f"`{row}`" for row in cell.sketch) + self._write_spans(cell.mark)
        return "<br>".join(("• " if line.depth else "") + self._write_spans(line.spans) for line in cell)

    def _write_board(self, board: d.Board) -> Iterator[str]:
        yield f"### {self._write_anchor(board.anchor)}{_escaped(''.join(span.text for span in board.title))}"
        yield self._write_lines(board.lines)
        legend = [f"{symbol}  {' '.join(meaning.split())}" for symbol, meaning in board.symbols]
        rows = [*board.drawing.sketch]
        if legend:
            rows += ["", *legend]
        yield "\n".join(["```text", *(f"  {row}".rstrip() for row in rows), "```"])

    def _write_lines(self, lines: d.Lines) -> str:
        text, depth = "", 0
        for line in lines:
            words = _OPENS_A_BLOCK.sub(r"\1\\\2", self._write_spans(line.spans))
            text += "\n" if line.depth and depth else "\n\n"
            text += "  " * (line.depth - 1) + "- " + words if line.depth else words
            depth = line.depth
        return text.lstrip("\n") if lines and not lines[0].depth else text

    def _write_spans(self, spans: d.Spans) -> str:
        """Neighbours in one style share their asterisks, since `*a**b*` would be misread."""
        runs = groupby(spans, lambda span: _STRESSES.get(span.style, ""))
        return "".join(_add_stress("".join(map(self._write_span, run)), stress) for stress, run in runs)

    def _write_span(self, span: d.Span) -> str:
        words = span.text.strip()
        return span.text.replace(words, self._write_link(_escaped(words), span.link)) if words else span.text

    def _write_link(self, text: str, ref: Ref | None) -> str:
        anchor = self._document.anchors.get(ref) if ref else None
        return f"[{text}](#{anchor})" if anchor else text

    def _write_anchor(self, ref: Ref | None) -> str:
        return f'<a id="{self._document.anchors[ref]}"></a>' if ref else ""


def _block_quote(*paragraphs: str) -> str:
    return "\n".join(f"> {line}".rstrip() for line in "\n\n".join(paragraphs).splitlines())


def _write_figure(figure: d.Figure) -> str:
    rows = (f"  {' '.join(row.split())}".rstrip() for row in (figure.caption, *figure.drawing.sketch) if row)
    return "\n".join(["```text", *rows, "```"])


def _add_stress(text: str, stress: str) -> str:
    words = text.strip()
    return text.replace(words, stress + words + stress) if words else text


def _write_row(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |"
