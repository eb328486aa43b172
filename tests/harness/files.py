"""What the command makes of a file, without a build."""

import csv
import io
from pathlib import Path

import pyarrow as pa

from cumulative_impact.cli import columns, files


def as_meant(value):
    """A plain value as staging reads it."""
    if isinstance(value, str):
        try:
            return float(value.replace("%", "e-2"))
        except ValueError:
            return value
    return value


def interpreted(grid, input_name="results", **hints):
    """{our name: its values}, and the notes."""
    read = columns.interpret(grid, Path("Sign-ups.csv"), input_name, columns.Hints(**hints))
    names = read.columns or {name: name for name in read.rows.column_names}
    values = {ours: read.rows[its].to_pylist() for ours, its in names.items() if its}
    return values, read.notes


def grid_of(table):
    table = pa.table(table)
    return files.Grid(table, pa.array(range(2, len(table) + 2)))


def delimited(rows, delimiter=",", **dialect):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return text.getvalue()
