"""Fits the adaptive model, and brings its posterior back to the metric's own scale."""

from dataclasses import dataclass

import numpy as np

from cumulative_impact.stats.adaptive import free, grid
from cumulative_impact.stats.adaptive.mixture import PARTS, Measurements, MixtureFit
from cumulative_impact.stats.adaptive.scale import Standardised, standardise
from cumulative_impact.stats.adaptive.siblings import Pooled, pool_siblings
from cumulative_impact.stats.cohorts import Bools, Cohorts, Floats, Ints
from cumulative_impact.stats.distribution import EffectDistribution
from cumulative_impact.stats.estimates import Estimates
from cumulative_impact.stats.intervals import Moments, Posterior
from cumulative_impact.stats.results import Results

# The grid resolves the posterior up to about this many independent results.
MAX_GRID_EVIDENCE = 400
MAX_GRID_RESULTS = 4_000
BLOCK_RESULTS = 768

# A result this many units plus this many errors away is past every component, and is not shrunk.
REACH_UNITS = 60.0
REACH_ERRORS = 6.0

# The grid's own prior weighs about as much as this many results. It is the same in every cohort,
# so its part of the doubt does not average out when a roll-up adds several fits.
PRIOR_RESULTS = 25.0

NEAR_CENTRE = 0.1  # In standard errors. Here a weight is the slope, as a share would be 0 / 0.


@dataclass(frozen=True)
class AdaptiveFit:
    estimates: Estimates
    posterior: Posterior
    probability_normal: Floats
    independence: Floats


def fit(results: Results, is_informative: Bools) -> AdaptiveFit:
    cohorts, each = results.cohorts, results.cohorts.per_result
    pooled = pool_siblings(results, standardise(results, is_informative))
    data = pooled.data
    mixture = _fit_mixture(pooled, results.shipped)

    mean, variance, third = mixture.moments
    slope = np.minimum(variance / data.noise, 1)
    on_correlation = results.shipped * slope * pooled.sensitivity
    prior_share = each(PRIOR_RESULTS / (PRIOR_RESULTS + cohorts.sizes * pooled.independence))
    on_cohort = _merge(cohorts, np.sqrt(1 - prior_share) * mixture.loading, on_correlation)

    unit = each(data.unit)
    variance = variance + (slope * pooled.sensitivity) ** 2
    moments = Moments(each(data.centre) + unit * mean, unit**2 * variance, unit**3 * third)
    loadings = unit * on_cohort, unit * np.sqrt(prior_share) * mixture.loading
    posterior = Posterior(moments, loadings, each(data.is_log))

    # The mean of a log-normal. The cap stops a vague result from living off the prior's tails.
    convexity = posterior.is_log * unit**2 * np.minimum(variance, 1) / 2
    corrected = posterior.to_lift(moments.mean + convexity)
    corrected = np.clip(corrected, each(cohorts.min(results.lift)), each(cohorts.max(results.lift)))

    centre = posterior.to_lift(each(data.centre))
    distance, near = results.lift - centre, (NEAR_CENTRE * results.standard_error) ** 2
    weight = ((corrected - centre) * distance + slope * near) / (distance**2 + near)
    distribution = _distribution(mixture.parts, data)
    estimates = Estimates(corrected, np.clip(weight, 0, 1), distribution)
    return AdaptiveFit(estimates, posterior, mixture.probability_normal, pooled.independence)


def _fit_mixture(pooled: Pooled, shipped: Bools) -> MixtureFit:
    data, cohorts, independence = pooled.data, pooled.data.cohorts, pooled.independence
    reach = REACH_UNITS * np.exp(np.minimum(data.imprecision, 0)) + REACH_ERRORS * np.sqrt(
        data.noise
    )
    residual = np.clip(data.residual, -reach, reach)
    centre_sd = cohorts.per_result(np.sqrt(data.centre_variance))
    measured = Measurements(residual, data.noise, data.imprecision, centre_sd)

    moments, loading = np.empty((3, len(residual))), np.empty(len(residual))
    parts, probability_normal = np.empty((3, PARTS, len(cohorts))), np.empty(len(cohorts))

    def store(which: Ints, rows: Ints | slice, fitted: MixtureFit) -> None:
        moments[:, rows], loading[rows] = fitted.moments, fitted.loading
        parts[..., which], probability_normal[which] = fitted.parts, fitted.probability_normal

    is_small = cohorts.sizes <= np.minimum(MAX_GRID_EVIDENCE / independence, MAX_GRID_RESULTS)
    small = np.flatnonzero(is_small)
    small_cohorts, small_rows = cohorts.take(small)
    for block, places, positions in small_cohorts.blocks(BLOCK_RESULTS):
        which, rows = small[places], small_rows[positions]
        store(which, rows, grid.fit(block, measured[rows], shipped[rows], independence[which]))
    for index in np.flatnonzero(~is_small):
        span = slice(cohorts.starts[index], cohorts.starts[index] + cohorts.sizes[index])
        store(np.array([index]), span, free.fit(measured[span], shipped[span], independence[index]))

    far = np.flatnonzero(np.abs(data.residual) > reach)
    moments[:, far], loading[far] = [data.residual[far], data.noise[far], np.zeros(len(far))], 0
    return MixtureFit(moments, loading, parts, probability_normal)


def _merge(cohorts: Cohorts, first: Floats, second: Floats) -> Floats:
    """One loading that gives each cohort's total the variance of two independent ones."""
    angle = cohorts.per_result(np.arctan2(cohorts.sum(second), np.abs(cohorts.sum(first))))
    return np.asarray(first * np.cos(angle) + second * np.sin(angle))


def _distribution(parts: Floats, data: Standardised) -> EffectDistribution:
    mass, first, second = parts.transpose(0, 2, 1)
    mean = first / mass
    sd = np.sqrt(np.maximum(second / mass - mean**2, 0))
    weights, unit = mass / mass.sum(axis=1, keepdims=True), data.unit[:, None]
    return EffectDistribution(weights, data.centre[:, None] + unit * mean, unit * sd, data.is_log)
