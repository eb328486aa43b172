"""Opens the marts under their short names."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import duckdb

from cumulative_impact.contract import MARTS, PREFIX, STORED_MARTS
from cumulative_impact.mart_schemas import no_rows, quoted

ALWAYS_BUILT = ("contributions", "exclusions", "experiments", "summary", "timeline")


@contextmanager
def open_marts(
    connection: duckdb.DuckDBPyConnection, schema: str
) -> Iterator[duckdb.DuckDBPyConnection]:
    """A session of its own, so that no temporary table is left on the caller's connection."""
    [(database,)] = connection.execute("select current_database()").fetchall()
    tables = connection.execute(
        "select lower(table_name) from information_schema.tables"
        " where table_catalog = ? and lower(table_schema) = lower(?)",
        [database, schema],
    ).fetchall()
    if missing := [PREFIX + mart for mart in ALWAYS_BUILT if (PREFIX + mart,) not in tables]:
        lacking = (
            "has no marts" if len(missing) == len(ALWAYS_BUILT) else f"lacks {', '.join(missing)}"
        )
        raise ValueError(
            f"The schema `{schema}` {lacking}. Run `dbt build --select package:cumulative_impact`,"
            " then draw the report again."
        )

    with connection.cursor() as session:
        place = f"{quoted(database)}.{quoted(schema)}"
        for mart in MARTS:
            rows = f"from {place}.{PREFIX}{mart}" if (PREFIX + mart,) in tables else no_rows(mart)
            session.execute(f"create temp view {mart} as {rows}")
        try:
            _group_experiments(session)
            yield session
        except duckdb.BinderException as error:
            raise ValueError(
                f"The marts in `{schema}` lack a column that the report reads. Build them again"
                f" with this version of the package.\n{str(error).splitlines()[0]}"
            ) from error


def _group_experiments(session: duckdb.DuckDBPyConnection) -> None:
    """A view with each result once per grouping, whose columns the user's settings named."""
    groupings = session.sql("select distinct grouped_by from summary where is_rollup").fetchall()
    columns = session.table("experiments").columns
    copies = ["select 'overall' as grouped_by, '(all)' as group_name, * from experiments"]
    for (grouping,) in groupings:
        name = re.sub(r"\W+", "_", grouping)
        column = f"{name}_group" if f"{name}_group" in columns else name
        label = duckdb.ConstantExpression(grouping)
        copies.append(f"select {label}, {quoted(column)}, * from experiments")
    query = " union all ".join(copies)
    session.execute(f"create temp view grouped_experiments as {query}")


def builds(session: duckdb.DuckDBPyConnection) -> dict[str, list[str]]:
    """The marts that each build wrote, latest build first. A failed run can leave several."""
    rebuilt = [mart for mart in MARTS if mart not in STORED_MARTS]
    each = " union all ".join(f"(select build_id, '{m}' as mart from {m} limit 1)" for m in rebuilt)
    query = f"select build_id, list(mart order by mart) from ({each}) group by 1 order by 1 desc"
    return dict(session.execute(query).fetchall())
