"""Arms of one experiment share their control's noise, and their effects may resemble each other.

Under a normal working model, all that the other arms say about one arm's effect folds into a
sharper measurement of it. The prior is then fitted to those measurements.
"""

from dataclasses import dataclass, replace

import numpy as np

from cumulative_impact.stats.auto.measurements import Measurements
from cumulative_impact.stats.cohorts import Cohorts, Floats
from cumulative_impact.stats.results import Results

MAX_CONTROL_SHARE = 0.75  # Errors from few events are themselves noisy, and would overstate it.
OUTLIER_SCORE = 2.5
# Arms repeat each other's evidence on a centre by their correlation, and on a spread by its square.
OVERLAP_POWER = (1 + 2) / 2
# The working model's grid, on which its prior is flat.
CORRELATIONS = np.linspace(0, 0.95, 5)
EFFECT_VARIANCES = np.linspace(1 / 6, 7 / 6, 7) ** 2


@dataclass(frozen=True)
class Sharpened:
    """Measurements that have taken in their sibling arms."""

    data: Measurements
    sensitivity: Floats  # Of each residual to one sd of the arms' correlation.
    independence: Floats  # Per cohort: what one result counts for, 1 if it has no siblings.


@dataclass(frozen=True)
class _Arms:
    """The results of cohorts in which some experiment has several arms."""

    cohorts: Cohorts
    experiments: Cohorts
    experiments_by_cohort: Cohorts
    residual: Floats
    noise: Floats
    control_noise: Floats  # Per experiment.


def sharpen(results: Results, data: Measurements) -> Sharpened:
    cohorts = data.cohorts
    everything = results.experiments
    chosen = np.flatnonzero(everything.cohorts.sizes < cohorts.sizes)
    sensitivity, independence = np.zeros(len(data.noise)), np.ones(len(cohorts))
    if not len(chosen):
        return Sharpened(data, sensitivity, independence)

    taken, rows = cohorts.take(chosen)
    by_cohort, kept = everything.cohorts.take(chosen)
    experiments = everything.arms.take(kept)[0]
    # Without arm statistics, suppose an even split, in which a rate's variance follows the rate.
    ratio = 1 + taken.per_result(results.is_relative[chosen]) * results.lift[rows]
    share = results.control_share[rows]
    share = np.where(np.isnan(share), ratio / (1 + ratio), share)
    control_noise = np.minimum(
        experiments.sum(share) / experiments.sum(1 / data.noise[rows]),
        MAX_CONTROL_SHARE * experiments.min(data.noise[rows]),
    )
    arms = _Arms(
        taken, experiments, by_cohort, data.residual[rows], data.noise[rows], control_noise
    )

    variance, correlation, doubt = map(
        taken.per_result, _fit_working_model(arms, data.rough_variance[chosen])
    )
    residual, noise = data.residual.copy(), data.noise.copy()
    residual[rows], noise[rows] = _sharpen(arms, variance, correlation)
    above, below = (
        _sharpen(arms, variance, np.clip(correlation + sign * doubt, 0, 1))[0] for sign in (1, -1)
    )
    sensitivity[rows] = (above - below) / 2

    shared = correlation * variance + experiments.per_result(control_noise)
    overlap = shared / (variance + arms.noise)
    siblings = experiments.per_result(experiments.sizes - 1)
    independence[chosen] = taken.mean(1 / (1 + siblings * overlap**OVERLAP_POWER))
    return Sharpened(replace(data, residual=residual, noise=noise), sensitivity, independence)


def _fit_working_model(arms: _Arms, rough_variance: Floats) -> tuple[Floats, Floats, Floats]:
    """Per cohort: the effects' variance, their correlation within an experiment, and its sd."""
    cohorts, experiments = arms.cohorts, arms.experiments
    limit = OUTLIER_SCORE * np.sqrt(cohorts.per_result(rough_variance) + arms.noise)
    residual = np.clip(arms.residual, -limit, limit)
    own_noise = arms.noise - experiments.per_result(arms.control_noise)

    def deviance(variance: float, correlation: float) -> Floats:
        precision = 1 / ((1 - correlation) * variance + own_noise)
        shared = correlation * variance + arms.control_noise
        inflation = 1 + shared * experiments.sum(precision)
        explained = shared * experiments.sum(precision * residual) ** 2 / inflation
        within = cohorts.sum(precision * residual**2 - np.log(precision))
        return within + arms.experiments_by_cohort.sum(np.log(inflation) - explained)

    deviances = np.array([[deviance(v, c) for c in CORRELATIONS] for v in EFFECT_VARIANCES])
    mass = np.exp((deviances.min(axis=(0, 1)) - deviances) / 2)
    mass /= mass.sum(axis=(0, 1))
    correlation = CORRELATIONS @ mass.sum(axis=0)
    spread = ((CORRELATIONS[:, None] - correlation) ** 2 * mass).sum(axis=(0, 1))
    return EFFECT_VARIANCES @ mass.sum(axis=1), correlation, np.sqrt(spread)


def _sharpen(arms: _Arms, variance: Floats, correlation: Floats) -> tuple[Floats, Floats]:
    """Each arm's residual and noise, given the weighted mean of its siblings."""
    experiments, residual, noise = arms.experiments, arms.residual, arms.noise
    each = experiments.per_result
    control = each(arms.control_noise)
    precision = 1 / ((1 - correlation) * variance + noise - control)
    others = each(experiments.sum(precision)) - precision
    has_siblings = others > 0
    others = np.where(has_siblings, others, 1)
    sibling_mean = (each(experiments.sum(precision * residual)) - precision * residual) / others

    # With the control's part taken out, the siblings measure `gain` times this arm's effect.
    gain = has_siblings * (correlation - control / noise)
    blur = correlation * (1 - correlation) * variance + control * (1 - control / noise) + 1 / others
    surprise = sibling_mean - correlation * residual
    # Siblings that disagree wildly hold an outlier, which says nothing about the control.
    disagreement = surprise**2 / (blur + gain**2 * noise) / OUTLIER_SCORE**2
    blur *= np.maximum(disagreement, 1) ** 2
    sharper = 1 / (1 / noise + gain**2 / blur)
    return residual + sharper * gain * surprise / blur, sharper
