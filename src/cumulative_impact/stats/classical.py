"""Estimators that need only the variance of the lifts and their mean squared error."""

import numpy as np

from cumulative_impact.stats.cohorts import Cohorts, Floats
from cumulative_impact.stats.estimates import Estimates
from cumulative_impact.stats.shrinkage import NormalPrior, apply_prior


def moments_prior(cohorts: Cohorts, lift: Floats, error: Floats) -> NormalPrior:
    """The spread is what remains of the lifts' variance once the noise is taken out."""
    between = np.maximum(cohorts.variance(lift) - cohorts.mean(error**2), 0)
    return NormalPrior(cohorts.mean(lift), np.sqrt(between))


def moments(cohorts: Cohorts, lift: Floats, error: Floats) -> Estimates:
    return apply_prior(cohorts, lift, error, moments_prior(cohorts, lift, error))


def moments_zero(cohorts: Cohorts, lift: Floats, error: Floats) -> Estimates:
    prior = NormalPrior(np.zeros(len(cohorts)), moments_prior(cohorts, lift, error).sd)
    return apply_prior(cohorts, lift, error, prior)


def james_stein_prior(cohorts: Cohorts, lift: Floats, error: Floats) -> NormalPrior:
    """The spread under which a result of average noise gets the James-Stein weight."""
    scatter = cohorts.variance(lift) * (cohorts.sizes - 1) / (cohorts.sizes - 3)
    return NormalPrior(cohorts.mean(lift), np.sqrt(np.maximum(scatter - cohorts.mean(error**2), 0)))


def james_stein(cohorts: Cohorts, lift: Floats, error: Floats) -> Estimates:
    common_error = cohorts.per_result(np.sqrt(cohorts.mean(error**2)))
    return apply_prior(cohorts, lift, common_error, james_stein_prior(cohorts, lift, error))
