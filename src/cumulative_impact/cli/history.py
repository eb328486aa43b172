"""Carries the history from a folder's last run into its next."""

from pathlib import Path

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq

from cumulative_impact.cli.console import UserError
from cumulative_impact.cli.marts import open_marts, parquet_files
from cumulative_impact.contract import PREFIX, STORED_MARTS
from cumulative_impact.embedded.database import DATABASE, MART_SCHEMA, Relation, store


def carry_history(out: Path, connection: duckdb.DuckDBPyConnection) -> None:
    for name, rows in _stored_in(out).items():
        store(connection, Relation(MART_SCHEMA, PREFIX + name), rows)


def _stored_in(out: Path) -> dict[str, pa.Table]:
    """From the Parquet files if they are whole, since a dashboard may hold the database."""
    files, database = parquet_files(out), out / DATABASE
    try:
        return {
            name: pq.read_table(pa.BufferReader(files[name].read_bytes())) for name in STORED_MARTS
        }
    except (OSError, pa.ArrowException) as error:
        cause = str(error)

    was_kept = any(files[name].exists() for name in STORED_MARTS)
    try:
        if database.exists():
            with open_marts(database, MART_SCHEMA) as marts:
                if set(STORED_MARTS) <= set(marts.names):
                    tables = {
                        name: marts.connection.table(marts.table(name)) for name in STORED_MARTS
                    }
                    return {name: table.to_arrow_table() for name, table in tables.items()}
    except UserError as error:
        # Marts with no history beside them are of a run that kept none.
        was_kept, cause = was_kept or not files["summary"].exists(), str(error)
    if was_kept:
        raise UserError(
            f"The history in {out} cannot be read, and a new run would lose it. Restore its files, "
            f"or give --out another folder. ({cause})"
        )
    return {}
