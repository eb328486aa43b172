"""What a fitted distribution of effects implies for a cohort's next, typical test."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.special import ndtr, ndtri, owens_t

from cumulative_impact.contract import WINNING_Z
from cumulative_impact.stats.caching import cached_property
from cumulative_impact.stats.cohorts import Floats
from cumulative_impact.stats.distribution import EffectDistribution

POWERED_Z = WINNING_Z + float(ndtri(0.8))

# Roots are sought as sinh(u) standard errors: finely near 0, and out to 80,000 errors.
SEARCH_REACH = 12.0
BISECTIONS = 28
# In standard errors. It lets a distribution with no spread use the same formulas.
LEAST_SPREAD = 1e-9


@dataclass(frozen=True)
class Planning:
    """One value per cohort. Lifts keep the metric's own sign."""

    share_reaching_mde: Floats
    real_power: Floats
    expected_win_rate: Floats
    winner_measured_lift: Floats
    winner_true_lift: Floats
    wrong_sign_rate: Floats
    effect_worth_powering: Floats
    sample_multiple: Floats
    ship_threshold: Floats
    gain_per_experiment: Floats


@dataclass(frozen=True)
class TypicalTest:
    """The mixture in standard errors, turned so that up is good: cohorts by components."""

    distribution: EffectDistribution
    unit: Floats  # One standard error in the good direction, as a column.

    @cached_property
    def means(self) -> Floats:
        return self.distribution.means / self.unit

    @cached_property
    def sds(self) -> Floats:
        return np.maximum(self.distribution.sds / np.abs(self.unit), LEAST_SPREAD)

    @cached_property
    def measured_sds(self) -> Floats:
        return np.hypot(self.sds, 1)

    @cached_property
    def win_scores(self) -> Floats:
        return (self.means - WINNING_Z) / self.measured_sds

    def mix(self, per_component: Floats) -> Floats:
        return np.asarray(np.einsum("ck,ck->c", self.distribution.weights, per_component))

    def to_lift(self, errors: Floats) -> Floats:
        return self.distribution.to_effect(errors[:, None] * self.unit)[:, 0]

    def share_above(self, errors: Floats) -> Floats:
        return self.mix(ndtr((self.means - errors[:, None]) / self.sds))

    def lift_when_winning(self, variance: Floats) -> Floats:
        """E[lift, counted on a win]: true or measured, by which one's variance is given."""
        scores, pull = self.win_scores, variance / self.measured_sds
        plain = self.means * ndtr(scores) + pull * np.exp(-(scores**2) / 2) / np.sqrt(2 * np.pi)
        is_log = self.distribution.is_log[:, None]
        log_unit = self.unit * is_log
        growth = np.exp(log_unit * self.means + log_unit**2 * variance / 2)
        logged = growth * ndtr(scores + log_unit * pull) - ndtr(scores)
        return self.mix(np.where(is_log, logged, plain * self.unit))

    def harmful_win_rate(self) -> Floats:
        """P(effect < 0 and a win), a bivariate normal probability, by Owen (1956)."""
        harm, win = (np.where(z == 0, 1e-12, z) for z in (-self.means / self.sds, self.win_scores))
        both = (
            (ndtr(harm) + ndtr(win) - (harm * win < 0)) / 2
            - owens_t(harm, win / harm * self.measured_sds + self.sds)
            - owens_t(win, harm / win * self.measured_sds + self.sds)
        )
        return self.mix(np.clip(both, 0, ndtr(win)))

    def expected_gain(self, measured: Floats) -> Floats:
        """Has the sign of the gain to expect from shipping a test that measured this."""
        surprise = (measured[:, None] - self.means) / self.measured_sds
        fit = np.log(self.distribution.weights / self.measured_sds) - surprise**2 / 2
        kept = (self.sds / self.measured_sds) ** 2
        gain = self.means + kept * (measured[:, None] - self.means)
        logs = self.distribution.is_log
        gain[logs] = (
            np.expm1(self.unit[logs] * (gain + self.unit * kept / 2)[logs]) / self.unit[logs]
        )
        return np.asarray(np.einsum("ck,ck->c", np.exp(fit - fit.max(axis=1)[:, None]), gain))


def plan(
    distribution: EffectDistribution, error: Floats, direction: Floats, planned_mde: Floats
) -> Planning:
    test = TypicalTest(distribution, (error * direction)[:, None])
    win_rate = test.mix(ndtr(test.win_scores))
    harmful_win_rate = test.harmful_win_rate()
    improving = test.share_above(np.zeros(len(error)))
    median_gain = _root(lambda errors: improving / 2 - test.share_above(errors), len(error))
    gain = test.lift_when_winning(test.sds**2)
    reaching = distribution.share_beyond(direction * planned_mde, direction)
    return Planning(
        share_reaching_mde=np.where(np.isnan(planned_mde), np.nan, reaching),
        real_power=_share(win_rate - harmful_win_rate, improving),
        expected_win_rate=win_rate,
        winner_measured_lift=test.lift_when_winning(test.measured_sds**2) / win_rate,
        winner_true_lift=gain / win_rate,
        wrong_sign_rate=_share(harmful_win_rate, win_rate),
        effect_worth_powering=test.to_lift(median_gain),
        sample_multiple=(POWERED_Z / median_gain) ** 2,
        ship_threshold=test.to_lift(_root(test.expected_gain, len(error))),
        gain_per_experiment=gain,
    )


def _share(part: Floats, whole: Floats) -> Floats:
    """Unknown where the whole is so rare that rounding would decide."""
    return np.where(whole > 1e-9, np.clip(part / whole, 0, 1), np.nan)


def _root(rising: Callable[[Floats], Floats], count: int) -> Floats:
    """Where a rising function crosses 0, or NaN if it does not within reach."""
    point, step = np.zeros(count), SEARCH_REACH
    for _ in range(BISECTIONS):
        step /= 2
        point += np.where(rising(np.sinh(point)) < 0, step, -step)
    return np.where(np.abs(point) < SEARCH_REACH - 2 * step, np.sinh(point), np.nan)
