"""Excel workbooks, streamed cell by cell, so that the empty space between cells costs nothing."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time
from decimal import Decimal
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell

# Its read-only sheets use this parser too, but drop the merged ranges that it finds.
from openpyxl.worksheet._reader import WorkSheetParser

from cumulative_impact.cli.console import UserError, harmless, note
from cumulative_impact.cli.files.grid import (
    HEAD_ROWS,
    NUMBER_CELL,
    Grid,
    Header,
    Reading,
    gather,
    to_grid,
)

MOST_UNPACKED_BYTES = 1_000_000_000
MOST_CHARACTERS = 200_000_000
FORMAT_LITERALS = r'"[^"]*"|\\.|[_*].|\[[^\]]*\]'

Cells = dict[int, str]  # The filled cells of one row, by column number.


def read_workbook(path: Path, reading: Reading) -> Grid:
    with _opened(path) as book:
        sheet = _choose_sheet(book, path, reading)
        with _parser(sheet) as parser:
            rows = dict(_filled_rows(sheet, parser, path))
            merged = parser.merged_cells.mergeCell if parser.merged_cells else []

    head = [number for number in sorted(rows) if number <= HEAD_ROWS]
    header = reading.find_header([list(rows[number].values()) for number in head])
    if not any(header):
        raise UserError(
            f"The sheet `{sheet.title}` of {path} is empty, or has no row of column names."
        )
    top = head[header.position]
    # A cell that is merged down several rows speaks for each of them.
    for cells in merged:
        if cells.max_row >= top and (text := rows.get(cells.min_row, {}).get(cells.min_col)):
            for number in range(cells.min_row, cells.max_row + 1):
                if number in rows:
                    rows[number][cells.min_col] = text

    columns, body = sorted(rows[top]), [number for number in sorted(rows) if number > top]
    _check_size(path, len(columns) * len(body))
    table = gather([rows[number].get(column, "") for column in columns] for number in body)
    return to_grid([rows[top][column] for column in columns], table, body)


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    try:
        with ZipFile(path) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
                raise UserError(f"{path} unpacks to over the limit of 1 GB. Save it as CSV.")
        # openpyxl warns of every feature that it would lose on saving.
        with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
            yield openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
    except UserError:
        raise
    # A damaged workbook raises errors of a dozen kinds, from zip, XML and openpyxl alike.
    except Exception as error:
        raise UserError(
            f"{path} is not a whole .xlsx workbook. Save it again, as .xlsx or CSV. ({error})"
        ) from None


@contextmanager
def _parser(sheet: Any) -> Iterator[Any]:
    book = sheet.parent
    with sheet._get_source() as source:
        yield WorkSheetParser(
            source,
            sheet._shared_strings,
            data_only=True,
            epoch=book.epoch,
            date_formats=book._date_formats,
        )


def _filled_rows(sheet: Any, parser: Any, path: Path) -> Iterator[tuple[int, Cells]]:
    characters = 0
    for number, cells in parser.parse():
        texts = {
            cell["column"]: _text(ReadOnlyCell(sheet, **cell))
            for cell in cells
            if cell["value"] not in (None, "")
        }
        characters += sum(map(len, texts.values()))
        _check_size(path, characters)
        if texts:
            yield number, texts


def _check_size(path: Path, characters: int) -> None:
    if characters > MOST_CHARACTERS:
        raise UserError(
            f"The cells of {path} hold more than the limit of {MOST_CHARACTERS:,} characters. "
            "Remove the long texts, or save it as CSV."
        )


def _choose_sheet(book: Any, path: Path, reading: Reading) -> Any:
    sheets = {sheet.title: sheet for sheet in book.worksheets}
    if reading.sheet is not None:
        names = [name for name in sheets if name.strip().lower() == reading.sheet.strip().lower()]
        if not names:
            raise UserError(
                f"{path} has no sheet `{reading.sheet}`. Give {reading.sheet_option} one of: "
                f"{', '.join(sheets)}."
            )
        return sheets[reading.sheet if reading.sheet in names else names[0]]
    if len(sheets) == 1:
        return book.worksheets[0]

    worth = {name: _worth(sheet, path, reading) for name, sheet in sheets.items()}
    best = [name for name in worth if worth[name] == max(worth.values())]
    if len(best) != 1:
        raise UserError(
            f"{path} has several sheets that could hold the {reading.input}. Give "
            f"{reading.sheet_option} one of: {', '.join(best)}."
        )
    note(f"Using the sheet `{harmless(best[0])}` for the {reading.input}")
    return sheets[best[0]]


def _worth(sheet: Any, path: Path, reading: Reading) -> tuple[bool, int, bool]:
    """Whether it has rows under a header, how many required columns, and whether it is shown."""
    with _parser(sheet) as parser:
        rows = takewhile(lambda row: row[0] <= HEAD_ROWS, _filled_rows(sheet, parser, path))
        head = [list(cells.values()) for _, cells in rows]
    header: Header = reading.find_header(head)
    has_rows = len(head) > header.position + 1
    required = reading.required_in(head[header.position]) if has_rows else 0
    return has_rows, required, sheet.sheet_state == "visible"


def _text(cell: Any) -> str:
    """The text that a CSV file would have for the cell, with no digit lost."""
    value = cell.value
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if type(value) not in (int, float):
        return str(value)
    shift, unit, width = _meaning(cell.number_format)
    number = Decimal(str(value)).scaleb(shift).normalize()
    return f"{number:0{width}f}{unit}" + NUMBER_CELL * (number != number.to_integral())


@cache
def _meaning(number_format: str) -> tuple[int, str, int]:
    """The power of ten, the unit and the least digits that a format shows. Rounding is ignored."""
    section = number_format.split(";")[0]
    placeholders = re.sub(FORMAT_LITERALS, "", section)
    if "%" in placeholders:
        return 2, "%", 1
    # `[$-409]` names a language, not a currency.
    unit = re.search("%|pp|[$€£¥₹]", re.sub(r"\[\$(-\w+\])?|[_*].", "", section))
    return 0, unit[0] if unit else "", len(placeholders) if set(placeholders) == {"0"} else 1
