"""What a fitted distribution of effects implies for a cohort's next, typical test."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.special import ndtr, owens_t

from cumulative_impact.contract import WINNING_Z
from cumulative_impact.stats.caching import cached_property
from cumulative_impact.stats.cohorts import Floats
from cumulative_impact.stats.distribution import EffectDistribution

# The suffix of each figure's name, and the multiple of today's sample that it supposes.
SAMPLES = {"": 1, "_2x": 2, "_4x": 4}
FIGURES = [
    "share_reaching_mde",
    "wrong_sign_rate",
    *(name + suffix for name in ("real_power", "gain_per_experiment") for suffix in SAMPLES),
]
COLUMNS = [name + bound for name in FIGURES for bound in ("", "_lower", "_upper")]

FEWEST_EXPERIMENTS = 30
# A share whose range is wider than this says nothing.
WIDEST_SHARE = 0.5
# In standard errors. It lets a distribution with no spread use the same formulas.
LEAST_SPREAD = 1e-9


@dataclass(frozen=True)
class Evidence:
    """How well each cohort's own results pin down its distribution."""

    experiments: Floats
    mean_error: Floats
    kurtosis: Floats  # Of the measured lifts.
    z: Floats  # The ranges' half-width, in standard errors.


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

    @cached_property
    def win_rate(self) -> Floats:
        return self.mix(ndtr(self.win_scores))

    @cached_property
    def harmful_win_rate(self) -> Floats:
        """P(effect < 0 and a win), a bivariate normal probability, by Owen (1956)."""
        harm, win = (np.where(z == 0, 1e-12, z) for z in (-self.means / self.sds, self.win_scores))
        both = (
            (ndtr(harm) + ndtr(win) - (harm * win < 0)) / 2
            - owens_t(harm, win / harm * self.measured_sds + self.sds)
            - owens_t(win, harm / win * self.measured_sds + self.sds)
        )
        return self.mix(np.clip(both, 0, ndtr(win)))

    def mix(self, per_component: Floats) -> Floats:
        return np.asarray(np.einsum("ck,ck->c", self.distribution.weights, per_component))

    def power(self) -> Floats:
        """The share of real improvements that win."""
        improving = self.mix(ndtr(self.means / self.sds))
        return _share(self.win_rate - self.harmful_win_rate, improving)

    def gain(self) -> Floats:
        """E[true effect, counted on a win]."""
        scores, pull = self.win_scores, self.sds**2 / self.measured_sds
        plain = self.means * ndtr(scores) + pull * np.exp(-(scores**2) / 2) / np.sqrt(2 * np.pi)
        is_log = self.distribution.is_log[:, None]
        log_unit = self.unit * is_log
        growth = np.exp(log_unit * self.means + log_unit**2 * self.sds**2 / 2)
        logged = growth * ndtr(scores + log_unit * pull) - ndtr(scores)
        return self.mix(np.where(is_log, logged, plain * self.unit))


def plan(
    distribution: EffectDistribution, error: Floats, direction: Floats, planned_mde: Floats
) -> dict[str, Floats]:
    """`FIGURES`, if the distribution is exactly right. Lifts keep the metric's own sign."""
    tests = {
        suffix: TypicalTest(distribution, (error * direction / np.sqrt(multiple))[:, None])
        for suffix, multiple in SAMPLES.items()
    }
    reaching = distribution.share_beyond(direction * planned_mde, direction)
    return {
        "share_reaching_mde": np.where(np.isnan(planned_mde), np.nan, reaching),
        "wrong_sign_rate": _share(tests[""].harmful_win_rate, tests[""].win_rate),
        **{f"real_power{suffix}": test.power() for suffix, test in tests.items()},
        **{f"gain_per_experiment{suffix}": test.gain() for suffix, test in tests.items()},
    }


def plan_with_ranges(
    distribution: EffectDistribution,
    error: Floats,
    direction: Floats,
    planned_mde: Floats,
    evidence: Evidence,
) -> dict[str, Floats]:
    """`COLUMNS`. The mean and the spread each go to their bounds, and the moves add in quadrature.

    A cohort has no figures if it is small, or if its effects might not vary at all.
    """
    mean = (distribution.weights * distribution.means).sum(axis=1, keepdims=True)
    centred = replace(distribution, means=distribution.means - mean)
    variance = (centred.weights * (centred.means**2 + centred.sds**2)).sum(axis=1)
    # What the results show is the variance of the measured lifts. The noise in it is known.
    log_margin = evidence.z * np.sqrt(np.fmax(evidence.kurtosis - 1, 2) / evidence.experiments)
    least, most = ((variance + error**2) * np.exp(m) - error**2 for m in (-log_margin, log_margin))
    is_supported = (evidence.experiments >= FEWEST_EXPERIMENTS) & (least > 0)

    chosen = np.flatnonzero(is_supported)
    centred, test = centred.take(chosen), (error[chosen], direction[chosen], planned_mde[chosen])

    def plan_at(shift: Floats | float, other_variance: Floats) -> dict[str, Floats]:
        centre, stretch = mean[:, 0] + shift, np.sqrt(other_variance[chosen] / variance[chosen])
        return plan(centred.placed(centre[chosen], stretch, np.zeros(len(chosen))), *test)

    margin = evidence.z * evidence.mean_error
    bounds = [
        [plan_at(-margin, variance), plan_at(margin, variance)],
        [plan_at(0, least), plan_at(0, most)],
    ]
    columns = {name: np.full(len(error), np.nan) for name in COLUMNS}
    for name, figure in plan(distribution.take(chosen), *test).items():
        moves = np.array([[other[name] - figure for other in pair] for pair in bounds])
        lower = figure - np.hypot(*np.minimum(moves.min(axis=1), 0))
        upper = figure + np.hypot(*np.maximum(moves.max(axis=1), 0))
        has_range = np.isfinite(lower + upper)
        if not name.startswith("gain"):
            lower, upper = np.maximum(lower, 0), np.minimum(upper, 1)
            has_range &= upper - lower <= WIDEST_SHARE
        for bound, values in {"": figure, "_lower": lower, "_upper": upper}.items():
            columns[name + bound][chosen] = np.where(has_range, values, np.nan)
    return columns


def _share(part: Floats, whole: Floats) -> Floats:
    """Unknown where the whole is so rare that rounding would decide."""
    return np.where(whole > 1e-9, np.clip(part / whole, 0, 1), np.nan)
