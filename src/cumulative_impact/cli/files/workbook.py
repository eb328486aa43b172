"""Excel workbooks. Calamine reads the cells; openpyxl, much slower, only their number formats."""

import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile

import openpyxl
import pyarrow as pa
from openpyxl.styles.numbers import BUILTIN_FORMATS
from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from cumulative_impact.cli.console import UserError, harmless, note
from cumulative_impact.cli.files.cells import COMMA_NUMBER, Number, cell_text, writer_for
from cumulative_impact.cli.files.grid import HEAD_ROWS, Header, Reading, gather, to_table
from cumulative_impact.contract import loose_name

Grid = list[list[str]]


def read_workbook(path: Path, reading: Reading) -> pa.Table:
    try:
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            name = _choose_sheet(book, path, reading)
            sheet = book.get_sheet_by_name(name, load_merged_cells=True)
        values = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        grid = [list(map(cell_text, row)) for row in values]
        del values
        if _has_telling_formats(path):
            for row, column, text in _formatted_numbers(path, name):
                grid[row][column] = text
    except (CalamineError, BadZipFile, KeyError, ElementTree.ParseError) as error:
        raise UserError(
            f"{path} is not a whole .xlsx workbook. Save it again, as .xlsx or CSV. ({error})"
        ) from None

    header = reading.find_header(grid[:HEAD_ROWS])
    if not any(header):
        raise UserError(f"The sheet `{name}` of {path} is empty, or has no row of column names.")
    _fill_merged(grid, sheet.merged_cell_ranges, header)
    names, body = grid[header.position], grid[header.position + 1 :]
    _drop_points_beside_commas(body, [loose_name(name) != reading.keys[0] for name in names])
    return to_table(names, gather(body))


def _choose_sheet(book: CalamineWorkbook, path: Path, reading: Reading) -> str:
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    if reading.sheet is not None:
        names = [s.name for s in sheets if s.name.strip().lower() == reading.sheet.strip().lower()]
        if not names:
            raise UserError(
                f"{path} has no sheet `{reading.sheet}`. Give {reading.sheet_option} one of: "
                f"{', '.join(sheet.name for sheet in sheets)}."
            )
        return reading.sheet if reading.sheet in names else names[0]
    if len(sheets) == 1:
        return sheets[0].name

    # A sheet's worth: its key columns, whether it has a header at all, and whether it is shown.
    worth = {}
    for sheet in sheets:
        cells = book.get_sheet_by_name(sheet.name, load_merged_cells=False)
        head = cells.to_python(nrows=HEAD_ROWS)
        header = reading.find_header([list(map(cell_text, row)) for row in head])
        has_rows = len(head) > header.position + 1
        worth[sheet.name] = (has_rows, header.keys, sheet.visible == SheetVisibleEnum.Visible)
    best = [name for name in worth if worth[name] == max(worth.values())]
    if len(best) != 1:
        raise UserError(
            f"{path} has several sheets that could hold the {reading.input}. Give "
            f"{reading.sheet_option} one of: {', '.join(best)}."
        )
    note(f"Using the sheet `{harmless(best[0])}` for the {reading.input}")
    return best[0]


def _has_telling_formats(path: Path) -> bool:
    with ZipFile(path) as archive:
        parts = [name for name in archive.namelist() if name.lower().endswith("/styles.xml")]
        styles = [ElementTree.fromstring(archive.read(name)) for name in parts]
    return any(
        writer_for(node.get("formatCode") or BUILTIN_FORMATS.get(int(node.get("numFmtId", 0)), ""))
        for style in styles
        for node in [*style.iterfind("{*}numFmts/*"), *style.iterfind("{*}cellXfs/*")]
    )


def _formatted_numbers(path: Path, name: str) -> Iterator[tuple[int, int, str]]:
    # openpyxl warns of every feature that it would lose on saving.
    with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
        sheet = openpyxl.load_workbook(file, read_only=True, data_only=True)[name]
        sheet.reset_dimensions()  # Some programs record a wrong size.
        for top, row in enumerate(sheet.iter_rows()):
            for left, cell in enumerate(row):
                value: Any = cell.value
                if type(value) in (int, float) and (write := writer_for(cell.number_format)):
                    yield top, left, write(value)


def _fill_merged(
    grid: Grid, merged: list[tuple[tuple[int, int], tuple[int, int]]], header: Header
) -> None:
    """A cell that is merged down several rows speaks for each of them."""
    for (top, left), (bottom, _) in merged:
        if bottom >= header.position:
            for row in grid[top + 1 : bottom + 1]:
                row[left : left + 1] = grid[top][left : left + 1]


def _drop_points_beside_commas(body: Grid, may_change: list[bool]) -> None:
    """Text such as `0,5` leads staging to read points as thousands, which no number cell means."""
    if any("," in cell and COMMA_NUMBER.fullmatch(cell) for row in body for cell in row):
        for row in body:
            row[:] = [
                cell.without_point() if changes and isinstance(cell, Number) else cell
                for cell, changes in zip(row, may_change, strict=True)
            ]
