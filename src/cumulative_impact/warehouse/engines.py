"""How each engine hands rows to a function of Arrow tables, and takes its answer."""

from typing import TYPE_CHECKING, Any

import pyarrow as pa

from cumulative_impact.fitting.job import Job, Lookup

if TYPE_CHECKING:
    from duckdb import DuckDBPyRelation
    from pyspark.sql import DataFrame

SPARK_BATCH_ROWS = 100_000


class DuckDB:
    """Runs in dbt's own process, on every core."""

    def only_row(self, table: "DuckDBPyRelation") -> dict[str, Any]:
        return dict(zip(table.columns, table.fetchall()[0], strict=True))

    def apply(
        self, job: Job, table: "DuckDBPyRelation", lookup: Lookup | None = None
    ) -> pa.RecordBatchReader:
        rows, threads = pa.table(table.order(", ".join(job.order))), pa.cpu_count()
        return job.stream(lookup.joined_to(rows, threads) if lookup else rows, threads)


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
