"""Where each result's prior lies, and how wide it is, given its groups and its date.

The grid's posterior and the terms' are fitted in turn, each given the other.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from cumulative_impact.stats.auto import ladder
from cumulative_impact.stats.auto.family import COARSE, FINE, LOCATIONS, VARIANCES, Priors
from cumulative_impact.stats.auto.grid import Grid
from cumulative_impact.stats.auto.measurements import Measurements
from cumulative_impact.stats.auto.siblings import Sharpened, sharpen
from cumulative_impact.stats.auto.terms import Regression, Term
from cumulative_impact.stats.cohorts import Floats
from cumulative_impact.stats.results import Results

SCORING_STEPS = 3
TILE = 2_000
# Effects further out than this many units say little about where the others lie.
CORE_REACH = 2.0
# On the log of its own scale. Past this, leaving an experiment out to first order means nothing.
MOST_LEVERAGE = 3.0


@dataclass(frozen=True)
class Placement:
    """A result's effect is `origin` plus `unit` times a draw from the grid's priors."""

    shifts: Regression
    stretches: Regression
    origin: Floats
    unit: Floats
    sharpened: Sharpened
    grid: Grid

    @classmethod
    def given(
        cls,
        priors: Priors,
        results: Results,
        measured: Measurements,
        shifts: Regression,
        stretches: Regression,
    ) -> Self:
        """The terms come from the other experiments, so that no lucky lift excuses itself."""
        cohorts, arms = results.cohorts, results.experiments.arms
        limits = stretches.fitted - MOST_LEVERAGE, stretches.fitted + MOST_LEVERAGE
        stretch = np.exp(np.clip(stretches.from_others(arms), *limits))
        shift = shifts.from_others(arms)
        value, error = measured.residual - shift, np.sqrt(measured.noise)
        data = Measurements.of(cohorts, value / stretch, error / stretch)
        origin = shift + stretch * cohorts.per_result(data.centre)
        sharpened = sharpen(results, data)
        grid = Grid.fit(priors, sharpened.data, sharpened.independence)
        unit = stretch * cohorts.per_result(data.unit)
        return cls(shifts, stretches, origin, unit, sharpened, grid)

    @property
    def core_sd(self) -> Floats:
        """The spread of each cohort's effects, without their tails, in the grid's unit."""
        squares = np.minimum(LOCATIONS**2 + VARIANCES, CORE_REACH**2)
        return np.asarray(
            np.sqrt(np.tensordot(squares, self.grid.average(self.grid.priors.weights)))
        )


def place(results: Results, measured: Measurements, terms: dict[str, Term]) -> Placement:
    flat = Regression.flat(terms, len(results.lift))
    placement = Placement.given(COARSE, results, measured, flat, flat)
    # Groups' centres are expected to differ by a fraction of how far all effects do.
    shift_unit = placement.core_sd * placement.grid.data.unit
    for priors in (COARSE, FINE):
        fitted = _fit_terms(measured, placement, shift_unit)
        placement = Placement.given(priors, results, measured, *fitted)
    return placement


def _fit_terms(
    measured: Measurements, placement: Placement, shift_unit: Floats
) -> tuple[Regression, Regression]:
    cohorts, each, grid = measured.cohorts, measured.cohorts.per_result, placement.grid
    prior, tiles = grid.average(grid.priors.weights), list(cohorts.tiles(TILE))
    signal, independence = each(placement.core_sd**2), each(placement.sharpened.independence)
    centre = (each(grid.data.centre / grid.data.unit + grid.centre)) * placement.unit
    shifts, stretches = placement.shifts, placement.stretches

    def priors_by_tile() -> Iterator[tuple[slice, Floats]]:
        for at, runs in tiles:
            yield at, runs.along_last_axis(prior[..., cohorts.owner[at][runs.starts]])

    def weighed(score: Floats, if_normal: Floats) -> tuple[Floats, Floats]:
        """Information varies between results as under a normal prior; the scores give its sum."""
        ratio = (cohorts.sum(score**2) / cohorts.mean(if_normal) + 1) / (cohorts.sizes + 1)
        return independence * score, independence * if_normal * each(ratio)

    for _ in range(SCORING_STEPS):
        unit = np.exp(stretches.fitted) * each(grid.data.unit)
        residual = (measured.residual - centre - shifts.fitted) / unit
        noise = measured.noise / unit**2
        on_centre, on_scale = np.hstack(
            [ladder.scores(weights, residual[at], noise[at]) for at, weights in priors_by_tile()]
        )
        precision = 1 / (signal + noise)
        shifts = shifts.improved(
            *weighed(on_centre / unit, precision / unit**2), shift_unit, np.inf
        )
        stretches = stretches.improved(
            *weighed(on_scale, 2 * (signal * precision) ** 2), np.ones(len(cohorts)), 1
        )
    return shifts, stretches
