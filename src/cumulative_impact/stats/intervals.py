"""Bounds and probabilities from three moments. macros/totals/interval.sql does so for totals."""

from dataclasses import dataclass

import numpy as np
from scipy.special import ndtr, ndtri

from cumulative_impact.stats.cohorts import Bools, Floats
from cumulative_impact.stats.estimates import Uncertainty
from cumulative_impact.stats.results import Results

TURNING_POINT = 0.5  # Where the quadratic would turn back, it goes on as a straight line.


@dataclass(frozen=True)
class Moments:
    """A posterior, whose quantiles follow by the Cornish-Fisher expansion."""

    mean: Floats
    variance: Floats
    third: Floats

    def bounds(self, level: float) -> tuple[Floats, Floats]:
        score = ndtri((1 + level) / 2)
        sd, bend = self._shape()
        lower, upper = (
            self.mean + sd * (z * np.maximum(1 + bend * z, TURNING_POINT) - bend)
            for z in (-score, score)
        )
        return lower, upper

    def probability_of_sign(self, direction: Floats) -> Floats:
        """The inverse of `bounds`, at 0."""
        sd, bend = self._shape()
        zero = bend - self.mean / np.where(sd > 0, sd, 1)
        score = zero / (TURNING_POINT + np.sqrt(np.maximum(TURNING_POINT**2 + bend * zero, 0)))
        return np.where(sd > 0, ndtr(-direction * score), direction * self.mean > 0)

    def _shape(self) -> tuple[Floats, Floats]:
        """The sd, and a sixth of the skewness. That levels off, as rare extremes inflate it."""
        sd = np.sqrt(self.variance)
        return sd, np.tanh(self.third / np.where(sd > 0, sd * self.variance, 1)) / 6


@dataclass(frozen=True)
class Posterior:
    """Each true effect, or where `is_log` holds, log(1 + effect)."""

    moments: Moments
    loadings: tuple[Floats, Floats]  # On the doubt that one cohort shares, and that all share.
    is_log: Bools

    def to_lift(self, values: Floats) -> Floats:
        return np.expm1(values, out=values.copy(), where=self.is_log)

    def uncertainty(self, results: Results, level: float, shown: Floats) -> Uncertainty:
        """The bounds are widened where needed to hold the estimate that is shown."""
        moments, each = self.moments, results.cohorts.per_result
        is_relative = each(results.is_relative)
        lower, upper = map(self.to_lift, moments.bounds(level))
        lower = np.maximum(lower, np.where(is_relative, -1, -np.inf))

        # Relative lifts add up as logs. Moments not yet on that scale are matched to a log-normal.
        needs_log = is_relative & ~self.is_log
        lowest = each(results.cohorts.min(results.lift))
        mean = np.where(needs_log, np.maximum(moments.mean, lowest), moments.mean)
        ratio = 1 + needs_log * mean
        spread = needs_log * moments.variance / ratio**2
        log_variance = np.log1p(spread)
        slope = np.divide(log_variance, spread, out=np.ones(len(mean)), where=spread > 0) ** 0.5
        slope /= ratio
        first, second = self.loadings
        return Uncertainty(
            corrected_lower=np.minimum(lower, shown),
            corrected_upper=np.maximum(upper, shown),
            probability_of_improvement=moments.probability_of_sign(each(results.direction)),
            posterior_centre=np.log1p(mean, out=mean, where=needs_log) - log_variance / 2,
            own_variance=np.maximum(moments.variance - first**2 - second**2, 0) * slope**2,
            loading_1=first * slope,
            loading_2=second * slope,
            third_moment=moments.third * slope * slope**2 - 3 * log_variance**2,
        )
