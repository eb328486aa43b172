"""How each engine hands rows to a function of Arrow tables, and takes its answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import pyarrow as pa

if TYPE_CHECKING:
    from duckdb import DuckDBPyRelation
    from pyspark.sql import DataFrame

SPARK_BATCH_ROWS = 100_000


@dataclass(frozen=True)
class Job:
    """A function that needs its rows sorted, and all rows of one key together."""

    run: Callable[[pa.Table], pa.RecordBatchReader]
    key: str
    order: Sequence[str]
    schema: pa.Schema


class DuckDB:
    """Runs in dbt's own process, on every core."""

    threads = pa.cpu_count()

    def only_row(self, table: "DuckDBPyRelation") -> dict[str, Any]:
        return dict(zip(table.columns, table.fetchall()[0], strict=True))

    def apply(self, job: Job, table: "DuckDBPyRelation") -> pa.RecordBatchReader:
        return job.run(pa.table(table.order(", ".join(job.order))))


class Spark:
    """Runs on the executors, a batch of keys at a time. No row reaches the driver."""

    threads = 1

    def only_row(self, table: "DataFrame") -> dict[str, Any]:
        return dict(table.collect()[0].asDict())

    def apply(self, job: Job, table: "DataFrame") -> "DataFrame":
        from pyspark.sql.pandas.types import from_arrow_schema

        def run(batch: pa.Table) -> pa.Table:
            return job.run(batch.sort_by([(name, "ascending") for name in job.order])).read_all()

        batches = table.count() // SPARK_BATCH_ROWS + 2
        # An explicit count stops Spark from merging small batches onto one executor.
        batched = table.withColumn("batch", table[job.key] % batches).repartition(batches, "batch")
        return batched.groupBy("batch").applyInArrow(run, from_arrow_schema(job.schema))
