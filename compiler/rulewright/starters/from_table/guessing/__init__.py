"""Every guess about a designer's table, in order: its `layout`, `rows`, `columns` and `tabs`.

A guess goes by what the cells hold, and `words` only tip it. `account` then tells the designer of each.
"""

from rulewright.read.pictures import PictureFiles
from rulewright.read.tables.grid import Grid
from rulewright.read.tables.layout import tables_under
from rulewright.starters.from_table.guessing import columns, layout, rows
from rulewright.starters.from_table.guessing.tabs import choose_named_reverses, dropped_tabs
from rulewright.starters.from_table.tab import Tab, Wishes, rows_of


def guess_tabs(grids: list[Grid], wishes: Wishes, pictures: PictureFiles) -> tuple[list[Tab], dict[Tab, str]]:
    """Every tab, and those of them that hold no cards, each with the reason."""
    lists = [part for grid in grids for part in layout.lists_side_by_side(grid, wishes)]
    tabs = [_guess_tab(grid, wishes, pictures) for grid in lists]
    dropped = dropped_tabs(tabs, wishes)
    choose_named_reverses([tab for tab in tabs if tab not in dropped])
    return tabs, dropped


def _guess_tab(grid: Grid, wishes: Wishes, pictures: PictureFiles) -> Tab:
    tops = layout.header_rows(grid, wishes)
    tables = tables_under(grid, tops)
    tab = Tab(grid, tops, tables, rows_of(tables))
    columns.choose_names(tab, wishes)
    rows.drop_rows(tab, wishes)
    rows.choose_groups(tab)
    every = tab.columns()
    tab.dropped_columns = {column.label: "as you asked" for column in every if wishes.drops(column.label)}
    columns.choose_count(tab, every, wishes)
    columns.choose_reverse(tab, every)
    columns.choose_pictures(tab, every, pictures)
    columns.drop_columns(tab, every, wishes)
    filled = [column for column in every if column.cells]
    columns.choose_texts(tab, filled, wishes)
    columns.choose_other_roles(tab, filled)
    columns.choose_fill_down(tab, every)
    tab.family = wishes.family or columns.family_of(tab, every)
    tab.doubts += layout.doubts_of_shape(tab)
    return tab
