"""The models by name."""

from cumulative_impact.stats import classical, normal, normal_posterior
from cumulative_impact.stats.auto import model as auto
from cumulative_impact.stats.cohorts import Cohorts, Floats
from cumulative_impact.stats.estimates import Estimates, Fit
from cumulative_impact.stats.results import NormalOptions, Results
from cumulative_impact.stats.shrinkage import apply_prior


def estimate(
    model: str, cohorts: Cohorts, lift: Floats, error: Floats, options: NormalOptions
) -> Estimates:
    """By any model but `auto`."""
    measured = (cohorts, lift, error)
    if model == "normal":
        return apply_prior(*measured, normal.fit_prior(*measured, options))
    estimates: Estimates = getattr(classical, model)(*measured)
    return estimates


def fit(model: str, results: Results, options: NormalOptions) -> Fit:
    """The classical models have no posterior."""
    if model == "auto":
        return auto.fit(results)
    posterior = normal_posterior.fit(results, options) if model == "normal" else None
    measured = (results.cohorts, results.lift, results.standard_error)
    return Fit(estimate(model, *measured, options), posterior)
