"""Reads a file into a table. Cells stay text: the dbt package's staging gives them meaning."""

from pathlib import Path

import pyarrow as pa

from cumulative_impact.cli.console import UserError
from cumulative_impact.cli.files.grid import Reading

__all__ = ["Reading", "read"]


def read(path: Path, reading: Reading) -> pa.Table:
    """The file's first bytes tell its format, since exports often bear the wrong extension."""
    with path.open("rb") as file:
        signature = file.read(4)

    if signature == b"PK\x03\x04":
        from cumulative_impact.cli.files.workbook import read_workbook

        return read_workbook(path, reading)
    if signature == b"\xd0\xcf\x11\xe0":
        raise UserError(
            f"{path} is an old .xls workbook, or has a password. Save it as plain .xlsx or CSV."
        )
    if signature.startswith(b"\x1f\x8b"):
        raise UserError(f"{path} is compressed. Unpack it first.")
    if reading.sheet is not None:
        raise UserError(f"{path} is not a workbook, so leave out {reading.sheet_option}.")
    if signature == b"PAR1":
        from cumulative_impact.cli.files.parquet import read_parquet

        return read_parquet(path)

    from cumulative_impact.cli.files.delimited import read_delimited

    return read_delimited(path, reading)
