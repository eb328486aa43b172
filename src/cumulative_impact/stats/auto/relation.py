"""What the result that decided an experiment says of the experiment's other metrics.

With t1 the deciding effect, e1 its error, and s1 and s2 the two standard errors:

    value = a + slope * t1 + u + correlation * (s2 / s1) * e1 + noise of its own

The first three terms are the real effect. The family of priors is fitted to u.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from cumulative_impact.stats.auto import scale
from cumulative_impact.stats.auto.measurements import CENTRE_DEGREES_OF_FREEDOM, Measurements
from cumulative_impact.stats.auto.terms import Term
from cumulative_impact.stats.caching import cached_property
from cumulative_impact.stats.cohorts import Floats
from cumulative_impact.stats.estimates import Posterior
from cumulative_impact.stats.results import Deciding, Results

UNIFORM_PRECISION = 3.0  # Of a correlation of which nothing is known.
MAX_CORRELATION = 0.95
# An effect this many robust sds out is a crash or a jackpot. Those move every metric, whatever the
# ordinary launches do, so each kind has a slope of its own.
EXTREME = 4.0
SCORING_STEPS = 4


def as_deciding(results: Results, posterior: Posterior) -> Deciding:
    """What these results will say of the others of their experiments."""
    cohorts, each = results.cohorts, results.cohorts.per_result
    value, error = scale.measure(results)
    centre = cohorts.median(posterior.mean)
    distance = posterior.mean - each(centre)
    usual = np.maximum(cohorts.robust_sd(posterior.mean, centre), cohorts.median(error) / 10)
    remoteness = np.clip(distance / each(EXTREME * usual), -100, 100)
    shared = sum(loading**2 for name, loading in posterior.loadings.items() if name != "skew")
    return Deciding(
        metric=each(np.arange(1, len(cohorts) + 1)),
        effect=posterior.mean,
        variance=posterior.own_variance + shared,
        loading=posterior.loadings["fit"],
        luck=(value - posterior.mean) / error,
        error=error,
        extremity=np.sign(remoteness) * (1 - 1 / (1 + remoteness**8)),
    )


@dataclass(frozen=True)
class Relation:
    """Arrays have a row per result. For one that no other decided, all of this changes nothing.

    The coefficients are the correlation, the slope, and what crashes and jackpots add to the slope.
    """

    term: Term  # Its levels are a cohort's deciding metrics.
    coefficients: Floats
    covariance: Floats  # A matrix for each level.
    predictors: Floats  # Each less its level's mean.
    deciding: Deciding
    error: Floats

    @classmethod
    def fit(cls, results: Results, deciding: Deciding, value: Floats, error: Floats) -> Self:
        """A regression with Student-t residuals, for each deciding metric."""
        cohorts, term = results.cohorts, Term.grouping(results.cohorts, deciding.metric)
        measured, freedom = Measurements.of(cohorts, value, error), CENTRE_DEGREES_OF_FREEDOM

        def sums(columns: Floats) -> Floats:
            return np.column_stack([term.sum(column) for column in columns.T])

        def mean(values: Floats, weight: Floats) -> Floats:
            return np.asarray((term.sum(weight * values) / term.sum(weight))[term.level])

        spread = cohorts.per_result(measured.rough_variance * measured.unit**2)
        weight = 1 / (spread + error**2)
        given = np.array([deciding.luck * error, *(_slope_shares(deciding) * deciding.effect)])
        prior = _prior_precision(term, deciding, value, weight)
        # Arms' predictors are correlated by about a half, and so are their residuals.
        arms = results.experiments.arms
        overlap = 1 + (arms.per_result(arms.sizes) - 1) / 4

        for _ in range(SCORING_STEPS):
            predictors = np.column_stack([row - mean(row, weight) for row in given])
            centred = value - mean(value, weight)
            counted = predictors * (weight / overlap * (freedom + 1) / (freedom + 3))[:, None]
            precision = np.stack([sums(counted * column[:, None]) for column in predictors.T], 1)
            covariance = _no_vaguer_than_uniform(_inverse(precision + prior))
            fitted = np.einsum("lab,lb->la", covariance, sums(counted * centred[:, None]))
            coefficients = _within_limits(fitted, covariance)[term.level]
            relation = cls(term, coefficients, covariance, predictors, deciding, error)

            squares, variance = (centred - relation.explained) ** 2, spread + relation.noise
            robust = (freedom + 1) / (freedom + squares / variance)
            spread = np.maximum(spread + mean(robust * squares - variance, variance**-2), 0)
            weight = robust / (spread + relation.noise)
        return relation

    @cached_property
    def explained(self) -> Floats:
        """The part of each value that the deciding result accounts for, real or luck."""
        return np.asarray((self.coefficients * self.predictors).sum(axis=1))

    @property
    def mean_luck(self) -> Floats:
        """Far from 0 if only winners measured this metric. It is no part of any effect."""
        return self.deciding.luck * self.error - self.predictors[:, 0]

    def rest_of(self, value: Floats) -> Floats:
        """A measurement of u."""
        return np.asarray(value - self.explained - self.coefficients[:, 0] * self.mean_luck)

    @property
    def carried(self) -> Floats:
        """What the deciding effect adds to the real effect."""
        return self.explained - self.coefficients[:, 0] * self.predictors[:, 0]

    @cached_property
    def noise(self) -> Floats:
        """The variance of the rest of the value, about u."""
        own = self.error**2 * (1 - self.coefficients[:, 0] ** 2)
        return np.asarray(own + self._leak**2 * self.deciding.variance)

    @property
    def feedback(self) -> Floats:
        """The share of that noise which is real, since the deciding effect is itself in doubt."""
        return np.asarray(self._slope * self._leak * self.deciding.variance / self.noise)

    @property
    def carried_variance(self) -> Floats:
        return np.asarray(self._slope**2 * self.deciding.variance)

    @property
    def figures(self) -> Floats:
        """The correlation and the ordinary slope, then their sds."""
        sds = np.sqrt(np.diagonal(self.covariance, axis1=1, axis2=2))[self.term.level]
        return np.hstack([self.coefficients[:, :2], sds[:, :2]]).T

    def loadings(self, kept_by_u: Floats) -> Floats:
        """Of the deciding metric's fit, then of the coefficients' independent doubts."""
        kept = (kept_by_u + self.feedback * (1 - kept_by_u))[:, None]
        is_real = np.arange(self.predictors.shape[1]) > 0
        roots = np.linalg.cholesky(self.covariance)[self.term.level]
        moves = (is_real - kept) * self.predictors - ~is_real * self.mean_luck[:, None]
        doubts = np.einsum("na,nab->bn", moves, roots)
        return np.array([self._slope * self.deciding.loading, *doubts])

    @cached_property
    def _slope(self) -> Floats:
        return np.asarray((self.coefficients[:, 1:].T * _slope_shares(self.deciding)).sum(axis=0))

    @property
    def _leak(self) -> Floats:
        """How far the value moves if more of the deciding lift is real, and less of it luck."""
        return np.asarray(self._slope - self.coefficients[:, 0] * self.error / self.deciding.error)


def _slope_shares(deciding: Deciding) -> Floats:
    extremity = deciding.extremity
    return np.array([np.ones(len(extremity)), np.maximum(-extremity, 0), np.maximum(extremity, 0)])


def _prior_precision(term: Term, deciding: Deciding, value: Floats, weight: Floats) -> Floats:
    """A slope's prior sd is the one that would account for all of the values' spread."""
    weight = weight * np.maximum(1 - np.abs(deciding.extremity), 1e-3)

    def scatter(values: Floats) -> Floats:
        mean = term.sum(weight * values) / term.sum(weight)
        return term.sum(weight * (values - mean[term.level]) ** 2)

    of_effects = scatter(deciding.effect) + term.sum(weight * deciding.variance)
    of_slope = np.where(of_effects > 0, of_effects / (scatter(value) + 1), 1)
    diagonal = [np.full(len(of_slope), 1e-3), of_slope, of_slope, of_slope]
    return np.asarray(np.column_stack(diagonal)[..., None] * np.eye(len(diagonal)))


def _inverse(precision: Floats) -> Floats:
    """Scaled first, as slopes have units. A level that overflowed stops no other."""
    scale = np.diagonal(precision, axis1=1, axis2=2) ** -0.5
    scales = scale[:, :, None] * scale[:, None, :]
    is_sound = np.isfinite(precision * scales).all(axis=(1, 2), keepdims=True)
    identity = np.eye(precision.shape[1])
    scaled = np.where(is_sound, precision * scales, identity) + 1e-9 * identity
    return np.where(is_sound, np.linalg.inv(scaled) * scales, identity)


def _no_vaguer_than_uniform(covariance: Floats) -> Floats:
    """The correlation's prior is flat within its range, so it pulls only where data is scarce."""
    with_correlation, variance = covariance[:, :1], covariance[:, :1, :1]
    removed = np.maximum(1 - 1 / (UNIFORM_PRECISION * variance), 0)
    return np.asarray(
        covariance - removed * with_correlation.transpose(0, 2, 1) * with_correlation / variance
    )


def _within_limits(coefficients: Floats, covariance: Floats) -> Floats:
    """Holds the correlation to its range, and moves the slopes to match."""
    correlation = coefficients[:, :1]
    excess = correlation - np.clip(correlation, -MAX_CORRELATION, MAX_CORRELATION)
    return np.asarray(coefficients - excess * covariance[:, 0] / covariance[:, 0, :1])
