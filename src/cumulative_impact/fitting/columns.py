"""The columns of the fit's output, and the statistics that fill them."""

from dataclasses import fields
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from cumulative_impact.stats.cohorts import Bools
from cumulative_impact.stats.estimates import Evidence, Fit, Uncertainty
from cumulative_impact.stats.health import Health, examine
from cumulative_impact.stats.models import MODELS, Models
from cumulative_impact.stats.planning import Planning, plan
from cumulative_impact.stats.results import Results
from cumulative_impact.stats.unshipped import Unshipped, weigh_unshipped

Columns = dict[str, NDArray[Any]]

QUANTILES = {f"effect_p{level:02}": level / 100 for level in (5, 25, 50, 75, 95)}
COHORT_STATISTICS = (Evidence, Planning, Unshipped, Health)


def _doubles(*names: str) -> list[tuple[str, pa.DataType]]:
    return [(name, pa.float64()) for name in names]


COHORT_SCHEMA = pa.schema(
    [
        ("model", pa.string()),
        *_doubles("effect_mean", "effect_sd", *QUANTILES, "share_improving", "typical_error"),
        ("curve_effects", pa.list_(pa.float64())),
        ("curve_densities", pa.list_(pa.float64())),
        *_doubles(*(field.name for kind in COHORT_STATISTICS for field in fields(kind))),
        *_doubles(*(f"{model}_effect_{what}" for model in MODELS for what in ("mean", "sd"))),
    ]
)

# A dbt model is one table, so a cohort's figures ride on its first result. They are a list of one
# struct, because a null list is the cheapest way to say nothing on millions of other rows.
SCHEMA = pa.schema(
    [
        ("cohort_key", pa.int64()),
        ("result_key", pa.int64()),
        ("raw_rank", pa.int64()),
        ("corrected_rank", pa.int64()),
        *_doubles("corrected_lift", "weight"),
        *_doubles(*(field.name for field in fields(Uncertainty))),
        *_doubles(*(f"{model}_lift" for model in MODELS)),
        ("cohort_figures", pa.list_(pa.struct(COHORT_SCHEMA))),
    ]
)


def is_fitted(results: Results, fit: Fit) -> Bools:
    """Whether all of a cohort's essential numbers are finite."""
    uncertainty = vars(fit.uncertainty).values() if fit.uncertainty else ()
    total = results.cohorts.sum(sum(uncertainty, fit.estimates.corrected_lift))
    return np.isfinite(total + fit.estimates.distribution.sd)


def result_columns(results: Results, fit: Fit) -> Columns:
    cohorts, corrected = results.cohorts, fit.estimates.corrected_lift
    direction = cohorts.per_result(results.direction)
    return {
        "corrected_lift": corrected,
        "weight": fit.estimates.weight,
        "raw_rank": cohorts.rank(direction * results.lift),
        "corrected_rank": cohorts.rank(direction * corrected),
        **(vars(fit.uncertainty) if fit.uncertainty else {}),
    }


def cohort_columns(results: Results, fit: Fit) -> Columns:
    distribution, cohorts = fit.estimates.distribution, results.cohorts
    quantiles = distribution.quantiles(np.array(list(QUANTILES.values())))
    effects, densities = distribution.curve()
    return {
        "model": fit.model,
        "effect_mean": distribution.mean,
        "effect_sd": distribution.sd,
        **dict(zip(QUANTILES, quantiles.T, strict=True)),
        "share_improving": distribution.share_beyond(np.zeros(len(cohorts)), results.direction),
        "typical_error": results.typical_error,
        "curve_effects": effects,
        "curve_densities": densities,
        **vars(fit.evidence),
    }


def decision_columns(results: Results, fit: Fit, declined: Bools) -> Columns:
    planned_mde = results.cohorts.median(results.planned_mde)
    distribution = fit.estimates.distribution
    return {
        **vars(plan(distribution, results.typical_error, results.direction, planned_mde)),
        **vars(weigh_unshipped(results, fit.estimates.corrected_lift, declined)),
        **vars(examine(results, fit.estimates)),
    }


def comparison_columns(models: Models) -> tuple[Columns, Columns]:
    """Every model's estimates: of the shipped results, and of the cohorts."""
    per_result, per_cohort = {}, {}
    for model in MODELS:
        estimates = models.estimates(model)
        shipped_lift = np.where(models.results.shipped, estimates.corrected_lift, np.nan)
        per_result[f"{model}_lift"] = shipped_lift
        per_cohort[f"{model}_effect_mean"] = estimates.distribution.mean
        per_cohort[f"{model}_effect_sd"] = estimates.distribution.sd
    return per_result, per_cohort
