"""Finds the table in a file. Cells stay as written: `cli.columns` gives them meaning."""

from pathlib import Path

from cumulative_impact.cli.console import UserError
from cumulative_impact.cli.files.grid import NUMBER_CELL, Grid, Reading

__all__ = ["NUMBER_CELL", "Grid", "Reading", "read"]

# Formats that are not read, by their first bytes.
OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old .xls workbook, or has a password. Save it as plain .xlsx or CSV",
    b"\x1f\x8b": "compressed. Unpack it first",
    b"%PDF": "a PDF. Export the table as CSV or .xlsx",
    b'{"': "JSON. Export the results as CSV, .xlsx or Parquet",
    b"[{": "JSON. Export the results as CSV, .xlsx or Parquet",
}
OPEN_DOCUMENT = b"mimetypeapplication/vnd.oasis.opendocument"


def read(path: Path, reading: Reading) -> Grid:
    """The file's first bytes tell its format, since exports often bear the wrong extension."""
    with path.open("rb") as file:
        start = file.read(100)

    for signature, what in OTHER_FORMATS.items():
        if b"".join(start.removeprefix(b"\xef\xbb\xbf").split()).startswith(signature):
            raise UserError(f"{path} is {what}.")
    if OPEN_DOCUMENT in start:
        raise UserError(f"{path} is an OpenDocument (.ods) file. Save it as .xlsx or CSV.")
    if start.startswith(b"PK\x03\x04"):
        from cumulative_impact.cli.files.workbook import read_workbook

        return read_workbook(path, reading)
    if reading.sheet is not None:
        raise UserError(f"{path} is not a workbook, so leave out {reading.sheet_option}.")
    if start.startswith(b"PAR1"):
        from cumulative_impact.cli.files.parquet import read_parquet

        return read_parquet(path)

    from cumulative_impact.cli.files.delimited import read_delimited

    return read_delimited(path, reading)
