"""How each engine hands rows to a function of Arrow tables, and takes its answer."""

from typing import TYPE_CHECKING, Any

import pyarrow as pa

from cumulative_impact.fitting.job import Job

if TYPE_CHECKING:
    from duckdb import DuckDBPyRelation
    from pyspark.sql import DataFrame

SPARK_BATCH_ROWS = 100_000


class DuckDB:
    """Runs in dbt's own process, on every core."""

    def only_row(self, table: "DuckDBPyRelation") -> dict[str, Any]:
        return dict(zip(table.columns, table.fetchall()[0], strict=True))

    def apply(self, job: Job, table: "DuckDBPyRelation") -> pa.RecordBatchReader:
        return job.stream(pa.table(table.order(", ".join(job.order))), pa.cpu_count())


class Spark:
    """Runs on the executors, a batch of keys at a time. No row reaches the driver."""

    def only_row(self, table: "DataFrame") -> dict[str, Any]:
        return dict(table.collect()[0].asDict())

    def apply(self, job: Job, table: "DataFrame") -> "DataFrame":
        from pyspark.sql.pandas.types import from_arrow_schema

        def run(batch: pa.Table) -> pa.Table:
            return job.run(batch)

        batches = table.count() // SPARK_BATCH_ROWS + 2
        # An explicit count stops Spark from merging small batches onto one executor.
        batched = table.withColumn("batch", table[job.key] % batches).repartition(batches, "batch")
        return batched.groupBy("batch").applyInArrow(run, from_arrow_schema(job.schema))
