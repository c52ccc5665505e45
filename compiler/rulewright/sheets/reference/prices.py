"""The price lists of a player aid. Cards carry their own prices, so these are of tiles and tokens."""

from collections import defaultdict
from collections.abc import Iterator

from rulewright.model.nouns import Design
from rulewright.sheets.reference.composer import Composer, line, separated
from rulewright.sheets.reference.document import Block, Column, Group, Row, Span, Spans, Table
from rulewright.sheets.structure import is_component

_USUAL_NAMES = ("cost", "price")


def price_lists(composer: Composer) -> Iterator[Block]:
    """A table for each field that holds a price, with a row for all the designs that cost the same."""
    words = composer.words
    by_field: dict[str, dict[str, list[Design]]] = defaultdict(lambda: defaultdict(list))
    for design in words.designs.values():
        if design.family in ("tile", "token") and is_component(composer.nouns, design):
            for name in composer.theme.layout(design).corner or _USUAL_NAMES:
                if design.fields.get(name) and (price := words.field_value(design, name)):
                    by_field[name][price].append(design)
    if by_field:
        yield composer.chapter("ref_prices")
    for name, by_price in by_field.items():
        rows = (
            Row((line(*_marked_names(composer, name, designs)), line(price)))
            for price, designs in sorted(by_price.items(), key=lambda pair: (len(pair[0]), pair[0]))
        )
        columns = (
            Column(composer.label("ref_name"), "text"),
            Column(words.name(composer.nouns.fields[name]), "word"),
        )
        yield Table(columns, (Group(tuple(rows)),))


def _marked_names(composer: Composer, field: str, designs: list[Design]) -> Spans:
    """Each with the mark of its price, if that is a stand-in."""
    return separated(
        (Span(composer.words.name(design)), *composer.mark(design.sources.get(field, design.source)))
        for design in designs
    )
