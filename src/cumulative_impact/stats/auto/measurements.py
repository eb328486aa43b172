"""Results in their cohort's own unit, so that nothing that reads them knows the metric's."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from cumulative_impact.stats.cohorts import Bools, Cohorts, Floats

# The rough centre is that of a Student-t with this many degrees of freedom.
CENTRE_DEGREES_OF_FREEDOM = 6.0
CENTRE_STEPS = 4
MIN_ROUGH_VARIANCE = 0.1
# A result this many times noisier than its metric's lifts says nothing about the others.
UNINFORMATIVE_ERROR = 20.0


def informative(cohorts: Cohorts, value: Floats, error: Floats) -> Bools:
    """True of at least half of each cohort."""
    is_usual = error <= UNINFORMATIVE_ERROR * cohorts.per_result(cohorts.median(error))
    if is_usual.all():
        return is_usual
    spread = cohorts.robust_sd(value, cohorts.median(value))
    return np.asarray(is_usual | (error <= UNINFORMATIVE_ERROR * cohorts.per_result(spread)))


@dataclass(frozen=True)
class Measurements:
    """Values, less a robust `centre` and over a robust `unit`."""

    cohorts: Cohorts

    # One value per result.
    residual: Floats
    noise: Floats  # A variance.

    # One value per cohort.
    centre: Floats
    unit: Floats
    centre_variance: Floats
    rough_variance: Floats  # Of the true effects.

    @classmethod
    def of(cls, cohorts: Cohorts, value: Floats, error: Floats) -> Self:
        each = cohorts.per_result
        counted = np.where(informative(cohorts, value, error), 1, np.nan)
        median, typical_error = cohorts.median(counted * value), cohorts.median(counted * error)
        unit = np.maximum(cohorts.robust_sd(counted * value, median), typical_error)
        residual, noise = (value - each(median)) / each(unit), (error / each(unit)) ** 2
        rough_variance = np.maximum(1 - (typical_error / unit) ** 2, MIN_ROUGH_VARIANCE)

        variance, shift = noise + each(rough_variance), np.zeros(len(cohorts))
        for _ in range(CENTRE_STEPS):
            weight = 1 / (variance + (residual - each(shift)) ** 2 / CENTRE_DEGREES_OF_FREEDOM)
            precision = cohorts.sum(weight)
            shift = cohorts.sum(weight * residual) / precision
        centre = median + unit * shift
        return cls(
            cohorts, residual - each(shift), noise, centre, unit, 1 / precision, rough_variance
        )
