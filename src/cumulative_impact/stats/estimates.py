"""What the statistics give back. NaN stands for "this model does not say"."""

from dataclasses import dataclass

from cumulative_impact.stats.cohorts import Floats, Names
from cumulative_impact.stats.distribution import EffectDistribution


@dataclass(frozen=True)
class Estimates:
    """One model's point estimates."""

    corrected_lift: Floats
    weight: Floats
    distribution: EffectDistribution


@dataclass(frozen=True)
class Uncertainty:
    """Each result's posterior."""

    corrected_lower: Floats
    corrected_upper: Floats
    probability_of_improvement: Floats

    # Terms that SQL adds up, on the scale where totals add: log(1 + lift) for relative lifts.
    posterior_centre: Floats
    own_variance: Floats
    loading_1: Floats  # On the doubt that the shipped results of one cohort share.
    loading_2: Floats  # On the doubt that those of all cohorts share.
    third_moment: Floats


@dataclass(frozen=True)
class Evidence:
    """What each cohort says about its own population."""

    effect_mean_se: Floats
    probability_normal: Floats
    precision_link_z: Floats


@dataclass(frozen=True)
class Fit:
    """Everything that the chosen model says."""

    model: Names
    estimates: Estimates
    uncertainty: Uncertainty | None
    evidence: Evidence
