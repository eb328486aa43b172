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
    """Arrays of sides by rungs by centres by results."""

    likelihood: Floats  # Up to a factor per result.
    luck: Floats  # The posterior mean of the measurement's error.
    variance: Floats  # Its posterior variance, the same at every centre.

    @classmethod
    def of(cls, residual: Floats, noise: Floats) -> Self:
        """`residual` is centres by results."""
        middle = residual[len(residual) // 2]
        distance = residual - middle + _within_reach(middle, noise) - LOCATIONS[..., None, None]
        precision = 1 / (VARIANCES[:, None, None] + noise)
        luck = distance * (noise * precision)

        # These are the fit's largest arrays, so one is reused in place.
        likelihood = np.square(distance, out=distance)
        likelihood *= -precision / 2
        np.maximum(likelihood, MIN_LOG_LIKELIHOOD, out=likelihood)
        np.exp(likelihood, out=likelihood)
        likelihood *= np.sqrt((1 + noise) * precision)
        return cls(likelihood, luck, VARIANCES[:, None, None] * noise * precision)

    def moments(self, weights: Floats) -> tuple[Floats, Floats]:
        """Each error's mean, variance and third moment, given its posterior weights.

        With them come moments 0 to 2 about that mean, by sides and rungs.
        """
        mean = np.einsum("skcn,skcn->n", weights, self.luck)
        deviation, within = self.luck - mean, self.variance[:, 0]
        weighted = weights * deviation
        mass, first = weights.sum(axis=2), weighted.sum(axis=2)
        weighted *= deviation
        second = weighted.sum(axis=2) + mass * within
        third = np.einsum("skcn,skcn->n", weighted, deviation)
        third += 3 * np.einsum("skn,kn->n", first, within)
        return np.array([mean, second.sum(axis=(0, 1)), third]), np.array([mass, first, second])


def scores(prior: Floats, residual: Floats, noise: Floats) -> tuple[Floats, Floats]:
    """The slopes of each log likelihood in a prior's centre and in the log of its scale.

    `prior` is sides by rungs by results.
    """
    rungs = Rungs.of(residual[None], noise)
    luck, weights = rungs.luck[:, :, 0], rungs.likelihood[:, :, 0] * prior
    weights /= weights.sum(axis=(0, 1))
    on_scale = (_within_reach(residual, noise) - luck) * luck - rungs.variance[:, 0]
    return (weights * luck).sum(axis=(0, 1)) / noise, (weights * on_scale).sum(axis=(0, 1)) / noise


def _within_reach(residual: Floats, noise: Floats) -> Floats:
    reach = REACH + REACH_ERRORS * np.sqrt(noise)
    return np.clip(residual, -reach, reach)
