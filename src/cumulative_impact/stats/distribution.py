"""A distribution of true effects, in one form for every model and for priors and posteriors."""

from dataclasses import dataclass, fields, replace
from typing import Self

import numpy as np
from scipy.special import ndtr, ndtri

from cumulative_impact.stats.caching import cached_property
from cumulative_impact.stats.cohorts import Bools, Floats, Ints
from cumulative_impact.stats.roots import newton

NEGLIGIBLE_WEIGHT = 1e-12
QUANTILE_TOLERANCE = 1e-4  # In the narrowest part's sd.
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
        # The components go first, as numpy is slow to reduce a short last axis.
        weights, means, sds = (
            np.ascontiguousarray(it.T) for it in (self.weights, self.means, self.sds)
        )
        found = [_quantile(weights, means, sds, z) for z in ndtri(levels)]
        return self.to_effect(np.column_stack(found))

    def curve(self) -> tuple[Floats, Floats]:
        """Effects and their densities, spaced closely in the core and widely in the tails."""
        first, low, centre, high, last = np.hsplit(
            self.quantiles(np.array([CURVE_TAIL, 0.25, 0.5, 0.75, 1 - CURVE_TAIL])), 5
        )
        core = high - low
        left, right = np.arcsinh((first - centre) / core), np.arcsinh((last - centre) / core)
        effects = centre + core * np.sinh(left + (right - left) * np.linspace(0, 1, CURVE_POINTS))
        return effects, self.density(effects)

    def _scores(self, values: Floats) -> Floats:
        return (values[:, :, None] - self.means[:, None]) / self.sds[:, None]


def _quantile(weights: Floats, means: Floats, sds: Floats, z: float) -> Floats:
    """Of arrays of components by mixtures. It is solved in z-scores, where a normal is a line."""
    own = means + z * sds
    start = (weights * own).sum(axis=0)
    unit = np.where(weights > NEGLIGIBLE_WEIGHT, sds, np.inf).min(axis=0)
    # A part of no weight would only lengthen the search.
    offsets = np.where(weights > NEGLIGIBLE_WEIGHT, own - start, 0)
    unit = np.where(unit > 0, unit, 1)
    low, high = offsets.min(axis=0) / unit, offsets.max(axis=0) / unit
    mixed = np.flatnonzero(low < high)  # The bracket of a single normal is closed already.

    def evaluate(unsolved: Ints, point: Floats) -> tuple[Floats, Floats]:
        at = mixed[unsolved]
        weight, mean, sd = (it.take(at, axis=1) for it in (weights, means, sds))
        scores = (start[at] - mean + unit[at] * point) / sd
        below = np.fmin(ndtr(scores), 1)  # 0 / 0 is a point mass, just reached.
        reached = ndtri(np.minimum((weight * below).sum(axis=0), 1))
        heights = weight / sd * np.exp(np.maximum(reached**2 - scores**2, -400) / 2)
        return reached - z, unit[at] * heights.sum(axis=0)

    with np.errstate(all="ignore"):
        steps = newton(
            evaluate, (low[mixed], high[mixed]), np.zeros(len(mixed)), QUANTILE_TOLERANCE
        )
    start[mixed] += unit[mixed] * steps
    return np.asarray(start)
