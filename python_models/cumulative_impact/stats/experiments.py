"""Results seen an experiment at a time."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from cumulative_impact.stats.cohorts import Bools, Cohorts, Ints
from cumulative_impact.stats.results import Results


@dataclass(frozen=True)
class Experiments:
    arms: Cohorts  # Which results are one experiment.
    cohorts: Cohorts  # Which experiments are one cohort.

    @classmethod
    def of(cls, results: Results) -> Self:
        is_first = np.ones(len(results.experiment), dtype=bool)
        is_first[1:] = results.experiment[1:] != results.experiment[:-1]
        is_first[results.cohorts.starts] = True
        counts: Ints = results.cohorts.sum(is_first).astype(np.int64)
        return cls(Cohorts.from_sorted_keys(np.cumsum(is_first)), Cohorts(counts))

    def any(self, per_result: Bools) -> Bools:
        return np.logical_or.reduceat(per_result, self.arms.starts)
