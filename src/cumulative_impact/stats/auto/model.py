"""Fits the default model, and brings its posterior back to the metric's own scale."""

from dataclasses import dataclass, replace

import numpy as np

from cumulative_impact.stats.auto import scale, sizes
from cumulative_impact.stats.auto.loadings import merged_by_level, shared_variance
from cumulative_impact.stats.auto.measurements import Measurements
from cumulative_impact.stats.auto.placement import place
from cumulative_impact.stats.auto.relation import Relation
from cumulative_impact.stats.auto.terms import Term
from cumulative_impact.stats.cohorts import Floats
from cumulative_impact.stats.distribution import EffectDistribution
from cumulative_impact.stats.estimates import Estimates, Fit, Posterior
from cumulative_impact.stats.results import Results

NEAR_CENTRE = 0.1  # In standard errors. Here a weight is the slope, as a share would be 0 / 0.


def term_names(groupings: int) -> list[str]:
    groups = [f"group_{number}" for number in range(1, groupings + 1)]
    return ["trend", "planned_mde", "quarter", *groups, "relation"]


def fit(results: Results) -> Fit:
    value, error = scale.measure(results)
    if results.deciding is None:
        fitted = _fit_family(results, value, error)
    else:
        relation = Relation.fit(results, results.deciding, value, error)
        rest = relation.rest_of(value)
        fitted = _fit_family(results, rest, np.sqrt(relation.noise))
        fitted = _with_relation(results, fitted, relation, rest)
    lift = _mean_lift(results, fitted.posterior.mean, fitted.capped_variance)
    return Fit(replace(fitted.estimates, corrected_lift=lift), fitted.posterior, fitted.relation)


@dataclass(frozen=True)
class _Fitted:
    """On the scale where totals add."""

    estimates: Estimates
    posterior: Posterior
    capped_variance: Floats  # Lest a vague lift's mean live off its tails.
    slope: Floats  # Of each posterior mean, on its measurement.
    relation: Floats | None = None


def _fit_family(results: Results, value: Floats, error: Floats) -> _Fitted:
    cohorts, each = results.cohorts, results.cohorts.per_result
    expected = sizes.sizes(results, value, error)
    size = expected.size
    measured = Measurements.of(cohorts, value / size, error / size)
    placement = place(results, measured, _terms(results, expected.boldness))

    grid = placement.grid
    luck, (weights, errors, sds), shape_parts = grid.luck()
    loadings, added = shared_variance(
        results, placement, luck, size * each(measured.unit), expected.log_size_sd
    )

    origin = size * (each(measured.centre) + each(measured.unit) * placement.origin)
    unit = size * each(measured.unit) * placement.unit
    mean = origin + unit * (grid.data.residual - luck[0])
    parts = [
        weights,
        origin + unit * (grid.data.residual - errors),
        np.sqrt((unit * sds) ** 2 + added),
    ]
    effect = EffectDistribution.of_parts(np.array(parts), each(results.is_relative))
    shared = sum(loading**2 for name, loading in loadings.items() if name != "skew")
    own_variance = np.maximum(unit**2 * luck[1] + added - shared, 0)

    centre = origin + unit * each(grid.centre)
    distance, near = value - centre, (NEAR_CENTRE * error) ** 2
    weight = ((mean - centre) * distance + luck[1] / grid.data.noise * near) / (distance**2 + near)
    shape = EffectDistribution.of_parts(shape_parts, np.zeros(len(cohorts), dtype=bool))
    standard = shape.placed(-shape.mean / shape.sd, 1 / shape.sd, np.zeros(len(cohorts)))
    estimates = Estimates(
        corrected_lift=mean,
        weight=np.clip(weight, 0, 1),
        prior_mean=centre + unit * each(shape.mean),
        prior_sd=unit * each(shape.sd),
        shape=replace(standard, is_log=results.is_relative),
    )
    posterior = Posterior(effect, mean, own_variance, -(unit**3) * luck[2], loadings)
    slope = np.minimum(luck[1] / grid.data.noise, 1)
    return _Fitted(estimates, posterior, unit**2 * np.minimum(luck[1], 1), slope)


def _with_relation(results: Results, of_u: _Fitted, relation: Relation, rest: Floats) -> _Fitted:
    """Adds to u what the deciding effect carries over, and leaves its luck out."""
    u, feedback = of_u.posterior, relation.feedback
    times, plus = 1 - feedback, relation.carried + feedback * rest
    own = np.maximum(relation.carried_variance - feedback**2 * relation.noise, 0)
    doubts = relation.loadings(of_u.slope)
    unshared = own + (doubts[1:] ** 2).sum(axis=0)

    loadings = {name: times * loading for name, loading in u.loadings.items()}
    several = results.shipped * np.array([*doubts, loadings.get("relation", 0 * own)])
    loadings["relation"] = merged_by_level(several, relation.term)
    posterior = Posterior(
        effect=u.effect.placed(plus, times, unshared),
        mean=times * u.mean + plus,
        own_variance=times**2 * u.own_variance + own,
        own_third_moment=times**3 * u.own_third_moment,
        loadings=loadings,
    )
    estimates = replace(
        of_u.estimates,
        prior_mean=of_u.estimates.prior_mean + relation.carried,
        prior_sd=np.sqrt(of_u.estimates.prior_sd**2 + relation.carried_variance),
    )
    variance = times**2 * of_u.capped_variance + own
    return _Fitted(estimates, posterior, variance, of_u.slope, relation.figures)


def _mean_lift(results: Results, mean: Floats, variance: Floats) -> Floats:
    """A log-normal's, if relative."""
    cohorts, each = results.cohorts, results.cohorts.per_result
    lift = np.expm1(mean + variance / 2, out=mean.copy(), where=each(results.is_relative))
    return np.clip(lift, each(cohorts.min(results.lift)), each(cohorts.max(results.lift)))


def _terms(results: Results, boldness: Floats) -> dict[str, Term]:
    cohorts, day = results.cohorts, results.day.astype(float)
    # From -1 to 1 by the order of dates, so that one mistyped year has no leverage.
    progress = (cohorts.rank(-day) - cohorts.rank(day)) / cohorts.per_result(cohorts.sizes)
    terms = [
        Term.trend(cohorts, progress),
        Term.trend(cohorts, boldness),
        *(Term.grouping(cohorts, keys) for keys in (results.quarter, *results.groups)),
    ]
    if results.deciding is not None:
        terms.append(Term.grouping(cohorts, results.deciding.metric))
    return dict(zip(term_names(len(results.groups)), terms, strict=False))
