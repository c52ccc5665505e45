"""The tabs that hold no cards, and what one tab says of another."""

from collections import defaultdict
from collections.abc import Iterator

from rulewright.read.tables.headers import fold, plain_text
from rulewright.read.tables.layout import NO_HEADER
from rulewright.starters.from_table import cells
from rulewright.starters.from_table.cells import is_sentence
from rulewright.starters.from_table.tab import Tab, Wishes
from rulewright.starters.from_table.words import mentions

_UNLIKE = "without the names, texts or counts that cards have"


def dropped_tabs(tabs: list[Tab], wishes: Wishes) -> dict[Tab, str]:
    """Those that hold no cards, each with the reason. Of the tabs that have rows, one is always read."""
    reasons = {tab: _why_no_cards(tab) for tab in tabs}
    asked = [tab for tab in tabs if wishes.drops(tab.grid.title) or wishes.drops(tab.grid.sheet)]
    reasons |= dict.fromkeys(asked, "as you asked")
    for tab in sorted(tabs, key=_size):
        if reasons[tab] in ("", _UNLIKE):
            others = [other for other in tabs if other is not tab and not reasons[other]]
            reasons[tab] = _why_a_summary(tab, others) or _why_a_lookup(tab, others) or reasons[tab]
    sure = [tab for tab in tabs if not reasons[tab]]
    if not sure:
        sure = [max(tabs, key=lambda t: (bool(t.rows), t not in asked, not t.grid.hidden, _size(t)))]
    headers = {fold(column.header) for tab in sure for column in tab.columns() if column.header}
    dropped = {}
    for tab in tabs:
        own = {fold(column.header) for column in tab.columns()}
        is_alike = reasons[tab] == _UNLIKE and len(own & headers) >= max(2, 0.7 * len(own))
        if reasons[tab] == _UNLIKE and tab.grid.stretch:  # plain lists that stand beside each other
            is_alike |= all(reasons[other] and other.grid.sheet == tab.grid.sheet for other in sure)
        is_wanted = bool(tab.rows) and wishes.keeps(tab.grid.title)
        if tab not in sure and not is_alike and not is_wanted:
            dropped[tab] = reasons[tab]
    return dropped


def choose_named_reverses(tabs: list[Tab]) -> None:
    """A column `Back` whose cells are other rows' names gives two-faced cards."""
    for tab in tabs:
        names = {plain_text(name) for other in tabs if other.family == tab.family for name in _names(other)}
        for column in tab.columns():
            if tab.roles.get(column.label) != "back":
                continue
            strays = [cell for cell in column.cells if plain_text(cell) not in names]
            if not strays and len(set(column.cells)) * 2 > len(column.cells):
                del tab.roles[column.label]
                tab.reverse[column.label] = "id"
            elif len(strays) * 2 < len(column.cells):
                why = f"no card is called `{strays[0]}`" if strays else "many cards share each"
                tab.doubts.append(
                    f"`{column.label}` names other cards, but {why}, so the backs show only names. For "
                    f"two-faced cards, write `reverse: {{{column.label}: id}}` beside `table:` in game.yaml."
                )


def _names(tab: Tab) -> Iterator[str]:
    return (
        row.value(label) for label, role in tab.roles.items() if role in ("name", "id") for row in tab.rows
    )


def _why_a_summary(tab: Tab, others: list[Tab]) -> str:
    """Its rows only count or list what other tabs' cards have. So do those of tokens, which stay."""
    if not others or tab.family == "token":
        return ""
    columns = tab.columns()
    are_pairs = bool(tab.grid.places) and [column.label for column in columns] == ["key", "text"]
    if are_pairs and columns[1].share(is_sentence) < 0.4:
        return "a tally or settings, with one value for each key"
    own, known = {fold(column.header) for column in columns}, set()
    for other in others:
        theirs = other.columns()
        if own != {fold(column.header) for column in theirs} and _size(other) > _size(tab):
            known |= {fold(text) for column in theirs for text in (column.header, *column.cells)}
        known.add(fold(other.grid.sheet))
    rows = [[cell for label, cell in row.given.items() if tab.roles.get(label) != "id"] for row in tab.rows]
    return "a summary or a lookup for the cards of other tabs" if cells.is_summary(rows, known) else ""


def _why_a_lookup(tab: Tab, others: list[Tab]) -> str:
    """A larger tab has its rows too, or the cards quote its symbols or its sentences."""
    larger = [other for other in others if len(other.rows) > len(tab.rows)]
    if tab.family == "token" or len(tab.rows) < 3:
        return ""
    has_twin = any(_outline(other) == _outline(tab) for other in others)  # such as its translation
    for other in larger:
        if (repeats := _count_repeats(tab, other)) >= (1 if has_twin else 0.85) * len(tab.rows):
            return f"{repeats} of its {len(tab.rows)} rows are in `{other.grid.title}` too"
    columns = [column for column in tab.columns() if column.cells]
    if not 0 < len(columns) <= 3 or tab.labels_of("count"):
        return ""
    texts = "\n".join({cell for other in others for row in other.rows for cell in row.given.values()})
    is_quoted = columns[0].share(lambda cell: (_is_symbol(cell) or is_sentence(cell)) and cell in texts) > 0.6
    return "a glossary of what the cards of other tabs say" if larger and is_quoted else ""


def _outline(tab: Tab) -> tuple[int, list[str]]:
    return len(tab.rows), [column.label for column in tab.columns()]


def _count_repeats(tab: Tab, other: Tab) -> int:
    """The rows of `tab` whose every cell, but for the copies, is in one row of `other`."""
    rows_with: dict[str, set[int]] = defaultdict(set)
    for row in other.rows:
        for cell in row.given.values():
            rows_with[cell].add(row.index)
    repeats = 0
    for row in tab.rows:
        found = [rows_with[cell] for label, cell in row.given.items() if tab.roles.get(label) != "count"]
        repeats += len(found) > 1 and bool(set.intersection(*sorted(found, key=len)))
    return repeats


def _is_symbol(cell: str) -> bool:
    """As in `➜` or `{fire}`."""
    return not cell[0].isalnum() and not cells.is_number(cell)


def _why_no_cards(tab: Tab) -> str:
    if not tab.rows or (tab.grid.places and _size(tab) == 1):
        return "not a list"
    if tab.grid.hidden:
        return "hidden"
    if mentions(tab.grid.sheet, "not_cards") and not mentions(tab.grid.sheet, "card"):
        return "named like notes or sums"
    printed = [column for column in tab.columns() if column.label not in tab.dropped_columns]
    has_text = bool(tab.labels_of("text")) or any(column.share(is_sentence) >= 0.4 for column in printed)
    if tab.grid.formulas * 2 > _size(tab) and not has_text and not tab.grid.stretch:
        return "mostly formulas"
    names = tab.labels_of("name")
    is_headed = any(mentions(label, "name", "title", "card", "token") for label in names)
    is_described = has_text and (tab.tops != [NO_HEADER] or bool(tab.grid.places))
    return (
        ""
        if is_headed or is_described or (names and (tab.labels_of("count") or tab.grid.places))
        else _UNLIKE
    )


def _size(tab: Tab) -> int:
    return sum(len(row.given) for row in tab.rows)
