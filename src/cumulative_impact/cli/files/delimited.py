"""CSV and its relatives."""

import codecs
import csv
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import TextIO

import pyarrow as pa
import pyarrow.compute as pc

from cumulative_impact.cli.console import UserError
from cumulative_impact.cli.files.grid import HEAD_ROWS, Grid, Reading, gather, has_text, to_grid

DELIMITERS = ",;\t|"


def read_delimited(path: Path, reading: Reading) -> Grid:
    try:
        with path.open(encoding=reading.encoding) as file:
            return _read(file, path, reading)
    except LookupError:
        raise UserError(
            f"There is no text encoding `{reading.encoding}`. "
            "Give --encoding one such as utf-8, cp1252 or utf-16."
        ) from None
    except UnicodeError:
        raise UserError(
            f"{path} is not text in the encoding {codecs.lookup(reading.encoding).name}. Save it "
            "as CSV UTF-8, or name its encoding: Excel on Windows writes CSV in `--encoding "
            "cp1252`, and Unicode Text in `--encoding utf-16`."
        ) from None


def _read(file: TextIO, path: Path, reading: Reading) -> Grid:
    head = [line.removeprefix("\ufeff") for line in islice(file, HEAD_ROWS)]
    if "\0" in "".join(head[:1]):
        raise UnicodeError
    headers = {mark: reading.find_header(_rows_from_each_line(head, mark)) for mark in DELIMITERS}
    delimiter = max(headers, key=lambda mark: headers[mark][:2])
    if not any(headers[delimiter]):
        raise UserError(f"{path} is empty, or has no row of column names.")

    position = headers[delimiter].position
    lines = chain(head[position:], file)
    header = next(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
    body = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        rows = gather(body)
    except csv.Error as error:
        raise UserError(
            f"{path} has a quote that is unclosed or out of place, in or before line "
            f"{position + 1 + body.line_num} ({error}). Put the whole cell in quotes, and "
            "double any quote inside it."
        ) from None

    if (index := _first_overlong(rows, len(header))) >= 0:
        raise UserError(
            f"Row {position + index + 2} of {path} has "
            f"{len(rows[index])} cells, but the header has {len(header)}. If a cell holds "
            f"{delimiter!r}, put it in quotes; if a column has no name, give it one."
        )
    return to_grid(header, rows, range(position + 2, position + 2 + len(rows)))


def _rows_from_each_line(lines: list[str], delimiter: str) -> Iterator[list[str]]:
    """The row that would start on each line, so that no quote in a title can hide the header."""
    with suppress(csv.Error):
        for start in range(len(lines)):
            yield next(csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True))


def _first_overlong(rows: pa.ChunkedArray, width: int) -> int:
    """An unquoted delimiter moves cells into the wrong columns. One after every row does not."""
    lengths = pc.list_value_length(rows)
    if not pc.any(pc.greater(lengths, width)).as_py():
        return -1
    is_filled = has_text(rows)
    # Notes under the table are shorter than its rows.
    usual = pc.min(pc.filter(lengths, pc.and_(is_filled, pc.greater_equal(lengths, width))))
    is_longer = pc.and_(is_filled, pc.greater(lengths, usual.as_py() or width))
    return int(pc.index(pc.or_(is_longer, has_text(pc.list_slice(rows, width))), True).as_py())
