"""The fit on Spark: on the executors, a batch of cohorts at a time."""

from typing import TYPE_CHECKING, Any

import pyarrow as pa

from cumulative_impact.fitting.columns import SCHEMA
from cumulative_impact.fitting.table import fit_table
from cumulative_impact.stats.results import Options

if TYPE_CHECKING:
    from pyspark.sql import DataFrame

BATCH_RESULTS = 100_000


def only_row(table: "DataFrame") -> dict[str, Any]:
    return table.collect()[0].asDict()


def fit_cohorts(members: "DataFrame", options: Options) -> "DataFrame":
    from pyspark.sql.pandas.types import from_arrow_schema

    def fit(batch: pa.Table) -> pa.Table:
        return fit_table(batch.drop_columns("batch"), options)

    batches = members.count() // BATCH_RESULTS + 2
    batched = members.withColumn("batch", members["cohort_key"] % batches)
    return batched.groupBy("batch").applyInArrow(fit, from_arrow_schema(SCHEMA))
