"""The normal model's full posterior: mu is integrated exactly, and log tau by quadrature."""

import numpy as np

from cumulative_impact.contract import PARTS
from cumulative_impact.stats import normal
from cumulative_impact.stats.cohorts import Bools, Cohorts, Floats
from cumulative_impact.stats.distribution import EffectDistribution, parts_from_moments
from cumulative_impact.stats.estimates import Posterior
from cumulative_impact.stats.results import NormalOptions, Results

BLOCK_RESULTS = 4_096
# Nodes lie at the mode plus sinh(u) standard deviations, which reaches far into both tails.
NODES = np.linspace(-3.2, 3.2, 33)
# Neighbouring nodes give like posteriors, which are summarised together.
PART_OF_NODE = np.searchsorted(np.linspace(-1.3, 1.3, PARTS - 1), NODES)
MIN_CURVATURE = 1.0


def fit(results: Results, options: NormalOptions) -> Posterior:
    count, each = len(results.lift), results.cohorts.per_result
    terms, parts = np.empty((4, count)), np.empty((3, PARTS, count))
    for block, _, rows in results.cohorts.blocks(BLOCK_RESULTS):
        measured = results.lift[rows], results.standard_error[rows], results.shipped[rows]
        terms[:, rows], parts[..., rows] = _integrate(block, *measured, options)
    mean, variance, third, loading = terms

    # Relative lifts add up as logs, so their moments are matched to a log-normal's.
    is_relative = each(results.is_relative)
    mean = np.where(is_relative, np.maximum(mean, each(results.cohorts.min(results.lift))), mean)
    ratio = 1 + is_relative * mean
    spread = is_relative * variance / ratio**2
    log_variance = np.log1p(spread)
    slope = np.divide(log_variance, spread, out=np.ones(count), where=spread > 0) ** 0.5 / ratio
    return Posterior(
        effect=EffectDistribution.of_parts(parts, np.zeros(count, dtype=bool)),
        mean=np.log1p(mean, out=mean, where=is_relative) - log_variance / 2,
        own_variance=np.maximum(variance - loading**2, 0) * slope**2,
        own_third_moment=third * slope**3 - 3 * log_variance**2,
        loadings={"fit": loading * slope},
    )


def _integrate(
    cohorts: Cohorts, lift: Floats, error: Floats, shipped: Bools, options: NormalOptions
) -> tuple[Floats, Floats]:
    """Each effect's mean, variance, third moment and loading on the shipped total; its parts."""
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
    raw = np.zeros((3, PARTS, len(lift)))
    third, with_total = np.zeros((2, len(lift)))
    for log_tau, mass, part in zip(log_taus, masses, PART_OF_NODE, strict=True):
        mean, own, on_mu = given(log_tau)
        mean, variance, weight = mean - origin, own + on_mu**2, each(mass)
        raw[:, part] += weight, weight * mean, weight * (mean**2 + variance)
        third += weight * mean * (mean**2 + 3 * variance)
        for shared in (mean, on_mu):
            with_total += shared * each(mass * cohorts.sum(shared * shipped))
    _, first, second = raw.sum(axis=1)
    with_total = shipped * (with_total - first * each(cohorts.sum(first * shipped)))
    total_sd = np.sqrt(np.maximum(cohorts.sum(with_total), np.finfo(float).tiny))

    unit = each(spread)
    terms = [
        each(centre) + unit * (origin + first),
        unit**2 * (second - first**2),
        unit**3 * (third - 3 * first * second + 2 * first**3),
        unit * with_total / each(total_sd),
    ]
    weights, means, sds = parts_from_moments(raw)
    return np.array(terms), np.array([weights, each(centre) + unit * (origin + means), unit * sds])
