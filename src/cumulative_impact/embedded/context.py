"""Those of dbt's names that the package uses, as they are in a first `dbt run` on DuckDB."""

import datetime
import json
import re
from collections.abc import Mapping
from types import SimpleNamespace as Names
from typing import Any, NoReturn
from uuid import uuid4

import duckdb

from cumulative_impact import __version__
from cumulative_impact.contract import PREFIX
from cumulative_impact.embedded.database import DATABASE, INPUT_SCHEMA, Relation
from cumulative_impact.embedded.templates import BuildError

CROSS_DATABASE = {
    "bool_or": "bool_or({})",
    "cast": "cast({} as {})",
    "dateadd": "({2} + cast({1} as bigint) * interval 1 {0})",
    "datediff": "date_diff('{2}', {0}::timestamp, {1}::timestamp)",
    "except": "except",
    "hash": "md5(cast({} as text))",
    "type_bigint": "bigint",
    "type_boolean": "boolean",
    "type_int": "integer",
    "type_string": "text",
    "type_timestamp": "timestamp",
}


def dbt_names(
    connection: duckdb.DuckDBPyConnection, settings: Mapping[str, Any], project: str
) -> dict[str, Any]:
    """Those that are the same for every model and test."""
    given = {PREFIX + name: value for name, value in settings.items()}

    def columns_of(query: str) -> list[Names]:
        rows = connection.execute(f"describe {query}").fetchall()
        return [Names(name=name, dtype=dtype) for name, dtype, *_ in rows]

    def stored(_database: None, schema: str, name: str) -> Relation | None:
        return relation if (relation := Relation(schema, name)).exists(connection) else None

    return {
        "adapter": Names(
            config=Names(
                cli_vars=given,
                vars=Names(to_dict=dict),
                dependencies={"cumulative_impact": Names(version=__version__)},
            ),
            get_column_schema_from_query=columns_of,
            get_relation=stored,
            quote='"{}"'.format,
        ),
        "dbt": Names(**{name: sql.format for name, sql in CROSS_DATABASE.items()}),
        "exceptions": Names(raise_compiler_error=_stop),
        "execute": True,
        "flags": Names(WHICH="run", EMPTY=False),
        "fromjson": json.loads,
        "invocation_id": str(uuid4()),
        "is_in_warehouse": lambda relation: relation.exists(connection),
        "log": lambda *_, **__: "",
        "modules": Names(re=re, datetime=datetime),
        "project_name": project,
        "run_query": lambda query: Names(rows=connection.execute(query).fetchall()),
        "run_started_at": datetime.datetime.now(datetime.UTC),
        "selected_resources": [],
        "source": lambda _source, name: Relation(INPUT_SCHEMA, name),
        "target": Names(type="duckdb", path=DATABASE),
        "var": given.get,
    }


def _stop(message: str) -> NoReturn:
    raise BuildError(message)
