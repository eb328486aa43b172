"""Results seen an experiment at a time."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from cumulative_impact.stats.cohorts import Cohorts, Ints


@dataclass(frozen=True)
class Experiments:
    arms: Cohorts  # Which results are one experiment.
    cohorts: Cohorts  # Which experiments are one cohort.

    @classmethod
    def of(cls, cohorts: Cohorts, experiment: Ints) -> Self:
        is_first = np.ones(len(experiment), dtype=bool)
        is_first[1:] = experiment[1:] != experiment[:-1]
        is_first[cohorts.starts] = True
        return cls(Cohorts.from_sorted_keys(np.cumsum(is_first)), cohorts.keep(is_first))
