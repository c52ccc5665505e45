"""What a person does on the page."""

ASKED = ".decision > .moves button, .board[tabindex], .chart .target, .scores"


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def start(page, *occupants):
    page.get_by_label("Seed").fill("1")
    for seat, occupant in enumerate(occupants, 1):
        page.get_by_role("combobox", name=f"Seat {seat}", exact=True).select_option(occupant)
    press(page, "Start")
    page.locator(ASKED).first.wait_for()


def move(page, act):
    """Does something that changes the table, and waits for the next question."""
    old = page.locator(".decision h2").element_handle()
    act()
    old.wait_for_element_state("hidden")
    page.locator(ASKED).first.wait_for()


def point_at(page, cell):
    """The middle of a cell of the board that is being chosen on, by its row's and its column's labels."""
    labels = page.locator(".board[tabindex] .coordinates")
    column, row = (labels.get_by_text(part, exact=True).bounding_box() for part in (cell[0], cell[1:]))
    return column["x"] + column["width"] / 2, row["y"] + row["height"] / 2


def hand(page):
    """The names of the cards that can be read in any hand."""
    cards = page.get_by_role("region", name="Hand").get_by_role("button")
    return {card.get_attribute("aria-label") for card in cards.all()}


def load(page, file):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Load").click()
    chooser.value.set_files(file)


def download(page, control):
    with page.expect_download() as started:
        control.click()
    return started.value.path()
