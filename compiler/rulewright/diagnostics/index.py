"""The pages in `codes/`, one for each code. `python -m rulewright.diagnostics.index` prints the manual's."""

import sys
from pathlib import Path

_PAGES = Path(__file__).parent / "codes"
_INTRODUCTION = """\
# Error codes

Every message has a code, as in `error[unknown-field]`, and a code never changes its meaning.
`rulewright explain CODE` prints its section of this page. The examples show only the lines that matter.

<!-- Written by `make docs` from compiler/rulewright/diagnostics/codes/. Edit the pages there. -->
"""


def list_codes() -> list[str]:
    return sorted(path.stem for path in _PAGES.glob("*.md"))


def read_page(code: str) -> str:
    return (_PAGES / f"{code}.md").read_text(encoding="utf-8").strip()


def write_manual() -> str:
    titles, sections = [], []
    for code in list_codes():
        heading, _, body = read_page(code).partition("\n")
        title = heading.removeprefix("# ")
        titles.append(f"| [`{code}`](#{code}) | {title} |\n")
        sections.append(f"\n## {code}\n\n**{title}.** {body.strip()}\n")
    return "".join([_INTRODUCTION, "\n| code | meaning |\n| --- | --- |\n", *titles, *sections])


if __name__ == "__main__":
    sys.stdout.buffer.write(write_manual().encode())
