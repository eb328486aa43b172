"""Puts every cohort on one working scale, so that nothing after this knows the metric's units."""

from dataclasses import dataclass

import numpy as np

from cumulative_impact.stats.cohorts import Bools, Cohorts, Floats
from cumulative_impact.stats.results import Results

MAX_IMPRECISION = 1.5  # In log error, either side of the cohort's median.
MIN_PILOT_VARIANCE = 0.1
CENTRE_DEGREES_OF_FREEDOM = 6.0
CENTRE_STEPS = 4

# A delta-method error grows about as (1 + lift) to this power. Some platforms' errors stay level.
DELTA_METHOD_POWER = 0.75
LOG_SCALE_EVIDENCE = 0.5  # The log likelihood ratio at which logs are taken.
OUTLIER_DEVIATIONS = 3.0
MIN_SCATTER = 1e-12  # So that rounding does not decide for identical results.


@dataclass(frozen=True)
class Standardised:
    """Lifts, or their logs, less a robust `centre` and over a robust `unit`."""

    cohorts: Cohorts

    # One value per result.
    residual: Floats
    noise: Floats  # A variance.
    imprecision: Floats  # The log of the test's error over the cohort's typical one.

    # One value per cohort.
    is_log: Bools
    centre: Floats
    unit: Floats
    centre_variance: Floats
    pilot_variance: Floats  # A rough variance of the true effects.


def standardise(results: Results, is_informative: Bools) -> Standardised:
    cohorts, each = results.cohorts, results.cohorts.per_result
    is_log = results.is_relative & _errors_grow_with_lifts(results, is_informative)
    value, error, null_error = _measure(results, each(is_log), is_informative)
    counted = np.where(is_informative, 1, np.nan)

    median = cohorts.median(value * counted)
    typical_error = cohorts.median(error * counted)
    unit = np.maximum(cohorts.robust_sd(value * counted, median), typical_error)
    residual, noise = (value - each(median)) / each(unit), (error / each(unit)) ** 2
    pilot_variance = np.maximum(1 - (typical_error / unit) ** 2, MIN_PILOT_VARIANCE)

    variance, shift = noise + each(pilot_variance), np.zeros(len(cohorts))
    for _ in range(CENTRE_STEPS):
        surprise = (residual - each(shift)) ** 2 / CENTRE_DEGREES_OF_FREEDOM
        weight = is_informative / (variance + surprise)
        precision = cohorts.sum(weight)
        shift = cohorts.sum(weight * residual) / precision

    imprecision = np.log(null_error / each(cohorts.median(null_error * counted)))
    return Standardised(
        cohorts=cohorts,
        residual=residual - each(shift),
        noise=noise,
        imprecision=np.clip(imprecision, -MAX_IMPRECISION, MAX_IMPRECISION),
        is_log=is_log,
        centre=median + unit * shift,
        unit=unit,
        centre_variance=1 / precision,
        pilot_variance=pilot_variance,
    )


def _errors_grow_with_lifts(results: Results, is_informative: Bools) -> Bools:
    """Whether a regression of log error on log(1 + lift) favours the delta method's slope to 0."""
    cohorts, each = results.cohorts, results.cohorts.per_result
    count = cohorts.sum(is_informative)

    def centred(values: Floats) -> Floats:
        mean = cohorts.sum(is_informative * values) / count
        return np.where(is_informative, values - each(mean), 0)

    size = centred(np.log1p(each(results.is_relative) * results.lift))
    limit = OUTLIER_DEVIATIONS * each(cohorts.sum(np.abs(size)) / count)
    usual = centred(np.clip(size, -limit, limit))
    log_error = centred(np.log(results.standard_error))
    growth, spread = cohorts.sum(usual * log_error), cohorts.sum(usual * size)
    scatter = cohorts.sum(log_error**2) / count + MIN_SCATTER
    support = DELTA_METHOD_POWER * (growth - DELTA_METHOD_POWER * spread / 2)
    is_from_arms = cohorts.mean(~np.isnan(results.control_share)) > 1 / 2
    return (support > LOG_SCALE_EVIDENCE * scatter) | is_from_arms


def _measure(
    results: Results, is_log: Bools, is_informative: Bools
) -> tuple[Floats, Floats, Floats]:
    """The lift, its error, and the error that the same test would have with no lift."""
    relative_lift = np.where(is_log, results.lift, 0)
    is_logged = relative_lift != 0
    value = np.where(is_logged, np.log1p(relative_lift), results.lift)
    ratio = 1 + relative_lift
    observed_error = results.standard_error / ratio
    null_error = observed_error * 2 * np.sqrt(ratio) / (1 + ratio)
    # The geometric mean of the two tracks the binomial deviance.
    error = np.sqrt(observed_error * null_error)

    # The log would turn a lift of 30 with an error of 50 into a discovery. It keeps its z-score.
    is_wild = is_logged & ~is_informative
    same_z = results.standard_error[is_wild] * value[is_wild] / relative_lift[is_wild]
    error[is_wild] = np.maximum(error[is_wild], same_z)
    return value, error, null_error
