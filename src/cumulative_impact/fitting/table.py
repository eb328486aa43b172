"""Fits every cohort in an Arrow table, a chunk of whole cohorts at a time."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from cumulative_impact.fitting.arrow import on_first_rows, to_batch
from cumulative_impact.fitting.columns import (
    COHORT_SCHEMA,
    SCHEMA,
    cohort_columns,
    comparison_columns,
    decision_columns,
    is_fitted,
    result_columns,
)
from cumulative_impact.stats.cohorts import Cohorts
from cumulative_impact.stats.models import Models
from cumulative_impact.stats.results import Options, Results

CHUNK_RESULTS = 50_000

# The order in which `fit_sorted` wants its rows. It is total, so that the input's cannot matter.
ROW_ORDER = ("compare_models", "cohort_key", "experiment_key", "result_key")


def fit_table(members: pa.Table, options: Options, threads: int = 1) -> pa.Table:
    """One row per result of each cohort that could be fitted. Rows may come in any order."""
    ordered = members.sort_by([(key, "ascending") for key in ROW_ORDER])
    return fit_sorted(ordered, options, threads).read_all()


def fit_sorted(members: pa.Table, options: Options, threads: int = 1) -> pa.RecordBatchReader:
    """A stream, so that the warehouse can store one chunk while the next are fitted."""

    def batches() -> Iterator[pa.RecordBatch]:
        pool = ThreadPoolExecutor(threads)
        try:
            # The cores are busy with chunks, so BLAS threads would only spin.
            with threadpool_limits(1, user_api="blas"):
                yield from pool.map(partial(_fit_chunk, options=options), _chunks(members))
        finally:
            pool.shutdown(cancel_futures=True)

    return pa.RecordBatchReader.from_batches(SCHEMA, batches())


def _chunks(members: pa.Table) -> Iterator[pa.Table]:
    """Runs of whole cohorts that agree on `compare_models`."""
    starts = Cohorts.from_sorted_keys(members["cohort_key"].to_numpy()).starts
    is_compared = members["compare_models"].to_numpy()[starts]
    chunks = Cohorts.from_sorted_keys(starts // CHUNK_RESULTS + is_compared)
    edges = np.append(starts[chunks.starts], len(members))
    for start, size in zip(edges[:-1], np.diff(edges), strict=True):
        yield members.slice(start, size)


def _fit_chunk(members: pa.Table, options: Options) -> pa.RecordBatch:
    column: dict[str, NDArray[Any]] = {
        name: members[name].to_numpy() for name in members.column_names
    }
    cohorts = Cohorts.from_sorted_keys(column["cohort_key"])
    results = Results(
        cohorts=cohorts,
        lift=column["lift"],
        standard_error=column["standard_error"],
        experiment=column["experiment_key"],
        shipped=column["shipped"],
        control_share=column["control_share"],
        planned_mde=column["planned_mde"],
        is_relative=column["is_relative"][cohorts.starts],
        direction=np.where(column["higher_is_better"][cohorts.starts], 1.0, -1.0),
    )
    per_result = {"cohort_key": column["cohort_key"], "result_key": column["result_key"]}

    # A cohort whose numbers overflow is left out, and spoils no other.
    with np.errstate(all="ignore"):
        models = Models(results, options)
        fit = models.fit()
        per_result |= result_columns(results, fit)
        per_cohort = cohort_columns(results, fit)
        # Only dbt passes decisions; a DataFrame's correction needs no planning or health figures.
        if "declined" in column:
            per_cohort |= decision_columns(results, fit, column["declined"])
        if column["compare_models"][0]:
            compared_results, compared_cohorts = comparison_columns(models)
            per_result |= compared_results
            per_cohort |= compared_cohorts
        is_kept = cohorts.per_result(is_fitted(results, fit))
    figures = on_first_rows(to_batch(per_cohort, COHORT_SCHEMA), cohorts)
    batch = to_batch({**per_result, "cohort_figures": figures}, SCHEMA)
    return batch if is_kept.all() else batch.filter(is_kept)
