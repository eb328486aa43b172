"""What the statistics are given."""

from dataclasses import dataclass

from cumulative_impact.stats.caching import cached_property
from cumulative_impact.stats.cohorts import Bools, Cohorts, Floats, Ints
from cumulative_impact.stats.experiments import Experiments


@dataclass(frozen=True)
class Results:
    """Measured lifts, sorted by cohort, with the arms of one experiment side by side."""

    cohorts: Cohorts

    # One value per result.
    lift: Floats
    standard_error: Floats
    experiment: Ints
    shipped: Bools
    control_share: Floats  # Of the lift's variance; NaN where unknown.
    planned_mde: Floats  # NaN where unknown.

    # One value per cohort.
    is_relative: Bools
    direction: Floats  # 1 where higher is better, else -1.

    @cached_property
    def experiments(self) -> Experiments:
        return Experiments.of(self.cohorts, self.experiment)

    @cached_property
    def typical_error(self) -> Floats:
        return self.cohorts.median(self.standard_error)


@dataclass(frozen=True)
class Options:
    """The settings that the statistics read."""

    model: str = "auto"
    credible_level: float = 0.95
    mu_prior_sd: float = 1.0
    tau_prior_scale: float = 0.25
