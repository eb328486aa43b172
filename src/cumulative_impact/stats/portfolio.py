"""The classical estimators, for units that have a history but no standard error."""

from dataclasses import dataclass

import numpy as np

from cumulative_impact.stats.classical import james_stein_prior, moments_prior
from cumulative_impact.stats.cohorts import Bools, Cohorts, Floats
from cumulative_impact.stats.shrinkage import NormalPrior, apply_prior

# Keeps the weight of a noiseless entity at 1 when the pool has no spread either.
LEAST_SPREAD = 1e-100


@dataclass(frozen=True)
class ShrunkGrowth:
    """One value per entity."""

    portfolio_mean: Floats
    between_variance: Floats
    noise_share: Floats
    weight: Floats
    shrunk_growth: Floats
    james_stein_weight: Floats
    james_stein_growth: Floats
    own_weight: Floats
    own_shrunk_growth: Floats


def shrink_growth(
    portfolios: Cohorts, growth: Floats, noise: Floats, is_pooled: Bools
) -> ShrunkGrowth:
    """Fits each portfolio's pooled entities, and applies that to all of its entities."""
    pools = portfolios.keep(is_pooled)
    pooled = (pools, growth[is_pooled], np.sqrt(noise[is_pooled]))
    pool_noise = pools.mean(noise[is_pooled])

    def apply(prior: NormalPrior, variance: Floats) -> tuple[Floats, Floats]:
        prior = NormalPrior(prior.mean, np.maximum(prior.sd, LEAST_SPREAD))
        estimates = apply_prior(portfolios, growth, np.sqrt(variance), prior)
        return estimates.weight, estimates.corrected_lift

    prior = moments_prior(*pooled)
    return ShrunkGrowth(
        portfolios.per_result(prior.mean),
        portfolios.per_result(prior.sd**2),
        portfolios.per_result(pool_noise / pools.variance(growth[is_pooled])),
        *apply(prior, portfolios.per_result(pool_noise)),
        *apply(james_stein_prior(*pooled), portfolios.per_result(pool_noise)),
        *apply(prior, noise),
    )
