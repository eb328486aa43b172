"""The normal hierarchical model: y ~ Normal(t, s^2) and t ~ Normal(mu, tau^2)."""

import numpy as np

from cumulative_impact.stats.cohorts import Cohorts, Floats
from cumulative_impact.stats.results import Options
from cumulative_impact.stats.shrinkage import NormalPrior

LOG_TAU_GRID = np.linspace(-16, 1, 35)
BISECTIONS = 36


def fit_prior(cohorts: Cohorts, lift: Floats, error: Floats, options: Options) -> NormalPrior:
    """The posterior mode of mu and log tau, found on the standardised scale."""
    centre, spread = cohorts.mean(lift), np.sqrt(cohorts.variance(lift))
    unit = cohorts.per_result(np.where(spread > 0, spread, 1))
    z, noise = (lift - cohorts.per_result(centre)) / unit, (error / unit) ** 2

    def profile(log_tau: Floats) -> tuple[Floats, Floats, Floats]:
        tau2 = np.exp(2 * log_tau)
        w = 1 / (cohorts.per_result(tau2) + noise)
        mu = cohorts.sum(w * z) / (cohorts.sum(w) + options.mu_prior_sd**-2)
        misfit = w * (z - cohorts.per_result(mu)) ** 2
        ratio = tau2 / options.tau_prior_scale**2
        penalty = (mu / options.mu_prior_sd) ** 2 / 2 + np.log1p(ratio) - log_tau
        slope = tau2 * cohorts.sum(w * (1 - misfit)) + 2 * ratio / (1 + ratio) - 1
        return mu, cohorts.sum(misfit - np.log(w)) / 2 + penalty, slope

    scores = [profile(np.full(len(cohorts), point))[1] for point in LOG_TAU_GRID]
    log_tau, step = LOG_TAU_GRID[np.argmin(scores, axis=0)], LOG_TAU_GRID[1] - LOG_TAU_GRID[0]
    for _ in range(BISECTIONS):
        step /= 2
        log_tau = log_tau - step * np.sign(profile(log_tau)[2])
    return NormalPrior(centre + spread * profile(log_tau)[0], spread * np.exp(log_tau))
