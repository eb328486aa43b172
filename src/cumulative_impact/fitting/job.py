"""Runs statistics on a table, a chunk at a time."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from threadpoolctl import threadpool_limits

from cumulative_impact.fitting.arrow import Columns, to_batch
from cumulative_impact.stats.cohorts import Cohorts

CHUNK_ROWS = 50_000
# A fit holds its grid of priors, which is as large as this many rows.
ROWS_PER_KEY = 50


@dataclass(frozen=True)
class Job:
    """A function of columns. It needs its rows in `order`, and all rows of one key together.

    The key is the first column of the order. The order is total, so the input's cannot matter.
    """

    compute: Callable[[Columns], Columns]
    order: Sequence[str]
    schema: pa.Schema

    @property
    def key(self) -> str:
        return self.order[0]

    def run(self, rows: pa.Table, threads: int = 1) -> pa.Table:
        ordered = rows.sort_by([(name, "ascending") for name in self.order])
        return self.stream(ordered, threads).read_all()

    def stream(self, ordered: pa.Table, threads: int) -> pa.RecordBatchReader:
        """The warehouse can store one chunk while the next are computed."""

        def batches() -> Iterator[pa.RecordBatch]:
            pool = ThreadPoolExecutor(threads)
            try:
                # The cores are busy with chunks, so BLAS threads would only spin.
                with threadpool_limits(1, user_api="blas"):
                    yield from pool.map(self._compute_chunk, self._chunks(ordered))
            finally:
                pool.shutdown(cancel_futures=True)

        return pa.RecordBatchReader.from_batches(self.schema, batches())

    def _chunks(self, ordered: pa.Table) -> Iterator[pa.Table]:
        starts = Cohorts.from_sorted_keys(ordered[self.key].to_numpy()).starts
        work = starts + ROWS_PER_KEY * np.arange(len(starts))
        edges = np.append(starts[Cohorts.from_sorted_keys(work // CHUNK_ROWS).starts], len(ordered))
        for start, size in zip(edges[:-1], np.diff(edges), strict=True):
            yield ordered.slice(start, size)

    def _compute_chunk(self, rows: pa.Table) -> pa.RecordBatch:
        # A cohort whose numbers overflow gets none, and spoils no other.
        with np.errstate(all="ignore"):
            columns = self.compute({name: rows[name].to_numpy() for name in rows.column_names})
        return to_batch(columns, self.schema)


@dataclass(frozen=True)
class Lookup:
    """A first job, on the rows `where` a flag is true. Every row gets its columns, by `key`."""

    job: Job
    where: str
    key: str

    def joined_to(self, rows: pa.Table, threads: int) -> pa.Table:
        chosen = rows.filter(rows[self.where])
        if not len(chosen):
            return rows
        found = self.job.run(chosen, threads)
        found = found.take(pc.index_in(rows[self.key], found[self.key].combine_chunks()))
        for name in found.drop_columns(self.key).column_names:
            rows = rows.append_column(name, found[name])
        return rows
