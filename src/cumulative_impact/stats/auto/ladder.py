"""What each rung of the ladder makes of a result, and the posterior that follows."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from cumulative_impact.stats.auto.family import LOCATIONS, REACH, VARIANCES
from cumulative_impact.stats.cohorts import Floats

# Past the last rung and this many errors, a result's posterior only slides along with it.
REACH_ERRORS = 6.0
# Keeps the arithmetic clear of slow subnormal numbers.
MIN_LOG_LIKELIHOOD = -200.0


@dataclass(frozen=True)
class Rungs:
    """Arrays of sides by rungs by results, or of fewer axes where those do not matter."""

    noise: Floats
    precision: Floats  # Of a measurement, about the rung.
    distance: Floats
    pull: Floats  # The posterior mean of the measurement's error, over its noise.

    @classmethod
    def of(cls, residual: Floats, noise: Floats) -> Self:
        precision, distance = 1 / (VARIANCES[:, None] + noise), residual - LOCATIONS[..., None]
        return cls(noise, precision, distance, distance * precision)

    @property
    def variance(self) -> Floats:
        """Of the error's posterior."""
        return np.asarray(VARIANCES[:, None] * self.precision * self.noise)

    def likelihood(self) -> Floats:
        """Up to a factor that depends on the noise alone."""
        logs = self.distance * self.pull
        logs *= -1 / 2
        return np.multiply(_exp(logs), np.sqrt((1 + self.noise) * self.precision), out=logs)

    def likelihoods(self, centres: Floats, spacing: Floats) -> Floats:
        """On a first axis, those of ladders that are moved by each centre times the spacing."""
        # The log is quadratic in the move, so one product gives the fit's largest array.
        terms = np.empty((3, *self.pull.shape))
        np.multiply(self.distance, self.pull, out=terms[0])
        terms[0] -= np.log((1 + self.noise) * self.precision)
        terms[2] = self.precision * spacing**2
        np.multiply(self.pull, spacing, out=terms[1])
        logs = np.vander(centres, 3, increasing=True) * [-1 / 2, 1, -1 / 2] @ terms.reshape(3, -1)
        return _exp(logs).reshape(len(centres), *self.pull.shape)

    def moments(self, weights: Floats, centres: Floats, spacing: Floats) -> tuple[Floats, Floats]:
        """Each error's mean, variance and third moment, given weights like the `likelihoods`.

        With them come moments 0 to 2 about that mean, by sides and rungs.
        """
        powers = np.vander(centres, 4, increasing=True).T @ weights.reshape(len(centres), -1)
        mass, moves, squares, cubes = powers.reshape(4, *self.pull.shape)
        # The error's mean is linear in the centre, with this slope.
        slope, deviation = self.precision * (-self.noise * spacing), self.pull * self.noise
        moves *= slope
        squares *= slope**2
        mean = _sum(mass, deviation) + moves.sum(axis=(0, 1))
        deviation -= mean
        within, first = self.variance, mass * deviation + moves
        second = (first + moves) * deviation + squares
        third = _sum(second + moves * deviation + 2 * squares, deviation)
        third += np.einsum("skn,kn->n", cubes, slope**2 * slope)
        third += 3 * np.einsum("skn,kn->n", first, within)
        second += mass * within
        return np.array([mean, second.sum(axis=(0, 1)), third]), np.array([mass, first, second])


def scores(prior: Floats, residual: Floats, noise: Floats) -> tuple[Floats, Floats]:
    """The slopes of each log likelihood in a prior's centre and in the log of its scale.

    `prior` is sides by rungs by results.
    """
    residual = within_reach(residual, noise)
    rungs = Rungs.of(residual, noise)
    weights = rungs.likelihood()
    weights *= prior
    by_rung = weights.sum(axis=0)
    weights *= rungs.pull
    pull, total = weights.sum(axis=(0, 1)), by_rung.sum(axis=0)
    on_scale = residual * pull - noise * _sum(weights, rungs.pull)
    on_scale -= VARIANCES @ (by_rung * rungs.precision)
    return pull / total, on_scale / total


def within_reach(residual: Floats, noise: Floats) -> Floats:
    reach = REACH + REACH_ERRORS * np.sqrt(noise)
    return np.clip(residual, -reach, reach)


def _exp(logs: Floats) -> Floats:
    return np.exp(np.maximum(logs, MIN_LOG_LIKELIHOOD, out=logs), out=logs)


def _sum(weights: Floats, values: Floats) -> Floats:
    return np.asarray(np.einsum("skn,skn->n", weights, values))
