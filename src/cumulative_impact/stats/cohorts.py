"""Many cohorts of different sizes, laid end to end in flat arrays."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from cumulative_impact.stats.caching import cached_property

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]
Names = NDArray[np.str_]

MAD_TO_SD = 1.4826


@dataclass(frozen=True)
class Cohorts:
    """Says which stretch of a per-result array is which cohort. No cohort is empty."""

    sizes: Ints

    @classmethod
    def from_sorted_keys(cls, keys: NDArray[Any]) -> Self:
        is_first = np.ones(len(keys), dtype=bool)
        is_first[1:] = keys[1:] != keys[:-1]
        return cls(np.diff(np.flatnonzero(is_first), append=len(keys)))

    def __len__(self) -> int:
        return len(self.sizes)

    @cached_property
    def starts(self) -> Ints:
        return np.cumsum(self.sizes) - self.sizes

    @cached_property
    def owner(self) -> Ints:
        """The number of each result's cohort."""
        return self.per_result(np.arange(len(self)))

    def slices(self) -> Iterator[slice]:
        return map(slice, self.starts.tolist(), (self.starts + self.sizes).tolist())

    def take(self, chosen: Ints) -> tuple[Self, Ints]:
        """The chosen cohorts, and the positions of their results."""
        taken = type(self)(self.sizes[chosen])
        shift = taken.per_result(self.starts[chosen] - taken.starts)
        return taken, np.arange(len(shift)) + shift

    def keep(self, is_kept: Bools) -> Self:
        """The cohorts that remain of the kept results. Each must keep one."""
        return type(self)(self.sum(is_kept).astype(np.int64))

    def blocks(self, results: int) -> Iterator[tuple[Self, slice, slice]]:
        """Runs of whole cohorts of about this many results: each, its cohorts and its results."""
        runs = self.from_sorted_keys(self.starts // results)
        for first, count in zip(runs.starts.tolist(), runs.sizes.tolist(), strict=True):
            which, start = slice(first, first + count), self.starts[first]
            block = type(self)(self.sizes[which])
            yield block, which, slice(start, start + block.sizes.sum())

    def tiles(self, results: int) -> Iterator[tuple[slice, Self]]:
        """Stretches of up to about this many results, and their cohorts. Small ones share one."""
        for block, _, rows in self.blocks(results // 4):
            count = round(block.sizes.sum() / results) or 1
            edges = np.linspace(rows.start, rows.stop, count + 1).round().astype(int)
            for start, stop in pairwise(edges.tolist()):
                yield slice(start, stop), self.from_sorted_keys(self.owner[start:stop])

    def per_result(self, per_cohort: NDArray[Any]) -> NDArray[Any]:
        return np.repeat(per_cohort, self.sizes, axis=0)

    def along_last_axis(self, per_cohort: Floats) -> Floats:
        """Like `per_result`, but in a form that only broadcasts to the results."""
        return per_cohort if len(self) == 1 else np.repeat(per_cohort, self.sizes, axis=-1)

    def sum(self, values: NDArray[Any]) -> Floats:
        return np.add.reduceat(values, self.starts, axis=0, dtype=np.float64)

    def min(self, values: Floats) -> Floats:
        return np.minimum.reduceat(values, self.starts)

    def max(self, values: Floats) -> Floats:
        return np.maximum.reduceat(values, self.starts)

    def mean(self, values: NDArray[Any]) -> Floats:
        return self.sum(values) / self.sizes

    def variance(self, values: Floats) -> Floats:
        """With n - 1 in the denominator."""
        return self.sum((values - self.per_result(self.mean(values))) ** 2) / (self.sizes - 1)

    def order(self, values: Floats) -> Ints:
        """The positions that sort each cohort by value, NaN last."""
        by_value = np.argsort(values)
        # A stable sort of small integers is a radix sort, far quicker than lexsort.
        labels = self.per_result(np.arange(len(self), dtype=np.min_scalar_type(len(self))))
        return by_value[np.argsort(labels[by_value], kind="stable")]

    def median(self, values: Floats) -> Floats:
        """Ignores NaN, and is NaN for a cohort that holds nothing else."""
        known = self.sum(~np.isnan(values)).astype(np.int64)
        order = self.order(values)
        low = values[order[self.starts + np.maximum(known - 1, 0) // 2]]
        high = values[order[self.starts + known // 2]]
        return np.asarray((low + high) / 2)

    def robust_sd(self, values: Floats, median: Floats) -> Floats:
        """The median absolute deviation, scaled to equal the sd of a normal. Ignores NaN."""
        return np.asarray(MAD_TO_SD * self.median(np.abs(values - self.per_result(median))))

    def rank(self, values: Floats) -> Ints:
        """1 for each cohort's highest value. Ties share the better rank."""
        order = self.order(-values)
        ordered = values[order]
        opens_tie = np.ones(len(values), dtype=bool)
        opens_tie[1:] = ordered[1:] != ordered[:-1]
        opens_tie[self.starts] = True
        tie_start = np.maximum.accumulate(np.where(opens_tie, np.arange(len(values)), 0))
        ranks = np.empty(len(values), dtype=np.int64)
        ranks[order] = tie_start - self.per_result(self.starts) + 1
        return ranks
