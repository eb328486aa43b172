"""What the statistics are given."""

from collections.abc import Sequence
from dataclasses import dataclass

from cumulative_impact.stats.caching import cached_property
from cumulative_impact.stats.cohorts import Bools, Cohorts, Floats, Ints
from cumulative_impact.stats.experiments import Experiments


@dataclass(frozen=True)
class Deciding:
    """For each result, the posterior of the one that decided its experiment, where totals add.

    Where there is none, the error is 1 and all else is 0.
    """

    metric: Ints
    effect: Floats
    variance: Floats
    loading: Floats  # What the effect shares with its metric's other launches.
    luck: Floats  # The measurement less the effect, in errors.
    error: Floats
    extremity: Floats  # From -1, for an effect far below the others, to 1.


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
    day: Ints  # Of the experiment's end, counted from any origin.
    quarter: Ints
    groups: Sequence[Ints]  # For each grouping, the key of the result's group.

    # One value per cohort.
    is_relative: Bools
    direction: Floats  # 1 where higher is better, else -1.

    deciding: Deciding | None = None

    @cached_property
    def experiments(self) -> Experiments:
        return Experiments.of(self.cohorts, self.experiment)


@dataclass(frozen=True)
class NormalOptions:
    """The priors of the `normal` model."""

    mu_prior_sd: float
    tau_prior_scale: float
