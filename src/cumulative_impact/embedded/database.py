"""Where the tables are. It is where dbt would put them."""

from dataclasses import dataclass
from typing import Any

import duckdb

DATABASE = "cumulative_impact.duckdb"
INPUT_SCHEMA = "inputs"
MART_SCHEMA = "main"
WORKING_SCHEMA = "main_cumulative_impact"


@dataclass(frozen=True)
class Relation:
    schema: str
    identifier: str

    def __str__(self) -> str:
        return f"{self.schema}.{self.identifier}"

    def exists(self, connection: duckdb.DuckDBPyConnection) -> bool:
        tables = connection.execute("select schema_name, table_name from duckdb_tables").fetchall()
        return (self.schema, self.identifier) in tables


def load_input(connection: duckdb.DuckDBPyConnection, name: str, rows: Any) -> None:
    """Stores an input, from an Arrow table or a pandas DataFrame."""
    connection.execute(f"create schema if not exists {INPUT_SCHEMA}")
    store(connection, Relation(INPUT_SCHEMA, name), rows)


def store(connection: duckdb.DuckDBPyConnection, relation: Relation, rows: Any) -> None:
    connection.register("given", rows)
    connection.execute(f"create or replace table {relation} as from given")
    connection.unregister("given")
