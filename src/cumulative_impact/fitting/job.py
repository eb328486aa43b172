"""Runs statistics on a table, a chunk at a time."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from itertools import chain

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from cumulative_impact.fitting.arrow import Columns, to_batch
from cumulative_impact.fitting.blas import one_blas_thread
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
        return self.stream([ordered], threads).read_all()

    def stream(self, ordered: Iterable[pa.Table], threads: int) -> pa.RecordBatchReader:
        """The warehouse can store one chunk while the next few are computed."""

        def batches() -> Iterator[pa.RecordBatch]:
            pool, pending = ThreadPoolExecutor(threads), deque[Future[pa.RecordBatch]]()
            try:
                with one_blas_thread():
                    for chunk in chain.from_iterable(map(self._chunks, self._whole_keys(ordered))):
                        pending.append(pool.submit(self._compute_chunk, chunk))
                        if len(pending) > threads:
                            yield pending.popleft().result()
                    yield from (future.result() for future in pending)
            finally:
                pool.shutdown(cancel_futures=True)

        return pa.RecordBatchReader.from_batches(self.schema, batches())

    def _whole_keys(self, pieces: Iterable[pa.Table]) -> Iterator[pa.Table]:
        """Joins small pieces, and cuts them only between keys."""
        held: list[pa.Table] = []
        for piece in filter(len, pieces):
            if sum(map(len, held)) >= CHUNK_ROWS:
                keys = piece[self.key].to_numpy()
                same = int(np.searchsorted(keys, held[-1][self.key][-1].as_py(), side="right"))
                if same < len(piece):
                    yield pa.concat_tables([*held, piece[:same]])
                    held, piece = [], piece[same:]
            held.append(piece)
        if held:
            yield pa.concat_tables(held)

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

    def joined(self, rows: pa.Table, found: pa.Table) -> pa.Table:
        """`found` is what the job gave."""
        if len(found):
            found = found.take(pc.index_in(rows[self.key], found[self.key].combine_chunks()))
            for name in found.drop_columns(self.key).column_names:
                rows = rows.append_column(name, found[name])
        return rows
