"""The sorts of trial. Each fills an empty folder from a seeded generator, and raises if it finds a bug."""

from tests.fuzz.code import giant_code, shaped_code, token_lines
from tests.fuzz.edits import edited_pack
from tests.fuzz.files import csv_bytes, workbook_bytes, workbook_cells, yaml_bytes
from tests.games.sandbox.secrets import fuzz_secrets
from tests.meaning.rewording import fuzz_renaming, fuzz_rewording

TRIALS = {
    trial.__name__: trial
    for trial in (
        *(yaml_bytes, csv_bytes, workbook_cells, workbook_bytes),
        *(token_lines, shaped_code, giant_code, edited_pack),
        *(fuzz_secrets, fuzz_rewording, fuzz_renaming),
    )
}
