"""How the errors of launches move together, because one uncertain fit corrects them all."""

import numpy as np

from cumulative_impact.stats.auto.placement import Placement
from cumulative_impact.stats.auto.terms import Term
from cumulative_impact.stats.cohorts import Floats
from cumulative_impact.stats.results import Results


def shared_variance(
    results: Results, placement: Placement, luck: Floats, size: Floats, log_size_sd: Floats
) -> tuple[dict[str, Floats], Floats]:
    """Each effect's loadings, and the variance that they add to its posterior on the grid.

    `luck` has the three moments of each error. `size` brings results back to the metric's unit.
    """
    cohorts, each, shipped = results.cohorts, results.cohorts.per_result, results.shipped
    grid, unit = placement.grid, size * placement.unit
    error, variance, third = luck
    slope = variance / grid.data.noise
    effect = grid.data.residual - each(grid.centre) - error

    # How far each corrected effect moves with its prior's centre, and with the log of its scale.
    per_shift = size * (1 - slope)
    per_stretch = unit * (effect + slope * (error - effect) + third / grid.data.noise)
    regressions = [(per_shift, placement.shifts), (per_stretch, placement.stretches)]
    on_power = per_stretch * log_size_sd
    on_correlation = unit * np.minimum(slope, 1) * placement.sharpened.sensitivity

    loadings = {}
    for name, term in placement.shifts.terms.items():
        parts = [per_unit * regression.loadings[name] for per_unit, regression in regressions]
        several = shipped * np.array(parts + [on_power] * (name == "planned_mde"))
        loadings[name] = merged_by_level(several, term, term.predictor)

    # The terms' loadings already move the whole cohort a little, which must not count twice.
    on_prior, skew = grid.loadings(shipped, unit, error)
    counted = sum(
        cohorts.sum(shipped * per_unit) ** 2 * regression.level_variance(cohorts)
        for per_unit, regression in regressions
    )
    whole = np.maximum(cohorts.sum(on_prior) ** 2, np.finfo(float).tiny)
    on_prior *= each(np.sqrt(np.maximum(1 - counted / whole, 0)))
    several = shipped * np.array([on_prior, on_correlation])
    loadings["fit"] = _merged(several, each(cohorts.sum(several.T)).T)
    return {**loadings, "skew": skew}, on_power**2 + on_correlation**2


def merged_by_level(loadings: Floats, term: Term, predictor: Floats | float = 1) -> Floats:
    totals = [term.sum(predictor * loading)[term.level] for loading in loadings]
    return _merged(loadings, np.array(totals))


def _merged(loadings: Floats, totals: Floats) -> Floats:
    """One loading that gives a total the variance that several independent ones would."""
    length = np.linalg.norm(totals, axis=0)
    return np.asarray((loadings * totals).sum(axis=0) / np.where(length > 0, length, 1))
