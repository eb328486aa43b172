"""The posterior over the family's grid of priors, and each result's average under it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from cumulative_impact.contract import PARTS
from cumulative_impact.stats.auto.binning import log_likelihoods
from cumulative_impact.stats.auto.family import LOCATIONS, VARIANCES, Priors
from cumulative_impact.stats.auto.ladder import MIN_LOG_LIKELIHOOD, Rungs, within_reach
from cumulative_impact.stats.auto.measurements import Measurements
from cumulative_impact.stats.caching import cached_property
from cumulative_impact.stats.cohorts import Bools, Cohorts, Floats, Ints
from cumulative_impact.stats.distribution import parts_from_moments

# No shape is exactly right, so no programme counts for more than this many results.
MAX_EVIDENCE = 400.0
# Of the likeliest prior's mass. Every prior loses this much, so that most need no more work.
NEGLIGIBLE_MASS = 1e-5

# Results are binned a block at a time, to bound memory.
BLOCK_RESULTS, BLOCK_COHORTS = 60_000, 100
# And they are averaged a tile at a time, to stay in the processor's cache.
TILE = 500
FAR_TAIL = 5.0
_TAILS = np.array([LOCATIONS[1] <= FAR_TAIL, LOCATIONS[1] > FAR_TAIL], dtype=float)


@dataclass(frozen=True)
class Tile:
    """Some results, under the priors that have mass in any of their cohorts."""

    rows: Ints
    runs: Cohorts  # Which results lie in one cohort.
    owners: Ints  # Those cohorts.
    kept: Ints  # The priors.
    weights: Floats  # Theirs.
    rungs: Rungs
    likelihoods: Floats

    def mix(self, per_rung: Floats) -> Floats:
        """Each prior's weighted sum over the rungs: centres by priors by results."""
        return self.weights @ per_rung.reshape(len(per_rung), LOCATIONS.size, -1)

    def each_prior(self, like_mass: Floats) -> Floats:
        return self.runs.along_last_axis(like_mass[:, self.kept[:, None], self.owners])

    def sum(self, per_result: Floats) -> Floats:
        return np.add.reduceat(per_result, self.runs.starts, axis=-1)


@dataclass(frozen=True)
class Grid:
    """The posterior `mass` is centres by priors by cohorts."""

    priors: Priors
    data: Measurements
    spacing: Floats  # Each cohort's unit for the priors' centres.
    mass: Floats

    @classmethod
    def fit(cls, priors: Priors, data: Measurements, independence: Floats) -> Self:
        """`independence` is what one result counts for, 1 if no other arm shares its control."""
        cohorts = data.cohorts
        power = np.minimum(independence, MAX_EVIDENCE / cohorts.sizes)
        spacing = np.sqrt(data.centre_variance / power)
        residual, owner = within_reach(data.residual, data.noise), cohorts.owner

        logs = np.zeros((len(priors.centres), len(cohorts), len(priors.chances)))
        blocks = np.arange(len(owner)) // BLOCK_RESULTS + owner // BLOCK_COHORTS
        for at in Cohorts.from_sorted_keys(blocks).slices():
            first, last = owner[at][[0, -1]]
            moved = residual[at] - priors.centres[:, None] * spacing[owner[at]]
            logs[:, first : last + 1] += log_likelihoods(
                priors.weights, moved, data.noise[at], owner[at] - first
            )
        logs -= logs.max(axis=(0, 2), keepdims=True)
        mass = np.exp(np.maximum(logs * power[:, None], MIN_LOG_LIKELIHOOD)) * priors.chances
        mass = np.maximum(mass - NEGLIGIBLE_MASS * mass.max(axis=(0, 2), keepdims=True), 0)
        mass /= mass.sum(axis=(0, 2), keepdims=True)
        return cls(priors, data, spacing, mass.transpose(0, 2, 1))

    @cached_property
    def centre(self) -> Floats:
        return np.asarray(self.spacing * (self.priors.centres @ self.mass.sum(axis=1)))

    def average(self, weights: Floats) -> Floats:
        """The posterior mean of the priors' weights or cores: sides by rungs by cohorts."""
        return np.asarray((weights.T @ self.mass.sum(axis=0)).reshape(*LOCATIONS.shape, -1))

    def luck(self) -> tuple[Floats, Floats, Floats]:
        """The posterior of each measurement's error, as three moments and as parts.

        With them, as parts too, comes the average posterior of each cohort's effects.
        """
        count, spacing = len(self.data.noise), self.data.cohorts.per_result(self.spacing)
        moments, raw = np.empty((3, count)), np.empty((3, PARTS, count))
        usage = np.zeros((*LOCATIONS.shape, len(self.data.cohorts)))
        in_core = self.average(self.priors.cores) / self.average(self.priors.weights)
        for tile in self._tiles(np.arange(count)):
            share = tile.mix(tile.likelihoods)
            np.divide(tile.each_prior(self.mass), share, out=share)
            weights = (tile.weights.T @ share).reshape(tile.likelihoods.shape)
            weights *= tile.likelihoods
            moments[:, tile.rows], by_rung = tile.rungs.moments(
                weights, self.priors.centres, spacing[tile.rows]
            )
            usage[..., tile.owners] += tile.sum(by_rung[0])
            cores = tile.runs.along_last_axis(in_core[..., tile.owners])
            raw[..., tile.rows] = _by_part(by_rung, cores)
        parts = parts_from_moments(raw)
        parts[1] += moments[0]
        powers = np.array([np.ones(LOCATIONS.shape), LOCATIONS, LOCATIONS**2 + VARIANCES])
        of_effects = _by_part(powers[..., None] * usage / self.data.cohorts.sizes, in_core)
        return moments, parts, parts_from_moments(of_effects)

    def loadings(self, shipped: Bools, size: Floats, luck: Floats) -> tuple[Floats, Floats]:
        """What the doubt about the prior adds to the variance and third moment of a total.

        Those are the square of a sum of the first loading, and the cube of a sum of the second.
        Both are exact for the total of all launches, in which each effect counts `size` times.
        `luck` is the posterior mean of each error.
        """
        cohorts, chosen = self.data.cohorts, np.flatnonzero(shipped)
        spacing = cohorts.per_result(self.spacing)

        def effects(tile: Tile) -> Floats:
            """On each rung, less their posterior means."""
            rungs, rows = tile.rungs, tile.rows
            slope = rungs.precision * (rungs.noise * spacing[rows] * size[rows])
            at_middle = size[rows] * (luck[rows] - rungs.pull * rungs.noise)
            return np.asarray(at_middle + self.priors.centres[:, None, None, None] * slope)

        total, within = np.zeros((2, *self.mass.shape))
        own_third = np.zeros(len(shipped))
        for tile in self._tiles(chosen):
            effect, density = effects(tile), tile.mix(tile.likelihoods)
            mean = tile.mix(tile.likelihoods * effect)
            mean /= density
            effect *= effect
            effect += size[tile.rows] ** 2 * tile.rungs.variance
            effect *= tile.likelihoods
            variance, square = np.divide(tile.mix(effect), density, out=density), mean**2
            variance -= square
            total[:, tile.kept[:, None], tile.owners] += tile.sum(mean)
            within[:, tile.kept[:, None], tile.owners] += tile.sum(variance)
            square += 3 * variance
            square *= mean
            own_third[tile.rows] = _average(square, tile.each_prior(self.mass))

        weighted, covariance = self.mass * total, np.zeros(len(shipped))
        for tile in self._tiles(chosen):
            mean = tile.mix(tile.likelihoods * effects(tile))
            mean /= tile.mix(tile.likelihoods)
            covariance[tile.rows] = _average(mean, tile.each_prior(weighted))

        variance = _average(total, weighted)
        third = _average(total**2 + 3 * within, weighted) - cohorts.sum(own_third)
        share = covariance / cohorts.per_result(np.where(variance > 0, variance, 1))
        return share * cohorts.per_result(np.sqrt(variance)), share * cohorts.per_result(
            np.cbrt(third)
        )

    def _tiles(self, chosen: Ints) -> Iterator[Tile]:
        owner, noise = self.data.cohorts.owner[chosen], self.data.noise[chosen]
        residual, spacing = within_reach(self.data.residual[chosen], noise), self.spacing[owner]
        has_mass = np.asarray(self.mass.any(axis=0))
        for at, runs in Cohorts.from_sorted_keys(owner).tiles(TILE):
            owners, rungs = owner[at][runs.starts], Rungs.of(residual[at], noise[at])
            kept = np.flatnonzero(has_mass[:, owners].any(axis=1))
            likelihoods = rungs.likelihoods(self.priors.centres, spacing[at])
            yield Tile(
                chosen[at], runs, owners, kept, self.priors.weights[kept], rungs, likelihoods
            )


def _average(values: Floats, mass: Floats) -> Floats:
    return np.asarray(np.einsum("cpn,cpn->n", values, mass))


def _by_part(raw: Floats, in_core: Floats) -> Floats:
    """Raw moments 0 to 2 of sides by rungs, as a core and a near and a far tail on each side."""
    core = np.einsum("mskn,skn->mn", raw, in_core)
    tails = (_TAILS @ (raw * (1 - in_core))).reshape(3, PARTS - 1, -1)
    return np.concatenate([core[:, None], tails], axis=1)
