"""How the cells of an XLSX workbook show: their number formats, and their bold and italic."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from zipfile import ZipFile

from xlfmt import format_value  # type: ignore[import-untyped]

from rulewright.read.tables.workbooks.archive import read_elements, read_tags
from rulewright.read.tables.workbooks.survey import Style

_GENERAL = "General"
_GENERAL_DIGITS = 11  # what a cell without a format shows at most
# The formats that a workbook gives by number alone. Those left out depend on the reader's country.
_BUILT_IN = {
    "0": _GENERAL,
    "1": "0",
    "2": "0.00",
    "3": "#,##0",
    "4": "#,##0.00",
    "9": "0%",
    "10": "0.00%",
    "11": "0.00E+00",
    "12": "# ?/?",
    "13": "# ??/??",
    "20": "h:mm",
    "21": "h:mm:ss",
    "37": "#,##0 ;(#,##0)",
    "38": "#,##0 ;(#,##0)",
    "39": "#,##0.00;(#,##0.00)",
    "40": "#,##0.00;(#,##0.00)",
    "45": "mm:ss",
    "46": "[h]:mm:ss",
}


@dataclass(frozen=True)
class CellStyle:
    number_format: str = ""
    font: Style = field(default_factory=Style)
    date1904: bool = False

    @cached_property
    def is_percentage(self) -> bool:
        return "%" in re.sub(r'"[^"]*"|\\.', "", self.number_format)

    def show(self, number: str) -> str | None:
        """None if it shows as it is, or in a way that we can't tell."""
        if not self.number_format or (self.number_format == _GENERAL and len(number) <= _GENERAL_DIGITS):
            return None
        try:
            return str(format_value(float(number), self.number_format, date1904=self.date1904)).strip()
        except (ArithmeticError, ValueError):
            return None


def cell_styles(archive: ZipFile) -> dict[str, CellStyle]:
    """By the number that a cell gives."""
    date1904 = any(
        is_on(found.get("date1904", "0")) for found in read_elements(archive, "xl/workbook.xml", "workbookPr")
    )
    formats, section = dict(_BUILT_IN), ""
    fonts: list[Style] = []
    styles: dict[str, CellStyle] = {}
    for tag, attributes in read_tags(archive, "xl/styles.xml"):
        match section, tag:
            case _, "numFmts" | "fonts" | "fills" | "cellStyleXfs" | "cellXfs" | "cellStyles" | "dxfs":
                section = tag
            case "numFmts", "numFmt":
                formats[attributes["numFmtId"]] = attributes.get("formatCode", "")
            case "fonts", "font":
                fonts.append(Style())
            case "fonts", "b":
                fonts[-1] = fonts[-1]._replace(bold=is_on(attributes.get("val", "1")))
            case "fonts", "i":
                fonts[-1] = fonts[-1]._replace(italic=is_on(attributes.get("val", "1")))
            case "cellXfs", "xf":
                number = int(attributes.get("fontId", 0))
                font = fonts[number] if number < len(fonts) else Style()
                styles[str(len(styles))] = CellStyle(
                    formats.get(attributes.get("numFmtId", "0"), ""), font, date1904
                )
    return styles


def is_on(value: str) -> bool:
    return value in ("1", "true")
