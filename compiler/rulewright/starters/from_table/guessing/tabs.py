"""The tabs that hold no cards, and what one tab says of another."""

from collections import defaultdict
from collections.abc import Iterator

from rulewright.read.tables.headers import fold, plain_text
from rulewright.read.tables.layout import NO_HEADER
from rulewright.starters.from_table import cells
from rulewright.starters.from_table.cells import Row, is_sentence
from rulewright.starters.from_table.tab import Tab, Wishes
from rulewright.starters.from_table.words import mentions

_UNLIKE = "without the names, texts or counts that cards have"


def dropped_tabs(tabs: list[Tab], wishes: Wishes) -> dict[Tab, str]:
    """Those that hold no cards, each with the reason. Of the tabs that have rows, one is always read."""
    asked = [tab for tab in tabs if wishes.drops(tab.grid.title) or wishes.drops(tab.grid.sheet)]
    reasons = _reasons_to_drop(tabs, asked)
    sure = [tab for tab in tabs if not reasons[tab]] or [_likeliest_tab(tabs, asked)]
    dropped = {}
    for tab in tabs:
        is_wanted = bool(tab.rows) and wishes.keeps(tab.grid.title)
        if tab not in sure and not is_wanted and not _goes_with(tab, sure, reasons):
            dropped[tab] = reasons[tab]
    return dropped


def _reasons_to_drop(tabs: list[Tab], asked: list[Tab]) -> dict[Tab, str]:
    """An empty one for a tab of cards. Small tabs are judged first, as they may only sum up larger ones."""
    reasons = {tab: _why_no_cards(tab) for tab in tabs} | dict.fromkeys(asked, "as you asked")
    for tab in sorted(tabs, key=_count_cells):
        if reasons[tab] in ("", _UNLIKE):
            others = [other for other in tabs if other is not tab and not reasons[other]]
            reasons[tab] = _why_a_summary(tab, others) or _why_a_lookup(tab, others) or reasons[tab]
    return reasons


def _likeliest_tab(tabs: list[Tab], asked: list[Tab]) -> Tab:
    return max(
        tabs, key=lambda tab: (bool(tab.rows), tab not in asked, not tab.grid.hidden, _count_cells(tab))
    )


def _goes_with(tab: Tab, sure: list[Tab], reasons: dict[Tab, str]) -> bool:
    """Whether a tab that is unlike cards is so like those which are read that it holds more of the same."""
    if reasons[tab] != _UNLIKE:
        return False
    if tab.grid.stretch and all(reasons[other] and other.grid.sheet == tab.grid.sheet for other in sure):
        return True  # plain lists that stand beside each other
    own = _folded_headers(tab)
    theirs = {fold(column.header) for other in sure for column in other.columns() if column.header}
    return len(own & theirs) >= max(2, 0.7 * len(own))


def _folded_headers(tab: Tab) -> set[str]:
    return {fold(column.header) for column in tab.columns()}


def choose_named_reverses(tabs: list[Tab]) -> None:
    """A column `Back` whose cells are other rows' names gives two-faced cards."""
    for tab in tabs:
        names = {
            plain_text(name) for other in tabs if other.family == tab.family for name in _names_and_ids(other)
        }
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


def _names_and_ids(tab: Tab) -> Iterator[str]:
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
    rows = [_cells_without(tab, row, "id") for row in tab.rows]
    if cells.is_summary(rows, _words_to_sum_up(tab, others)):
        return "a summary or a lookup for the cards of other tabs"
    return ""


def _words_to_sum_up(tab: Tab, others: list[Tab]) -> set[str]:
    """The names of the other tabs, and all that stands in those which are larger and headed otherwise."""
    known = {fold(other.grid.sheet) for other in others}
    for other in others:
        if _folded_headers(other) != _folded_headers(tab) and _count_cells(other) > _count_cells(tab):
            known |= {fold(text) for column in other.columns() for text in (column.header, *column.cells)}
    return known


def _cells_without(tab: Tab, row: Row, role: str) -> list[str]:
    return [cell for label, cell in row.given.items() if tab.roles.get(label) != role]


def _why_a_lookup(tab: Tab, others: list[Tab]) -> str:
    """A larger tab has its rows too, or the cards quote its symbols or its sentences."""
    larger = [other for other in others if len(other.rows) > len(tab.rows)]
    if tab.family == "token" or len(tab.rows) < 3 or not larger:
        return ""
    enough = 0.85 * len(tab.rows)
    if any(
        _outline_of(other) == _outline_of(tab) for other in others
    ):  # it has a twin, such as its translation
        enough = len(tab.rows)
    for other in larger:
        if (repeats := _count_repeats(tab, other)) >= enough:
            return f"{repeats} of its {len(tab.rows)} rows are in `{other.grid.title}` too"
    if _is_a_glossary(tab, others):
        return "a glossary of what the cards of other tabs say"
    return ""


def _is_a_glossary(tab: Tab, others: list[Tab]) -> bool:
    columns = [column for column in tab.columns() if column.cells]
    if not 0 < len(columns) <= 3 or tab.labels_of("count"):
        return False
    texts = "\n".join({cell for other in others for row in other.rows for cell in row.given.values()})
    return columns[0].share(lambda cell: (_is_symbol(cell) or is_sentence(cell)) and cell in texts) > 0.6


def _outline_of(tab: Tab) -> tuple[int, list[str]]:
    return len(tab.rows), [column.label for column in tab.columns()]


def _count_repeats(tab: Tab, other: Tab) -> int:
    """The rows of `tab` whose every cell, but for the copies, is in one row of `other`."""
    rows_with: dict[str, set[int]] = defaultdict(set)
    for row in other.rows:
        for cell in row.given.values():
            rows_with[cell].add(row.index)
    repeats = 0
    for row in tab.rows:
        found = [rows_with[cell] for cell in _cells_without(tab, row, "count")]
        repeats += len(found) > 1 and bool(set.intersection(*sorted(found, key=len)))
    return repeats


def _is_symbol(cell: str) -> bool:
    """As in `➜` or `{fire}`."""
    return not cell[0].isalnum() and not cells.is_number(cell)


def _why_no_cards(tab: Tab) -> str:
    if not tab.rows or (tab.grid.places and _count_cells(tab) == 1):
        return "not a list"
    if tab.grid.hidden:
        return "hidden"
    if mentions(tab.grid.sheet, "not_cards") and not mentions(tab.grid.sheet, "card"):
        return "named like notes or sums"
    if tab.grid.formulas * 2 > _count_cells(tab) and not _has_texts(tab) and not tab.grid.stretch:
        return "mostly formulas"
    return "" if _is_like_cards(tab) else _UNLIKE


def _has_texts(tab: Tab) -> bool:
    printed = [column for column in tab.columns() if column.label not in tab.dropped_columns]
    return bool(tab.labels_of("text")) or any(column.share(is_sentence) >= 0.4 for column in printed)


def _is_like_cards(tab: Tab) -> bool:
    names = tab.labels_of("name")
    if any(mentions(label, "name", "title", "card", "token") for label in names):
        return True
    if tab.grid.places:  # a JSON or YAML file
        return bool(names) or _has_texts(tab)
    if names and tab.labels_of("count"):
        return True
    return tab.tops != [NO_HEADER] and _has_texts(tab)


def _count_cells(tab: Tab) -> int:
    return sum(len(row.given) for row in tab.rows)
