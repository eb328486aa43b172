"""Small cohorts: the posterior is averaged over a grid of priors, each a core and two tails."""

from itertools import product

import numpy as np

from cumulative_impact.stats.adaptive.mixture import (
    Components,
    Measurements,
    MixtureFit,
    Updated,
)
from cumulative_impact.stats.cohorts import Bools, Cohorts, Floats, Ints

LINKS = np.array([0.0, 1.0])
LINK_PRIOR = np.array([0.8, 0.2])
CENTRE_SHIFTS = np.array([-1.5, 0.0, 1.5])
CORE_SDS = np.array([0.05, 0.22, 0.38, 0.52, 0.65, 0.8, 1.0, 1.45])
CORE_SD_PRIOR_SCALE = 0.7

# A skewed core is a narrow and a wide normal: weight, location and sd, for a core of sd 1.
SKEWED_HALVES = np.array([[0.7, -0.45, 0.35], [0.3, 1.0, 1.1]])
SKEWED_SDS = np.array([0.45, 0.65, 0.9])
SKEWED_SHIFTS = np.array([-1.0, 1.0])
SKEWED_PRIOR = 0.3

TAIL_RUNGS = 1.6 * 2.0 ** np.arange(6)
TAIL_RELATIVE_SD = 0.5
TAIL_SHAPES = ((0.025, 1.0), (0.07, 2.0), (0.16, 2.5), (0.07, 0.8))
TAIL_PRIOR = np.array([0.25, 0.2, 0.2, 0.2, 0.15])
TAIL_SYMMETRY = 0.5  # The prior chance that one shape is drawn for both sides.
MIN_RUNG_WEIGHT = 0.0002

# Likelihoods are multiplied in packs, to take fewer logarithms. Flat results fill the last pack.
PACK = 8
FLAT_NOISE = 1e30


def _cores() -> tuple[list[dict[tuple[float, float, float], float]], Floats]:
    """Each core as weights on (shift, location, sd), and its prior. The normal ones come first."""
    cores = [{(shift, 0.0, sd): 1.0} for shift, sd in product(CENTRE_SHIFTS, CORE_SDS)]
    for side, shift, scale in product((-1, 1), SKEWED_SHIFTS, SKEWED_SDS):
        halves = zip((shift, 0), SKEWED_HALVES, strict=True)
        cores.append({(by, side * scale * at, scale * sd): mass for by, (mass, at, sd) in halves})

    def prior(sds: Floats, copies: int) -> Floats:
        return np.tile(np.gradient(sds) / (1 + (sds / CORE_SD_PRIOR_SCALE) ** 2), copies) / copies

    normal = (1 - SKEWED_PRIOR) * prior(CORE_SDS, len(CENTRE_SHIFTS))
    skewed = SKEWED_PRIOR * prior(SKEWED_SDS, 2 * len(SKEWED_SHIFTS))
    return cores, np.concatenate([normal, skewed])


def _components() -> tuple[Components, Floats]:
    cores = _cores()[0]
    in_cores = list(dict.fromkeys(key for core in cores for key in core))
    rungs = [(0, side * at, TAIL_RELATIVE_SD * at) for side, at in product((-1, 1), TAIL_RUNGS)]
    weights = np.array([[core.get(key, 0) for key in in_cores] for core in cores])
    return Components(LINKS, *np.array(in_cores + rungs).T), weights


def _tail_weights() -> Floats:
    """Pairs of tails by rungs. The first pair has no tail."""
    sides = [np.zeros(len(TAIL_RUNGS))]
    for mass, power in TAIL_SHAPES:
        decay = TAIL_RUNGS**-power
        sides.append(mass * decay / decay.sum() + MIN_RUNG_WEIGHT)
    return np.array([np.concatenate([sides[a], sides[b]]) for a, b in _pairs()])


def _pairs():
    return [(a, b) for a, b in product(range(len(TAIL_PRIOR)), repeat=2) if a == b or min(a, b) == 0]


def _log_prior() -> Floats:
    """Links by cores by pairs of tails."""
    independent, same = np.outer(TAIL_PRIOR, TAIL_PRIOR), np.diag(TAIL_PRIOR)
    tails = (1 - TAIL_SYMMETRY) * independent + TAIL_SYMMETRY * same
    cores = _cores()[1]
    return np.asarray(np.log(np.einsum("l,c,t->lct", LINK_PRIOR, cores, np.array([tails[p] for p in _pairs()]))))


COMPONENTS, CORE_MIX = _components()
CORES = CORE_MIX.shape[1]
CORE_WEIGHT = 1 - _tail_weights().sum(axis=1)
TAIL_ODDS = _tail_weights() / CORE_WEIGHT[:, None]
LOG_PRIOR = _log_prior()


def fit(cohorts: Cohorts, data: Measurements, shipped: Bools, independence: Floats) -> MixtureFit:
    packs = Cohorts(-(-cohorts.sizes // PACK))
    count = int(packs.sizes.sum())
    place = np.arange(len(shipped)) + cohorts.per_result(PACK * packs.starts - cohorts.starts)
    slots = place % PACK * count + place // PACK
    padded = np.zeros((4, PACK * count))
    padded[1] = FLAT_NOISE
    padded[:, slots] = list(vars(data).values())

    updated = COMPONENTS.update(Measurements(*padded))
    density = _mix(updated.likelihood)
    by_pack = density.reshape(*LOG_PRIOR.shape, PACK, count)
    log_likelihood = np.add.reduceat(np.log(by_pack.prod(axis=3)), packs.starts, axis=3)
    log_likelihood += np.log(CORE_WEIGHT)[:, None] * (PACK * packs.sizes)
    mass = _normalise(log_likelihood * independence + LOG_PRIOR[..., None])

    loading = np.zeros(len(shipped))
    if shipped.any():
        owner = cohorts.per_result(np.arange(len(cohorts)))[shipped]
        loading[shipped] = _loadings(updated, slots[shipped], owner, mass)

    np.divide(np.repeat(mass, packs.sizes, axis=3)[..., None, :], by_pack, out=by_pack)
    responsibility = np.concatenate([CORE_MIX.T @ density.sum(axis=2), TAIL_ODDS.T @ density.sum(axis=1)], 1)
    responsibility *= updated.likelihood
    posterior = updated.average(responsibility)
    return MixtureFit(
        moments=posterior.moments[:, slots],
        loading=loading,
        parts=np.add.reduceat(posterior.parts[..., slots], cohorts.starts, axis=2),
        probability_normal=mass[0, : len(CENTRE_SHIFTS) * len(CORE_SDS), 0].sum(axis=0),
    )


def _mix(values: Floats) -> Floats:
    """Each prior's weighted sum over its components, divided by the weight of its core."""
    return np.asarray((CORE_MIX @ values[:, :CORES])[:, :, None] + (TAIL_ODDS @ values[:, CORES:])[:, None])


def _normalise(log_mass: Floats) -> Floats:
    log_mass -= log_mass.max(axis=(0, 1, 2))
    mass = np.exp(np.maximum(log_mass, -200))
    return np.asarray(mass / mass.sum(axis=(0, 1, 2)))


def _loadings(updated: Updated, slots: Ints, owner: Ints, mass: Floats) -> Floats:
    """Over the grid, each shipped mean's covariance with their total, over the total's sd."""
    likelihood = updated.likelihood[..., slots]
    means = _mix(likelihood * updated.mean[..., slots])
    means /= _mix(likelihood)
    means = means.reshape(LOG_PRIOR.size, -1)
    cohorts = Cohorts.from_sorted_keys(owner)
    mass = mass.reshape(LOG_PRIOR.size, -1)[:, owner[cohorts.starts]]
    total = np.add.reduceat(means, cohorts.starts, axis=1)
    total -= (mass * total).sum(axis=0)
    sd = np.sqrt((mass * total**2).sum(axis=0))
    direction = mass * total / np.maximum(sd, 1e-9)
    return np.asarray(np.einsum("hn,hn->n", means, np.repeat(direction, cohorts.sizes, axis=1)))
