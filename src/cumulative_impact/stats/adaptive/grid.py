"""Small cohorts: each result's posterior is averaged over a grid of priors."""

import numpy as np

from cumulative_impact.stats.adaptive.mixture import MIN_TOTAL_SD, Measurements, MixtureFit, Updated
from cumulative_impact.stats.adaptive.priors import (
    COMPONENTS,
    CORE_MIX,
    CORE_WEIGHT,
    IS_NORMAL,
    PRIOR,
    TAIL_ODDS,
)
from cumulative_impact.stats.cohorts import Bools, Cohorts, Floats, Ints

# Likelihoods are multiplied in packs, to take fewer logarithms. Flat results fill the last pack.
PACK = 8
FLAT_NOISE = 1e30
MIN_LOG_MASS = -200.0  # Keeps the arithmetic clear of slow subnormal numbers.

# No core on the grid has quite the true shape, which tells more as results and their signal grow.
# So the shared variance is widened, by a gain times the mean signal share beyond a faint one.
MISFIT_RESULTS = (80, 200)
MISFIT_GAIN = (0.0, 1.9)
FAINT_SIGNAL = 0.22


def fit(cohorts: Cohorts, data: Measurements, shipped: Bools, independence: Floats) -> MixtureFit:
    packs = Cohorts(-(-cohorts.sizes // PACK))
    count = int(packs.sizes.sum())
    place = np.arange(len(shipped)) + cohorts.per_result(PACK * packs.starts - cohorts.starts)
    slots = place % PACK * count + place // PACK
    padded = np.zeros((len(vars(data)), PACK * count))
    padded[1] = FLAT_NOISE
    padded[:, slots] = list(vars(data).values())

    updated = COMPONENTS.update(Measurements(*padded))
    density = _mix(updated.likelihood)
    by_pack = density.reshape(*PRIOR.shape, PACK, count)
    log_likelihood = np.add.reduceat(np.log(by_pack.prod(axis=3)), packs.starts, axis=3)
    log_likelihood += np.log(CORE_WEIGHT)[:, None] * (PACK * packs.sizes)
    mass = _posterior_mass(log_likelihood * independence)

    loading = np.zeros(len(shipped))
    if shipped.any():
        owner = cohorts.per_result(np.arange(len(cohorts)))[shipped]
        loading[shipped] = _loadings(updated, slots[shipped], owner, mass)

    np.divide(np.repeat(mass, packs.sizes, axis=3)[..., None, :], by_pack, out=by_pack)
    responsibility = _unmix(density)
    responsibility *= updated.likelihood
    moments, parts = updated.average(responsibility)

    moments = moments[:, slots]
    misfit = _misfit(cohorts, moments[1] / data.noise, independence)
    moments[1] += misfit * loading**2
    loading *= np.sqrt(1 + misfit)

    normal = mass[IS_NORMAL].sum(axis=0) / PRIOR[IS_NORMAL].sum()
    other = mass[~IS_NORMAL].sum(axis=0) / PRIOR[~IS_NORMAL].sum()
    return MixtureFit(
        moments=moments,
        loading=loading,
        parts=np.add.reduceat(parts[..., slots], cohorts.starts, axis=2),
        probability_normal=normal / (normal + other),
    )


def _mix(per_component: Floats) -> Floats:
    """Each prior's weighted sum over its components, divided by the weight of its core."""
    cores, rungs = per_component[:, : CORE_MIX.shape[1]], per_component[:, CORE_MIX.shape[1] :]
    return np.asarray((CORE_MIX @ cores)[:, :, None] + (TAIL_ODDS @ rungs)[:, None])


def _unmix(per_prior: Floats) -> Floats:
    """The transpose of `_mix`."""
    links, core_count, tail_count, results = per_prior.shape
    # A product with ones is a quicker sum.
    cores = np.ones(tail_count) @ per_prior
    tails = np.ones(core_count) @ per_prior.reshape(links, core_count, -1)
    tails = tails.reshape(links, tail_count, results)
    return np.concatenate([CORE_MIX.T @ cores, TAIL_ODDS.T @ tails], axis=1)


def _posterior_mass(log_likelihood: Floats) -> Floats:
    log_likelihood -= log_likelihood.max(axis=(0, 1, 2))
    mass = np.exp(np.maximum(log_likelihood, MIN_LOG_MASS)) * PRIOR[..., None]
    return np.asarray(mass / mass.sum(axis=(0, 1, 2)))


def _misfit(cohorts: Cohorts, signal_share: Floats, independence: Floats) -> Floats:
    """The fraction by which each result's shared variance is widened."""
    signal = cohorts.mean(np.minimum(signal_share, 1))
    gain = np.interp(cohorts.sizes * independence, MISFIT_RESULTS, MISFIT_GAIN)
    return cohorts.per_result(gain * np.maximum(signal - FAINT_SIGNAL, 0))


def _loadings(updated: Updated, slots: Ints, owner: Ints, mass: Floats) -> Floats:
    """Over the grid, each shipped mean's covariance with their total, over the total's sd."""
    likelihood = updated.likelihood[..., slots]
    means = _mix(likelihood * updated.offset[..., slots])
    means /= _mix(likelihood)
    means = means.reshape(PRIOR.size, -1)
    cohorts = Cohorts.from_sorted_keys(owner)
    mass = mass.reshape(PRIOR.size, -1)[:, owner[cohorts.starts]]
    total = np.add.reduceat(means, cohorts.starts, axis=1)
    total -= (mass * total).sum(axis=0)
    sd = np.sqrt((mass * total**2).sum(axis=0))
    direction = mass * total / np.maximum(sd, MIN_TOTAL_SD)
    return np.asarray(np.einsum("hn,hn->n", means, np.repeat(direction, cohorts.sizes, axis=1)))
