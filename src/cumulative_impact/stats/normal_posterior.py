"""The normal model's full posterior: mu is integrated exactly, and log tau by quadrature."""

import numpy as np

from cumulative_impact.stats import normal
from cumulative_impact.stats.cohorts import Bools, Cohorts, Floats
from cumulative_impact.stats.intervals import Moments, Posterior
from cumulative_impact.stats.results import Options, Results

BLOCK_RESULTS = 4_096
# Nodes lie at the mode plus sinh(u) standard deviations, which reaches far into both tails.
NODES = np.linspace(-3.2, 3.2, 33)
MIN_CURVATURE = 1.0


def fit(results: Results, options: Options) -> Posterior:
    count = len(results.lift)
    terms = np.empty((4, count))
    for block, _, rows in results.cohorts.blocks(BLOCK_RESULTS):
        measured = results.lift[rows], results.standard_error[rows], results.shipped[rows]
        terms[:, rows] = _integrate(block, *measured, options)
    return Posterior(Moments(*terms[:3]), (terms[3], np.zeros(count)), np.zeros(count, dtype=bool))


def _integrate(
    cohorts: Cohorts, lift: Floats, error: Floats, shipped: Bools, options: Options
) -> tuple[Floats, Floats, Floats, Floats]:
    """Each effect's mean, variance, third moment, and loading on the cohort's shipped total."""
    objective, centre, spread = normal.standardise(cohorts, lift, error, options)
    each = cohorts.per_result
    mode = normal.minimise(objective)
    width = np.maximum(objective.slope_and_curvature(mode)[1], MIN_CURVATURE) ** -0.5
    log_taus = mode + width * np.sinh(NODES)[:, None]

    def given(log_tau: Floats) -> tuple[Floats, Floats, Floats]:
        """Each effect's mean, its own variance, and its loading on mu."""
        tau2 = np.exp(2 * log_tau)
        precision, distance, _, mu_precision = objective.given(tau2)
        pooling = precision * objective.noise
        on_mu = pooling * each(mu_precision**-0.5)
        return objective.z - pooling * distance, pooling * each(tau2), on_mu

    # Integrating mu out, rather than setting it to its best, adds half its log precision.
    cost = np.array(
        [objective.value(at) + np.log(objective.given(np.exp(2 * at))[3]) / 2 for at in log_taus]
    )
    masses = np.exp(cost.min(axis=0) - cost) * np.cosh(NODES)[:, None]
    masses /= masses.sum(axis=0)

    origin = given(mode)[0]
    first, second, third, with_total = np.zeros((4, len(lift)))
    for log_tau, mass in zip(log_taus, masses, strict=True):
        mean, own, on_mu = given(log_tau)
        mean, variance, weight = mean - origin, own + on_mu**2, each(mass)
        first += weight * mean
        second += weight * (mean**2 + variance)
        third += weight * mean * (mean**2 + 3 * variance)
        for part in (mean, on_mu):
            with_total += part * each(mass * cohorts.sum(part * shipped))
    with_total = shipped * (with_total - first * each(cohorts.sum(first * shipped)))
    total_sd = np.sqrt(np.maximum(cohorts.sum(with_total), np.finfo(float).tiny))

    unit = each(spread)
    return (
        each(centre) + unit * (origin + first),
        unit**2 * (second - first**2),
        unit**3 * (third - 3 * first * second + 2 * first**3),
        unit * with_total / each(total_sd),
    )
