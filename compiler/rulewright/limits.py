"""How large a pack may be. Each is far above real use; docs/designers/limits.md lists them."""

FILE_BYTES = 16 * 2**20
FILES = 2_000  # YAML files in one game or expansion
NESTING = 40  # mappings and lists inside each other
ALIAS_NODES = 500_000  # values that one file's aliases stand for
COPIES = 1_000  # of one design
PIECES = 100_000  # copies of all designs together
ID_LENGTH = 100
BOARD_COLUMNS = 26  # one letter each
BOARD_ROWS = 99
PLACES = 500  # of all boards together
FACES = 100  # of one die
PLAYERS = 20
NUMBER = 10**9  # the size of a number written in a field
DIGITS = 9  # of a number in an effect
LINE_DEPTH = 60  # parts of one line inside each other
BLOCK_DEPTH = 15  # blocks inside each other
LOOP_DEPTH = 16  # loops, choices and queries inside each other
BRANCHES = 60  # `else if` lines after one `if`
CHAIN = 40  # values that lean on each other, or phases that are put beside each other
VALUE_USES = 100_000  # values that working out one of them comes to
WORK = 1_000_000  # steps in working out, before play, the figures that play can't change
TABLE_ROWS = 100_000
TABLE_CELLS = 2_000_000  # in one workbook or CSV file, counted from A1 to the last row and column in use
TABLE_UNPACKED_BYTES = 64 * 2**20  # of a workbook's sheets once unzipped, and of the text in its cells
