"""A mixture of normal components as a prior, and what each component makes of each result.

Arrays are components by results.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np

from cumulative_impact.stats.cohorts import Floats

LIKELIHOOD_FLOOR = 1e-30  # A product of eight still has a logarithm.

# The fitted distribution is reported as five normals: a core, and two tails on each side.
PART_EDGES = np.array([-5.0, -1.0, 1.0, 5.0])
PARTS = len(PART_EDGES) + 1


@dataclass(frozen=True)
class Measurements:
    """Results on the working scale."""

    residual: Floats
    noise: Floats
    imprecision: Floats
    centre_sd: Floats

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

        likelihood = distance
        correction = distance * pooling
        likelihood *= correction
        likelihood *= -0.5 / data.noise
        np.maximum(likelihood, np.log(LIKELIHOOD_FLOOR), out=likelihood)
        np.exp(likelihood, out=likelihood)
        likelihood *= np.sqrt(pooling, out=pooling)
        likelihood *= np.sqrt(1 + 1 / data.noise)
        mean = np.subtract(data.residual, correction, out=correction)
        return Updated(self, stretch, likelihood, mean, variance)


@dataclass(frozen=True)
class Averaged:
    """Moments of each true effect, and its terms of the fitted distribution."""

    moments: Floats  # Mean, variance and third central moment, by results.
    parts: Floats  # Raw moments 0 to 2 at typical precision, by parts, by results.


@dataclass(frozen=True)
class Updated:
    """Each component's likelihood, up to a factor per result, and its posterior."""

    components: Components
    stretch: Floats
    likelihood: Floats
    mean: Floats
    variance: Floats

    def average(self, responsibility: Floats) -> Averaged:
        """Overwrites `responsibility`."""
        parts, term = self.components.parts, responsibility
        mass = parts @ term
        spread = term * self.variance
        term *= self.mean
        first = parts @ term
        term *= self.mean
        term += spread
        second = parts @ term
        term += spread
        term += spread
        third = np.einsum("lkn,lkn->n", term, self.mean)

        mean, square = first.sum(axis=(0, 1)), second.sum(axis=(0, 1))
        moments = [mean, square - mean**2, third - mean * (3 * square - 2 * mean**2)]
        stretch = self.stretch[:, None]
        typical = [mass, first / stretch, second / stretch**2]
        return Averaged(np.array(moments), np.array([part.sum(axis=0) for part in typical]))


@dataclass(frozen=True)
class MixtureFit:
    """The posterior of some cohorts, however their components were weighed."""

    moments: Floats  # Mean, variance and third central moment, by results.
    loading: Floats  # On the doubt that the cohort's shipped results share.
    parts: Floats  # Raw moments 0 to 2, by parts, by cohorts.
    probability_normal: Floats
