"""What the experiments that kept their control would have done."""

import numpy as np

from cumulative_impact.stats.cohorts import Bools, Floats
from cumulative_impact.stats.results import Results


def lift_forgone(results: Results, corrected_lift: Floats, declined: Bools) -> Floats:
    """Only one arm could have shipped, so such an experiment has its best lift on its first arm."""
    arms = results.experiments.arms
    direction = results.cohorts.per_result(results.direction)
    best = direction[arms.starts] * arms.max(direction * corrected_lift)
    forgone = np.zeros(len(corrected_lift))
    forgone[arms.starts] = np.where(results.experiments.any(~declined), 0, best)
    return forgone
