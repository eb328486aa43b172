"""How each engine hands rows to a function of Arrow tables, and takes its answer."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

import pyarrow as pa

from cumulative_impact.fitting.job import Job, Lookup
from cumulative_impact.warehouse.in_process import RemoteTable

if TYPE_CHECKING:
    from duckdb import DuckDBPyRelation
    from pyspark.sql import DataFrame

SPARK_BATCH_ROWS = 100_000


class InProcess:
    """Runs in dbt's own process, on every core. A table is DuckDB's relation, or acts like one."""

    def only_row(self, table: "DuckDBPyRelation | RemoteTable") -> dict[str, Any]:
        (row,) = pa.concat_tables(_pieces(table, [])).to_pylist()
        return dict(row)

    def apply(
        self, job: Job, table: "DuckDBPyRelation | RemoteTable", lookup: Lookup | None = None
    ) -> pa.RecordBatchReader:
        threads = pa.cpu_count()
        if not lookup:
            return job.stream(_pieces(table, job.order), threads)
        first = _pieces(table.filter(lookup.where), lookup.job.order)
        found = lookup.job.stream(first, threads).read_all()
        return job.stream((lookup.joined(it, found) for it in _pieces(table, job.order)), threads)


def _pieces(table: "DuckDBPyRelation | RemoteTable", order: Sequence[str]) -> Iterable[pa.Table]:
    if isinstance(table, RemoteTable):
        return table.read(order)
    # DuckDB's one connection cannot go on reading while it stores the answer.
    return [pa.table(table.order(", ".join(order)) if order else table)]


class Spark:
    """Runs on the executors, a batch of keys at a time. No row reaches the driver."""

    def only_row(self, table: "DataFrame") -> dict[str, Any]:
        return dict(table.collect()[0].asDict())

    def apply(self, job: Job, table: "DataFrame", lookup: Lookup | None = None) -> "DataFrame":
        from pyspark.sql.pandas.types import from_arrow_schema

        def run(batch: pa.Table) -> pa.Table:
            return job.run(batch)

        batches = table.count() // SPARK_BATCH_ROWS + 2
        if lookup:
            table = table.join(
                self.apply(lookup.job, table.filter(lookup.where)), lookup.key, "left"
            )
        # An explicit count stops Spark from merging small batches onto one executor.
        batched = table.withColumn("batch", table[job.key] % batches).repartition(batches, "batch")
        return batched.groupBy("batch").applyInArrow(run, from_arrow_schema(job.schema))
