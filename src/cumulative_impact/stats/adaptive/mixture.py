"""A mixture of normal components as a prior, and what each component makes of each result."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from cumulative_impact.stats.caching import cached_property
from cumulative_impact.stats.cohorts import Floats

LIKELIHOOD_FLOOR = 1e-36  # A product of eight still has a logarithm.
MIN_TOTAL_SD = 1e-6

# The fitted distribution is reported as five normals: a core, and two tails on each side.
PART_EDGES = np.array([-5.0, -0.42, 0.42, 5.0])
PARTS = len(PART_EDGES) + 1
# A noisier result would only hand back the prior, with far tails that nobody has seen.
MAX_COUNTED_NOISE = 9.0


@dataclass(frozen=True)
class Measurements:
    """Results on the working scale."""

    residual: Floats
    noise: Floats
    imprecision: Floats
    centre_sd: Floats

    @property
    def origin(self) -> Floats:
        """A rough posterior mean. Moments taken about it keep their digits at any precision."""
        return self.residual / (1 + self.noise)

    def __getitem__(self, rows: Any) -> Self:
        return type(self)(*(values[rows] for values in vars(self).values()))


@dataclass(frozen=True)
class Components:
    """Effects are shift * centre_sd + exp(link * imprecision) * Normal(location, sd^2).

    Every component is present at every link, so arrays are links by components by results.
    """

    links: Floats
    shift: Floats
    location: Floats
    sd: Floats

    @cached_property
    def parts(self) -> Floats:
        """Which components make up each part of the reported distribution."""
        return np.eye(PARTS)[:, np.searchsorted(PART_EDGES, self.location)]

    @cached_property
    def _placement(self) -> Floats:
        return np.column_stack([np.ones(len(self.sd)), -self.location, -self.shift])

    def update(self, data: Measurements) -> "Updated":
        stretch = np.exp(self.links[:, None] * data.imprecision)
        terms = np.stack(np.broadcast_arrays(data.residual, stretch, data.centre_sd), axis=1)
        distance = self._placement @ terms
        variance = self.sd[:, None] ** 2 * stretch[:, None] ** 2
        pooling = variance + data.noise
        np.divide(data.noise, pooling, out=pooling)
        variance *= pooling

        # These are the fit's largest arrays after the grid's, so each is reused in place.
        correction = distance * pooling
        likelihood = np.multiply(distance, correction, out=distance)
        likelihood *= -0.5 / data.noise
        np.maximum(likelihood, np.log(LIKELIHOOD_FLOOR), out=likelihood)
        np.exp(likelihood, out=likelihood)
        pooling *= 1 + 1 / data.noise
        likelihood *= np.sqrt(pooling, out=pooling)
        offset = np.subtract(data.origin * data.noise, correction, out=correction)
        return Updated(self, data, stretch, likelihood, offset, variance)


@dataclass(frozen=True)
class Updated:
    """Each component's likelihood, up to a factor per result, and its posterior."""

    components: Components
    data: Measurements
    stretch: Floats
    likelihood: Floats
    offset: Floats  # The posterior mean, less the result's origin.
    variance: Floats

    def average(self, responsibility: Floats) -> tuple[Floats, Floats]:
        """Each result's `moments` and `parts`, as in MixtureFit. Overwrites its argument."""
        parts, term, origin = self.components.parts, responsibility, self.data.origin
        mass = parts @ term
        spread = term * self.variance
        term *= self.offset
        first = parts @ term
        term *= self.offset
        term += spread
        second = parts @ term
        term += spread
        term += spread
        cube = np.einsum("lkn,lkn->n", term, self.offset)
        mean, square = first.sum(axis=(0, 1)), second.sum(axis=(0, 1))
        moments = [origin + mean, square - mean**2, cube - mean * (3 * square - 2 * mean**2)]

        stretch = self.stretch[:, None]
        from_zero = first + origin * mass
        typical = [mass, from_zero / stretch, (second + origin * (first + from_zero)) / stretch**2]
        is_counted = self.data.noise <= MAX_COUNTED_NOISE
        return np.array(moments), is_counted * np.array([raw.sum(axis=0) for raw in typical])


@dataclass(frozen=True)
class MixtureFit:
    """The posterior of some cohorts, however their components were weighed."""

    moments: Floats  # Mean, variance and third central moment, by results.
    loading: Floats  # On the doubt that the cohort's shipped results share.
    parts: Floats  # Summed raw moments 0 to 2 at typical precision, by parts, by cohorts.
    probability_normal: Floats  # At even prior odds.
