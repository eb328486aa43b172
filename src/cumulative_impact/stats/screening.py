"""Finds the results that say almost nothing about their cohort."""

import numpy as np

from cumulative_impact.stats.cohorts import Bools
from cumulative_impact.stats.results import Results

# A result this many times noisier than its cohort's lifts weighs under 1/400 of a usual one.
UNINFORMATIVE_ERROR = 20.0


def is_informative(results: Results) -> Bools:
    """True of at least half of each cohort."""
    cohorts, error = results.cohorts, results.standard_error
    is_usual = error <= UNINFORMATIVE_ERROR * cohorts.per_result(results.typical_error)
    if is_usual.all():
        return is_usual
    spread = cohorts.robust_sd(results.lift, cohorts.median(results.lift))
    return np.asarray(is_usual | (error <= UNINFORMATIVE_ERROR * cohorts.per_result(spread)))
