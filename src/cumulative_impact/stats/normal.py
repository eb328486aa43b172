"""The normal hierarchical model: y ~ Normal(t, s^2) and t ~ Normal(mu, tau^2)."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from cumulative_impact.stats.cohorts import Cohorts, Floats, Ints
from cumulative_impact.stats.results import NormalOptions
from cumulative_impact.stats.roots import newton
from cumulative_impact.stats.shrinkage import NormalPrior

BLOCK_RESULTS = 16_384
SCAN_STEP = 0.5  # In log tau.
MAX_SCAN_POINTS = 80
NEWTON_TOLERANCE = 1e-5


@dataclass(frozen=True)
class Objective:
    """The negative log posterior in log tau, on the standardised scale, with mu at its best."""

    cohorts: Cohorts
    z: Floats
    noise: Floats
    options: NormalOptions

    def take(self, chosen: Ints) -> Self:
        if len(chosen) == len(self.cohorts) and (np.diff(chosen) > 0).all():
            return self
        cohorts, rows = self.cohorts.take(chosen)
        return replace(self, cohorts=cohorts, z=self.z[rows], noise=self.noise[rows])

    def given(self, tau2: Floats) -> tuple[Floats, Floats, Floats, Floats]:
        """Each result's precision and distance from mu; each cohort's mu and its precision."""
        cohorts = self.cohorts
        precision = cohorts.per_result(tau2)
        precision += self.noise
        np.divide(1, precision, out=precision)
        mu_precision = cohorts.sum(precision) + self.options.mu_prior_sd**-2
        mu = cohorts.sum(precision * self.z) / mu_precision
        return precision, self.z - cohorts.per_result(mu), mu, mu_precision

    def value(self, log_tau: Floats) -> Floats:
        tau2 = np.exp(2 * log_tau)
        precision, distance, mu, _ = self.given(tau2)
        misfit = self.cohorts.sum(precision * distance**2 - np.log(precision))
        tau_penalty = np.log1p(tau2 / self.options.tau_prior_scale**2) - log_tau
        return (misfit + (mu / self.options.mu_prior_sd) ** 2) / 2 + tau_penalty

    def slope(self, log_tau: Floats) -> Floats:
        tau2 = np.exp(2 * log_tau)
        precision, pull, _, _ = self.given(tau2)
        pull *= precision
        precision -= np.square(pull, out=pull)
        return self._slope(tau2, self.cohorts.sum(precision))

    def slope_and_curvature(self, log_tau: Floats) -> tuple[Floats, Floats]:
        tau2, total = np.exp(2 * log_tau), self.cohorts.sum
        precision, distance, _, mu_precision = self.given(tau2)
        pull = precision * distance
        excess = precision - pull**2
        first = total(excess)
        second = total(precision * (precision - 2 * excess))
        second -= 2 * total(precision * pull) ** 2 / mu_precision
        share = tau2 / (tau2 + self.options.tau_prior_scale**2)
        curvature = 2 * tau2 * (first + tau2 * second) + 4 * share * (1 - share)
        return self._slope(tau2, first), curvature

    def _slope(self, tau2: Floats, excess: Floats) -> Floats:
        return tau2 * (excess + 2 / (tau2 + self.options.tau_prior_scale**2)) - 1


def standardise(
    cohorts: Cohorts, lift: Floats, error: Floats, options: NormalOptions
) -> tuple[Objective, Floats, Floats]:
    """The objective, with the plain mean and sd of the lifts that it is measured in."""
    # Measuring from the first lift keeps the sd of identical lifts at exactly 0.
    first = lift[cohorts.starts]
    distance = lift - cohorts.per_result(first)
    offset = cohorts.mean(distance)
    distance -= cohorts.per_result(offset)
    spread = np.sqrt(cohorts.sum(distance**2) / (cohorts.sizes - 1))
    scale = cohorts.per_result(1 / np.where(spread > 0, spread, error[cohorts.starts]))
    objective = Objective(cohorts, distance * scale, (error * scale) ** 2, options)
    return objective, first + offset, spread


def fit_prior(cohorts: Cohorts, lift: Floats, error: Floats, options: NormalOptions) -> NormalPrior:
    """The posterior mode of mu and log tau."""
    mean, sd = np.empty(len(cohorts)), np.empty(len(cohorts))
    for block, which, rows in cohorts.blocks(BLOCK_RESULTS):
        objective, centre, spread = standardise(block, lift[rows], error[rows], options)
        tau = np.exp(minimise(objective))
        mean[which], sd[which] = centre + spread * objective.given(tau**2)[2], spread * tau
    return NormalPrior(mean, sd)


def minimise(objective: Objective) -> Floats:
    """The best log tau. There can be several local minima, so each is found and compared."""
    owner, low, high, start = _bracket_minima(objective)
    if len(owner) == len(objective.cohorts):
        return _newton(objective, low, high, start)
    candidates = objective.take(owner)
    log_tau = _newton(candidates, low, high, start)
    rivals = Cohorts.from_sorted_keys(owner)
    return log_tau[rivals.order(candidates.value(log_tau))[rivals.starts]]


def _bracket_minima(objective: Objective) -> tuple[Ints, Floats, Floats, Floats]:
    """Where the slope turns upward: the cohort, the two ends, and a first guess between them."""
    cohorts, scale = objective.cohorts, objective.options.tau_prior_scale
    # The slope is provably negative below `lowest` and positive above `highest`.
    lowest = -np.log(cohorts.sum(1 / objective.noise) + 2 / scale**2) / 2
    by_range = cohorts.max(objective.z) - cohorts.min(objective.z)
    by_variance = np.sqrt(1 / 2 + np.sqrt(1 / 4 + cohorts.mean(objective.noise)))
    highest = np.log(np.maximum(np.minimum(by_range, by_variance), scale))
    span = np.nan_to_num(highest - lowest, posinf=0, neginf=0)
    steps = np.clip(np.ceil(span / SCAN_STEP), 1, MAX_SCAN_POINTS)
    step, last = span / steps, int(steps.max())

    slopes = np.ones((len(cohorts), last + 1))
    slopes[:, 0] = -1
    for taken in range(1, last):
        slopes[:, taken] = np.where(taken < steps, objective.slope(lowest + taken * step), 1)
    is_falling = slopes < 0
    owner, point = np.nonzero(is_falling[:, :-1] & ~is_falling[:, 1:])
    before, after = slopes[owner, point], slopes[owner, point + 1]
    low = lowest[owner] + point * step[owner]
    return owner, low, low + step[owner], low + step[owner] * before / (before - after)


def _newton(objective: Objective, low: Floats, high: Floats, log_tau: Floats) -> Floats:
    def evaluate(unsolved: Ints, point: Floats) -> tuple[Floats, Floats]:
        return objective.take(unsolved).slope_and_curvature(point)

    return newton(evaluate, (low, high), log_tau, NEWTON_TOLERANCE)
