"""What the experiments that kept their control would have done."""

from dataclasses import dataclass

import numpy as np

from cumulative_impact.stats.cohorts import Bools, Floats
from cumulative_impact.stats.results import Results


@dataclass(frozen=True)
class Unshipped:
    """Sums per cohort, on the scale where totals add."""

    unshipped_gain: Floats
    unshipped_loss: Floats


def weigh_unshipped(results: Results, corrected_lift: Floats, declined: Bools) -> Unshipped:
    """Only one arm could have shipped, so each experiment counts as its best."""
    cohorts, experiments = results.cohorts, results.experiments
    additive = np.where(
        cohorts.per_result(results.is_relative), np.log1p(corrected_lift), corrected_lift
    )
    best = experiments.arms.max(cohorts.per_result(results.direction) * additive)
    best[experiments.any(~declined)] = 0
    return Unshipped(
        unshipped_gain=results.direction * experiments.cohorts.sum(np.maximum(best, 0)),
        unshipped_loss=results.direction * experiments.cohorts.sum(np.minimum(best, 0)),
    )
