"""Estimators that need only the variance of the lifts and their mean squared error."""

import numpy as np

from cumulative_impact.stats.cohorts import Cohorts, Floats
from cumulative_impact.stats.estimates import Estimates
from cumulative_impact.stats.shrinkage import NormalPrior, apply_prior, shrink


def moments_prior(cohorts: Cohorts, lift: Floats, error: Floats) -> NormalPrior:
    """The spread is what remains of the lifts' variance once the noise is taken out."""
    between = np.maximum(cohorts.variance(lift) - cohorts.mean(error**2), 0)
    return NormalPrior(cohorts.mean(lift), np.sqrt(between))


def moments(cohorts: Cohorts, lift: Floats, error: Floats) -> Estimates:
    return apply_prior(cohorts, lift, error, moments_prior(cohorts, lift, error))


def moments_zero(cohorts: Cohorts, lift: Floats, error: Floats) -> Estimates:
    prior = NormalPrior(np.zeros(len(cohorts)), moments_prior(cohorts, lift, error).sd)
    return apply_prior(cohorts, lift, error, prior)


def james_stein(cohorts: Cohorts, lift: Floats, error: Floats) -> Estimates:
    """One weight for a whole cohort. Its spread is the one that this weight implies."""
    scatter = cohorts.variance(lift) * (cohorts.sizes - 1) / (cohorts.sizes - 3)
    noise = cohorts.mean(error**2)
    prior = NormalPrior(cohorts.mean(lift), np.sqrt(np.maximum(scatter - noise, 0)))
    weight = 1 - noise / np.maximum(scatter, noise)
    return shrink(cohorts, lift, prior, cohorts.per_result(weight))
