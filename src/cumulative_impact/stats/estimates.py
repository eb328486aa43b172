"""What the statistics give back."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from cumulative_impact.stats.cohorts import Cohorts, Floats
from cumulative_impact.stats.distribution import EffectDistribution


@dataclass(frozen=True)
class Estimates:
    """One model's point estimates, a value per result."""

    corrected_lift: Floats
    weight: Floats
    # Before its own lift is seen, an effect has this mean and sd, in its cohort's `shape`.
    prior_mean: Floats
    prior_sd: Floats
    shape: EffectDistribution

    def distribution(self, cohorts: Cohorts) -> EffectDistribution:
        """Of the effects of each whole cohort."""
        mean = cohorts.mean(self.prior_mean)
        variance = cohorts.mean((self.prior_mean - cohorts.per_result(mean)) ** 2)
        return self.shape.placed(mean, np.sqrt(cohorts.mean(self.prior_sd**2)), variance)


@dataclass(frozen=True)
class Posterior:
    """Each true effect; and the terms from which SQL makes any total's interval.

    The terms are on the scale where totals add, which is log(1 + lift) for relative lifts.
    """

    effect: EffectDistribution
    mean: Floats
    own_variance: Floats
    own_third_moment: Floats
    # By what the results share. Squared sums of these add to a total's variance, and the cubed
    # sum of `skew` adds to its third moment. They are 0 for a result that did not ship.
    loadings: Mapping[str, Floats]


@dataclass(frozen=True)
class Fit:
    estimates: Estimates
    posterior: Posterior | None
    # The correlation with the deciding result's noise, the slope on its effect, and their sds.
    relation: Floats | None = None
