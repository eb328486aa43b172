"""A distribution of true effects, in one form for every model and for priors and posteriors."""

from dataclasses import dataclass, fields, replace
from typing import Self

import numpy as np
from scipy.special import ndtr, ndtri

from cumulative_impact.stats.caching import cached_property
from cumulative_impact.stats.cohorts import Bools, Floats, Ints

NEGLIGIBLE_WEIGHT = 1e-12
BISECTIONS = 16
CURVE_POINTS = 41
CURVE_TAIL = 0.001


def parts_from_moments(raw: Floats) -> Floats:
    """Each part's weight, mean and sd, from its raw moments 0 to 2."""
    weight, first, second = raw
    mass = np.where(weight > 0, weight, 1)
    mean = first / mass
    return np.array([weight, mean, np.sqrt(np.maximum(second / mass - mean**2, 0))])


@dataclass(frozen=True)
class EffectDistribution:
    """A mixture of normals for each cohort: arrays of cohorts by components.

    Where `is_log` holds, the mixture describes log(1 + effect). Methods take and give effects,
    as arrays of cohorts by points. A component may have no spread.
    """

    weights: Floats
    means: Floats
    sds: Floats
    is_log: Bools

    @classmethod
    def normal(cls, mean: Floats, sd: Floats) -> Self:
        return cls(np.ones((len(mean), 1)), mean[:, None], sd[:, None], np.zeros(len(mean), bool))

    @classmethod
    def of_parts(cls, parts: Floats, is_log: Bools) -> Self:
        """From weights, means and sds, each an array of components by cohorts."""
        weights, means, sds = np.ascontiguousarray(parts.transpose(0, 2, 1))
        return cls(weights, means, sds, is_log)

    def placed(self, centre: Floats, scale: Floats, centre_variance: Floats) -> Self:
        """This shape, stretched, about a centre that may itself vary."""
        sds = np.sqrt((scale[:, None] * self.sds) ** 2 + centre_variance[:, None])
        return replace(self, means=centre[:, None] + scale[:, None] * self.means, sds=sds)

    def take(self, chosen: Ints) -> Self:
        return type(self)(*(getattr(self, field.name)[chosen] for field in fields(self)))

    @cached_property
    def _component_means(self) -> Floats:
        return self.to_effect(self.means + np.where(self.is_log[:, None], self.sds**2 / 2, 0))

    @cached_property
    def mean(self) -> Floats:
        return np.asarray((self.weights * self._component_means).sum(axis=1))

    @cached_property
    def sd(self) -> Floats:
        within = self.sds**2
        logs = self.is_log
        within[logs] = np.expm1(within[logs]) * (1 + self._component_means[logs]) ** 2
        between = (self._component_means - self.mean[:, None]) ** 2
        return np.asarray(np.sqrt((self.weights * (within + between)).sum(axis=1)))

    def to_effect(self, values: Floats) -> Floats:
        return np.expm1(values, out=values.copy(), where=self.is_log[:, None])

    def from_effect(self, effects: Floats) -> Floats:
        is_log = self.is_log[:, None]
        return np.log1p(np.maximum(effects, -1), out=effects.copy(), where=is_log)

    def cdf(self, effects: Floats) -> Floats:
        return self._cdf(self.from_effect(effects))

    def share_beyond(self, threshold: Floats, direction: Floats) -> Floats:
        """The share of effects that pass each cohort's threshold, in its direction."""
        scores = self._scores(self.from_effect(threshold[:, None]))[:, 0]
        beyond = np.nan_to_num(ndtr(-direction[:, None] * scores))
        return np.asarray(np.minimum((self.weights * beyond).sum(axis=1), 1))

    def density(self, effects: Floats) -> Floats:
        heights = np.exp(-(self._scores(self.from_effect(effects)) ** 2) / 2)
        density = np.einsum("cpk,ck->cp", heights, self.weights / self.sds) / np.sqrt(2 * np.pi)
        return np.asarray(density / np.where(self.is_log[:, None], 1 + effects, 1))

    def quantiles(self, levels: Floats) -> Floats:
        per_component = self.means[:, None] + self.sds[:, None] * ndtri(levels)[:, None]
        # A part of no weight would only lengthen the search.
        heaviest = np.take_along_axis(per_component, self.weights.argmax(axis=1)[:, None, None], 2)
        per_component = np.where(self.weights[:, None] > NEGLIGIBLE_WEIGHT, per_component, heaviest)
        low, high = per_component.min(axis=2), per_component.max(axis=2)
        # The bracket of a single normal is closed already.
        mixed = np.flatnonzero((low < high).any(axis=1))
        low[mixed] = self.take(mixed)._solve(levels, low[mixed], high[mixed] - low[mixed])
        return self.to_effect(low)

    def curve(self) -> tuple[Floats, Floats]:
        """Effects and their densities, spaced closely in the core and widely in the tails."""
        first, low, centre, high, last = np.hsplit(
            self.quantiles(np.array([CURVE_TAIL, 0.25, 0.5, 0.75, 1 - CURVE_TAIL])), 5
        )
        core = high - low
        left, right = np.arcsinh((first - centre) / core), np.arcsinh((last - centre) / core)
        effects = centre + core * np.sinh(left + (right - left) * np.linspace(0, 1, CURVE_POINTS))
        return effects, self.density(effects)

    def _solve(self, levels: Floats, low: Floats, width: Floats) -> Floats:
        """Bisects, then interpolates in the last bracket."""
        for _ in range(BISECTIONS):
            width = width / 2
            low = low + width * (self._cdf(low + width) < levels)
        start, end = self._cdf(low), self._cdf(low + width)
        return low + width * np.clip((levels - start) / np.where(end > start, end - start, 1), 0, 1)

    def _scores(self, values: Floats) -> Floats:
        return (values[:, :, None] - self.means[:, None]) / self.sds[:, None]

    def _cdf(self, values: Floats) -> Floats:
        below = np.fmin(ndtr(self._scores(values)), 1)  # 0 / 0 is a point mass, just reached.
        return np.asarray(np.einsum("cpk,ck->cp", below, self.weights))
