"""The marts in a DuckDB file."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import duckdb
import pyarrow as pa

from cumulative_impact.cli.console import UserError
from cumulative_impact.contract import MARTS, PREFIX
from cumulative_impact.mart_schemas import no_rows, quoted
from cumulative_impact.warehouse.profile import open_project

# Nothing is downloaded, whatever a view in the user's database asks for.
CONFIG: dict[str, Any] = {"autoinstall_known_extensions": False}


@dataclass(frozen=True)
class Marts:
    connection: duckdb.DuckDBPyConnection
    schema: str

    def table(self, name: str) -> str:
        return f"{quoted(self.schema)}.{PREFIX}{name}"

    def rows(self, query: str) -> list[Any]:
        return self.connection.execute(query).fetchall()

    @cached_property
    def names(self) -> list[str]:
        """The marts that are there. An optional one may not be."""
        query = "select table_name from information_schema.tables where table_schema = ?"
        tables = self.connection.execute(query, [self.schema]).fetchall()
        return [name for name in MARTS if (PREFIX + name,) in tables]

    def export(self, folder: Path) -> list[Path]:
        files = [parquet_files(folder)[name] for name in self.names]
        for name, file in zip(self.names, files, strict=True):
            self.connection.sql(f"from {self.table(name)}").write_parquet(os.fspath(file))
        return files


def parquet_files(folder: Path) -> dict[str, Path]:
    return {name: folder / f"{PREFIX}{name}.parquet" for name in MARTS}


@contextmanager
def copy_marts(project: Path, arguments: Sequence[str]) -> Iterator[Marts]:
    """The marts of a dbt project on any warehouse, in memory."""
    if not (project / "dbt_project.yml").is_file():
        raise UserError(f"{project} has no dbt_project.yml. Name a dbt project, or a DuckDB file.")
    with duckdb.connect(config=CONFIG) as connection:
        try:
            with open_project(project, arguments) as warehouse:
                for name, rows in warehouse.marts():
                    connection.execute(f"create table {PREFIX}{name} as {no_rows(name)}")
                    if rows is not None:
                        _append(connection, PREFIX + name, rows)
        except ValueError as error:
            raise UserError(str(error)) from None
        if "summary" not in (marts := Marts(connection, "main")).names:
            raise UserError(
                f"The target of {project} has no {PREFIX}summary. Run `dbt build` first."
            )
        yield marts


def _append(connection: duckdb.DuckDBPyConnection, table: str, rows: pa.Table) -> None:
    """In the contract's types, with the columns that the project's groupings add."""
    for name in set(rows.column_names) - set(connection.table(table).columns):
        connection.execute(f"alter table {table} add column {quoted(name)} text")
    connection.register("copied", rows)
    connection.execute(f"insert into {table} by name from copied")


@contextmanager
def open_marts(database: Path, schema: str | None = None) -> Iterator[Marts]:
    if not database.is_file():
        raise UserError(
            f"There is no file {database}. Name the DuckDB file that `dbt build` wrote."
        )
    with database.open("rb") as file:
        if file.read(12)[8:] != b"DUCK":
            raise UserError(
                f"{database} is not a DuckDB database. For a file of results, run:  "
                "cumulative-impact build FILE --out DIR"
            )
    try:
        connection = duckdb.connect(database.resolve(), read_only=True, config=CONFIG)
    except duckdb.Error as error:
        if "set lock" in str(error) or "another process" in str(error):
            raise UserError(
                f"Another program has {database} open for writing. Close it there, or wait for "
                "dbt to finish, and try again."
            ) from None
        raise UserError(f"Cannot open {database}: {error}") from None
    with connection:
        yield Marts(connection, _find_schema(connection, database, schema))


def _find_schema(connection: duckdb.DuckDBPyConnection, database: Path, wanted: str | None) -> str:
    query = "select table_schema from information_schema.tables where table_name = ? order by 1"
    found: list[str] = [
        row[0] for row in connection.execute(query, [PREFIX + "summary"]).fetchall()
    ]
    if not found:
        raise UserError(f"{database} has no table {PREFIX}summary. Run `dbt build` first.")
    chosen = [schema for schema in found if wanted is None or schema.lower() == wanted.lower()]
    if len(chosen) != 1:
        where = "more than one schema" if chosen else f"no schema named `{wanted}`"
        raise UserError(
            f"{database} has the marts in {where}. Give --schema one of: {', '.join(found)}."
        )
    return chosen[0]
