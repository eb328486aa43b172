"""Chooses, for each cohort, between the normal model and the adaptive one."""

import numpy as np

from cumulative_impact.stats.cohorts import Bools, Cohorts, Floats
from cumulative_impact.stats.distribution import EffectDistribution
from cumulative_impact.stats.estimates import Estimates
from cumulative_impact.stats.results import Results
from cumulative_impact.stats.shrinkage import NormalPrior

# In a small cohort one lucky result can pass for a tail and is much of the total, so the
# probability under which `normal` is dropped rises with the number of results.
RESULTS = (50, 200)
MIN_PROBABILITY_NORMAL = (0.03, 0.15)
MAX_PRECISION_LINK_Z = 3.3
MIN_LOG_ERROR_VARIANCE = 0.01  # Errors that barely differ cannot show a link.


def precision_link_z(results: Results, prior: NormalPrior, is_informative: Bools) -> Floats:
    """A score test of whether lifts rise or fall with their errors."""
    cohorts, each = results.cohorts, results.cohorts.per_result
    weight = is_informative / (each(prior.sd**2) + results.standard_error**2)
    log_error = np.log(results.standard_error)
    log_error -= each(cohorts.sum(weight * log_error) / cohorts.sum(weight))
    score = cohorts.sum(weight * log_error * (results.lift - each(prior.mean)))
    return score / np.sqrt(cohorts.sum(weight * (log_error**2 + MIN_LOG_ERROR_VARIANCE)))


def rejects_normal(cohorts: Cohorts, probability_normal: Floats, link_z: Floats) -> Bools:
    has_other_shape = probability_normal < np.interp(cohorts.sizes, RESULTS, MIN_PROBABILITY_NORMAL)
    return has_other_shape | (np.abs(link_z) > MAX_PRECISION_LINK_Z)


def choose(
    cohorts: Cohorts, is_adaptive: Bools, adaptive: Estimates, normal: Estimates
) -> Estimates:
    per_result, per_component = cohorts.per_result(is_adaptive), is_adaptive[:, None]
    mixture, bell = adaptive.distribution, normal.distribution
    only_first = np.eye(1, mixture.weights.shape[1])
    return Estimates(
        corrected_lift=np.where(per_result, adaptive.corrected_lift, normal.corrected_lift),
        weight=np.where(per_result, adaptive.weight, normal.weight),
        distribution=EffectDistribution(
            weights=np.where(per_component, mixture.weights, only_first),
            means=np.where(per_component, mixture.means, bell.means),
            sds=np.where(per_component, mixture.sds, bell.sds),
            is_log=is_adaptive & mixture.is_log,
        ),
    )
