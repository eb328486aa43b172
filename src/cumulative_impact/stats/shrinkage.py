"""Applying a normal prior, however it was fitted."""

from dataclasses import dataclass

import numpy as np

from cumulative_impact.stats.cohorts import Cohorts, Floats
from cumulative_impact.stats.distribution import EffectDistribution
from cumulative_impact.stats.estimates import Estimates


@dataclass(frozen=True)
class NormalPrior:
    """True effects, one mean and spread per cohort."""

    mean: Floats
    sd: Floats


def signal_share(prior_sd: Floats, standard_error: Floats) -> Floats:
    """The share of a measurement's variance that is real effect."""
    return prior_sd**2 / (prior_sd**2 + standard_error**2)


def apply_prior(cohorts: Cohorts, lift: Floats, error: Floats, prior: NormalPrior) -> Estimates:
    """Each lift keeps its signal's share of its distance from the prior's mean."""
    centre, sd = cohorts.per_result(prior.mean), cohorts.per_result(prior.sd)
    weight = signal_share(sd, error)
    shape = EffectDistribution.normal(np.zeros(len(cohorts)), np.ones(len(cohorts)))
    return Estimates(centre + weight * (lift - centre), weight, centre, sd, shape)
