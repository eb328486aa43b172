"""The fit on DuckDB: in dbt's own process, on every core."""

from typing import TYPE_CHECKING, Any

import pyarrow as pa

from cumulative_impact.fitting.table import ROW_ORDER, fit_sorted
from cumulative_impact.stats.results import Options

if TYPE_CHECKING:
    from duckdb import DuckDBPyRelation


def only_row(table: "DuckDBPyRelation") -> dict[str, Any]:
    return dict(zip(table.columns, table.fetchall()[0], strict=True))


def fit_cohorts(members: "DuckDBPyRelation", options: Options) -> pa.Table:
    return fit_sorted(pa.table(members.order(", ".join(ROW_ORDER))), options, pa.cpu_count())
