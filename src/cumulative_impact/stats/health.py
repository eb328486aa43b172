"""Figures that show when a cohort's correction should not be trusted. SQL judges them."""

from dataclasses import dataclass

import numpy as np

from cumulative_impact.stats.cohorts import Floats
from cumulative_impact.stats.estimates import Estimates
from cumulative_impact.stats.planning import WIN_Z
from cumulative_impact.stats.results import Results


@dataclass(frozen=True)
class Health:
    """One value per cohort."""

    observed_win_rate: Floats
    # The largest shipped corrected lift: over all that shipped, and over the others' typical size.
    largest_share: Floats
    largest_ratio: Floats
    kurtosis: Floats
    kurtosis_z: Floats


def examine(results: Results, estimates: Estimates) -> Health:
    cohorts, experiments = results.cohorts, results.experiments
    won = cohorts.per_result(results.direction) * results.lift > WIN_Z * results.standard_error

    size = np.abs(estimates.corrected_lift)
    shipped_size = np.where(results.shipped, size, 0)
    largest = cohorts.max(shipped_size)
    others = np.maximum(cohorts.sum(size**2) - largest**2, 1e-12 * largest**2) / (cohorts.sizes - 1)

    distribution = estimates.distribution
    squares = (results.lift - cohorts.per_result(distribution.mean)) ** 2 / (
        cohorts.per_result(distribution.sd**2) + results.standard_error**2
    )
    # Lifts that vary less than their errors say nothing about tails.
    kurtosis = cohorts.mean(squares**2) / np.maximum(cohorts.mean(squares), 1) ** 2
    return Health(
        observed_win_rate=experiments.cohorts.mean(experiments.any(won)),
        largest_share=largest / cohorts.sum(shipped_size),
        largest_ratio=largest / np.sqrt(others),
        kurtosis=kurtosis,
        kurtosis_z=(kurtosis - 3) / np.sqrt(24 / cohorts.sizes),
    )
