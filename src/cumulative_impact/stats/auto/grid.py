"""The posterior over the family's grid of priors, and each result's average under it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from cumulative_impact.contract import PARTS
from cumulative_impact.stats.auto.family import LOCATIONS, VARIANCES, Priors
from cumulative_impact.stats.auto.ladder import MIN_LOG_LIKELIHOOD, Rungs
from cumulative_impact.stats.auto.measurements import Measurements
from cumulative_impact.stats.cohorts import Bools, Cohorts, Floats, Ints
from cumulative_impact.stats.distribution import parts_from_moments

# No shape is exactly right, so no programme counts for more than this many results.
MAX_EVIDENCE = 400.0

# Results are taken a tile at a time, to stay in the processor's cache.
TILE = 100
PACK = 10  # Likelihoods are multiplied in packs, to take fewer logarithms.
FAR_TAIL = 5.0
_TAILS = np.array([LOCATIONS[1] <= FAR_TAIL, LOCATIONS[1] > FAR_TAIL], dtype=float)


@dataclass(frozen=True)
class Grid:
    """The posterior `mass` has the four axes of the priors' chances, then one of cohorts."""

    priors: Priors
    data: Measurements
    centres: Floats  # Centres by cohorts.
    mass: Floats

    @classmethod
    def fit(cls, priors: Priors, data: Measurements, independence: Floats) -> Self:
        """`independence` is what one result counts for, 1 if no other arm shares its control."""
        cohorts = data.cohorts
        power = np.minimum(independence, MAX_EVIDENCE / cohorts.sizes)
        centres = priors.centres[:, None] * np.sqrt(data.centre_variance / power)
        log_likelihood = np.zeros((*priors.chances.shape, len(cohorts)))
        for _, runs, owners, rungs in _tiles(data, centres, np.arange(len(data.noise))):
            density = priors.mix(rungs.likelihood)
            packs, pack_runs = runs.packs(PACK)
            products = np.multiply.reduceat(density, packs.starts, axis=-1)
            log_likelihood[..., owners] += np.add.reduceat(np.log(products), pack_runs.starts, -1)
        log_likelihood -= log_likelihood.max(axis=(0, 1, 2, 3))
        mass = np.exp(np.maximum(log_likelihood * power, MIN_LOG_LIKELIHOOD))
        mass *= priors.chances[..., None]
        return cls(priors, data, centres, mass / mass.sum(axis=(0, 1, 2, 3)))

    @property
    def centre(self) -> Floats:
        return np.asarray(np.einsum("lrscn,cn->n", self.mass, self.centres))

    def average(self, halves: Floats) -> Floats:
        """The posterior mean of the priors' halves or cores: sides by rungs by cohorts."""
        by_side = [self.mass.sum(axis=(1, 3)), self.mass.sum(axis=(0, 3))]
        return np.array([np.tensordot(halves, mass, ([0, 1], [0, 1])) for mass in by_side])

    def luck(self) -> tuple[Floats, Floats, Floats]:
        """The posterior of each measurement's error, as three moments and as parts.

        With them, as parts too, comes the average posterior of each cohort's effects.
        """
        count = len(self.data.noise)
        moments, parts = np.empty((3, count)), np.empty((3, PARTS, count))
        usage = np.zeros((*LOCATIONS.shape, len(self.data.cohorts)))
        in_core = self.average(self.priors.cores) / self.average(self.priors.halves)
        for rows, runs, owners, rungs in _tiles(self.data, self.centres, np.arange(count)):
            share = np.repeat(self.mass[..., owners], runs.sizes, axis=-1)
            share /= self.priors.mix(rungs.likelihood)
            weights = self.priors.unmix(share)
            weights *= rungs.likelihood
            moments[:, rows], by_rung = rungs.moments(weights)
            usage[..., owners] += np.add.reduceat(by_rung[0], runs.starts, axis=-1)
            parts[..., rows] = _parts(by_rung, np.repeat(in_core[..., owners], runs.sizes, axis=-1))
        parts[1] += moments[0]
        powers = np.array([np.ones(LOCATIONS.shape), LOCATIONS, LOCATIONS**2 + VARIANCES])
        return moments, parts, _parts(powers[..., None] * usage / self.data.cohorts.sizes, in_core)

    def loadings(self, shipped: Bools, size: Floats) -> tuple[Floats, Floats]:
        """What the doubt about the prior adds to the variance and third moment of a total.

        Those are the square of a sum of the first loading, and the cube of a sum of the second.
        Both are exact for the total of all launches, in which each effect counts `size` times.
        """
        cohorts, chosen = self.data.cohorts, np.flatnonzero(shipped)
        total, within = np.zeros((2, *self.mass.shape))
        own_third = np.zeros(len(shipped))
        for rows, runs, owners, rungs in _tiles(self.data, self.centres, chosen):
            mass = np.repeat(self.mass[..., owners], runs.sizes, axis=-1)
            density = self.priors.mix(rungs.likelihood)
            effect = size[rows] * (rungs.luck[0, 0, 0] - rungs.luck)
            mean = self.priors.mix(rungs.likelihood * effect) / density
            square = effect**2 + size[rows] ** 2 * rungs.variance
            variance = self.priors.mix(rungs.likelihood * square) / density - mean**2
            mean -= _average(mean, mass)
            total[..., owners] += np.add.reduceat(mean, runs.starts, axis=-1)
            within[..., owners] += np.add.reduceat(variance, runs.starts, axis=-1)
            own_third[rows] = _average(mean * (mean**2 + 3 * variance), mass)

        weighted, covariance = self.mass * total, np.zeros(len(shipped))
        for rows, runs, owners, rungs in _tiles(self.data, self.centres, chosen):
            mean = self.priors.mix(rungs.likelihood * (rungs.luck[0, 0, 0] - rungs.luck))
            mean /= self.priors.mix(rungs.likelihood)
            each = np.repeat(weighted[..., owners], runs.sizes, axis=-1)
            covariance[rows] = size[rows] * _average(mean, each)

        variance = _average(total, weighted)
        third = _average(total**2 + 3 * within, weighted) - cohorts.sum(own_third)
        share = covariance / cohorts.per_result(np.where(variance > 0, variance, 1))
        return share * cohorts.per_result(np.sqrt(variance)), share * cohorts.per_result(
            np.cbrt(third)
        )


def _average(values: Floats, mass: Floats) -> Floats:
    return np.asarray(np.einsum("lrscn,lrscn->n", values, mass))


def _parts(raw: Floats, in_core: Floats) -> Floats:
    """Raw moments 0 to 2 of sides by rungs, as a core and a near and a far tail on each side."""
    core = np.einsum("mskn,skn->mn", raw, in_core)
    tails = (_TAILS @ (raw * (1 - in_core))).reshape(3, PARTS - 1, -1)
    return parts_from_moments(np.concatenate([core[:, None], tails], axis=1))


def _tiles(
    data: Measurements, centres: Floats, chosen: Ints
) -> Iterator[tuple[Ints, Cohorts, Ints, Rungs]]:
    """Some results; which of them lie in one cohort; those cohorts; and the results' rungs."""
    owner = data.cohorts.per_result(np.arange(len(data.cohorts)))
    for start in range(0, len(chosen), TILE):
        rows = chosen[start : start + TILE]
        runs = Cohorts.from_sorted_keys(owner[rows])
        rungs = Rungs.of(data.residual[rows] - centres[:, owner[rows]], data.noise[rows])
        yield rows, runs, owner[rows][runs.starts], rungs
