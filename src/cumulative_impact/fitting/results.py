"""Corrects each result by the chosen model."""

from collections.abc import Iterable
from functools import partial

import numpy as np
import pyarrow as pa

from cumulative_impact.contract import PARTS
from cumulative_impact.fitting.arrow import Columns, doubles
from cumulative_impact.fitting.inputs import ORDER, group_keys, results_in
from cumulative_impact.fitting.job import Job
from cumulative_impact.stats import models
from cumulative_impact.stats.auto.model import term_names
from cumulative_impact.stats.cohorts import Cohorts
from cumulative_impact.stats.estimates import Estimates, Posterior
from cumulative_impact.stats.results import NormalOptions, Results

RELATION = ("noise_correlation", "effect_slope", "noise_correlation_sd", "effect_slope_sd")
BOUNDS = ("corrected_lower", "corrected_upper", "probability_of_improvement")
SHAPE_COLUMNS = [
    f"shape_{figure}_{part + 1}" for figure in ("weight", "mean", "sd") for part in range(PARTS)
]


def job(columns: Iterable[str], model: str, level: float, options: NormalOptions) -> Job:
    """One row per result of each fit that succeeded. `columns` are the input's."""
    loadings = ["fit", "skew", *term_names(len(group_keys(columns)))]
    schema = pa.schema(
        [
            *(
                (name, pa.int64())
                for name in ("fit_key", "result_key", "quarter", "deciding_metric")
            ),
            *doubles(["corrected_lift", "weight", *BOUNDS]),
            *doubles(["posterior_mean", "own_variance", "own_third_moment"]),
            *doubles(f"{name}_loading" for name in loadings),
            *doubles(["prior_mean", "prior_sd", *RELATION]),
            *doubles(SHAPE_COLUMNS),
        ]
    )
    return Job(partial(_correct, model=model, level=level, options=options), ORDER, schema)


def _correct(column: Columns, model: str, level: float, options: NormalOptions) -> Columns:
    results = results_in(column)
    fit = models.fit(model, results, options)
    figures = _estimate_columns(results, fit.estimates)
    if fit.posterior:
        figures |= _ledger_columns(fit.posterior)
    is_finite = np.isfinite(sum(figures.values()) + figures["prior_sd"] ** 2)

    if fit.posterior:
        # Only all-time fits are shown result by result.
        shown = np.flatnonzero(column["is_all_time"])
        effect, corrected = fit.posterior.effect.take(shown), figures["corrected_lift"][shown]
        lower, upper = effect.quantiles(np.array([1 - level, 1 + level]) / 2).T
        each = results.cohorts.per_result
        lower = np.maximum(lower, np.where(each(results.is_relative)[shown], -1, -np.inf))
        improving = effect.share_beyond(np.zeros(len(shown)), each(results.direction)[shown])
        bounds = np.full((len(BOUNDS), len(is_finite)), np.nan)
        # A mean can lie outside a narrow interval, and `normal` shows a mode.
        bounds[:, shown] = np.minimum(lower, corrected), np.maximum(upper, corrected), improving
        figures |= dict(zip(BOUNDS, bounds, strict=True))

    keys = {name: column[name] for name in ("fit_key", "result_key")} | {"quarter": results.quarter}
    keys["deciding_metric"] = np.zeros(len(is_finite), dtype=np.int64)
    if results.deciding is not None and fit.relation is not None:
        keys["deciding_metric"] = results.deciding.metric
        relation = np.where(results.deciding.metric != 0, fit.relation, np.nan)
        figures |= dict(zip(RELATION, relation, strict=True))
    # A metric has one shape, which is that of its targets if it has enough.
    figures |= {n: np.where(column["has_own_prior"], np.nan, figures[n]) for n in SHAPE_COLUMNS}
    fits = Cohorts.from_sorted_keys(column["fit_key"])
    is_fitted = fits.per_result(fits.sum(~is_finite) == 0)
    return {name: values[is_fitted] for name, values in (keys | figures).items()}


def _estimate_columns(results: Results, estimates: Estimates) -> Columns:
    shape = estimates.shape
    copies = PARTS // shape.weights.shape[1]  # A lone normal is cut into equal parts.
    parts = np.repeat([shape.weights / copies, shape.means, shape.sds], copies, axis=2)
    per_result = results.cohorts.per_result(np.hstack(list(parts)))
    return {
        "corrected_lift": estimates.corrected_lift,
        "weight": estimates.weight,
        "prior_mean": estimates.prior_mean,
        "prior_sd": estimates.prior_sd,
        **dict(zip(SHAPE_COLUMNS, per_result.T, strict=True)),
    }


def _ledger_columns(posterior: Posterior) -> Columns:
    return {
        "posterior_mean": posterior.mean,
        "own_variance": posterior.own_variance,
        "own_third_moment": posterior.own_third_moment,
        "relation_loading": np.zeros(len(posterior.mean)),
        **{f"{name}_loading": loading for name, loading in posterior.loadings.items()},
    }
