"""Puts lifts on the scale where they add: log(1 + lift) if they are relative."""

import numpy as np

from cumulative_impact.contract import WINNING_Z
from cumulative_impact.stats.auto.measurements import informative
from cumulative_impact.stats.cohorts import Bools, Floats
from cumulative_impact.stats.results import Results

# A delta-method error grows as (1 + lift) to this power. Some platforms' errors stay level.
DELTA_METHOD_POWER = 3 / 4


def measure(results: Results) -> tuple[Floats, Floats]:
    """Each lift and its error. Absolute ones are unchanged."""
    each, error = results.cohorts.per_result, results.standard_error
    relative_lift = np.where(each(results.is_relative), results.lift, 0)
    is_logged, ratio = relative_lift != 0, 1 + relative_lift
    value = np.where(is_logged, np.log1p(relative_lift), results.lift)

    # The first tracks the binomial deviance. The second leaves a level error's pull unchanged.
    if_growing = error / ratio * np.sqrt(2 * np.sqrt(ratio) / (1 + ratio))
    if_level = error * ratio ** (DELTA_METHOD_POWER - 1)
    is_informative = informative(results.cohorts, results.lift, error)
    growth = each(_growth_of_errors(results, np.log(ratio), is_informative))
    # The log would turn a lift of 30 with an error of 50 into a discovery, so it is held level.
    return value, if_level * (if_growing / if_level) ** (growth * is_informative)


def _growth_of_errors(results: Results, log_ratio: Floats, is_informative: Bools) -> Floats:
    """From 0 where errors are level, to 1 where they grow with lifts as the delta method's do.

    It is a ridge regression of log error on log(1 + lift). Significant results are left out, since
    a test that stopped early has a large error because of its lift.
    """
    cohorts, each = results.cohorts, results.cohorts.per_result
    is_counted = is_informative & (np.abs(results.lift) < WINNING_Z * results.standard_error)
    count = np.maximum(cohorts.sum(is_counted), 1)

    def centred(values: Floats) -> Floats:
        return np.where(is_counted, values - each(cohorts.sum(is_counted * values) / count), 0)

    expected = centred(DELTA_METHOD_POWER * log_ratio)
    log_error = centred(np.log(results.standard_error))
    # The floor keeps rounding from deciding for identical results.
    scatter = cohorts.sum((log_error - expected) ** 2) / count + 1e-12
    slope = cohorts.sum(expected * log_error) / (cohorts.sum(expected**2) + scatter)
    is_from_arms = cohorts.mean(~np.isnan(results.control_share)) > 1 / 2
    return np.asarray(np.where(is_from_arms, 1, np.clip(slope, 0, 1)))
