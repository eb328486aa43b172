"""Corrects the launches by the models that were not chosen."""

from functools import partial

import numpy as np
import pyarrow as pa

from cumulative_impact.contract import MODELS
from cumulative_impact.fitting.arrow import Columns, doubles
from cumulative_impact.fitting.inputs import ORDER, results_in
from cumulative_impact.fitting.job import Job
from cumulative_impact.stats import models
from cumulative_impact.stats.auto import model as auto
from cumulative_impact.stats.cohorts import Cohorts
from cumulative_impact.stats.estimates import Estimates
from cumulative_impact.stats.results import NormalOptions

SCHEMA = pa.schema(
    [
        ("model", pa.string()),
        ("fit_key", pa.int64()),
        ("result_key", pa.int64()),
        *doubles(["corrected_lift", "effect_mean", "effect_sd"]),
    ]
)


def job(chosen: str, options: NormalOptions) -> Job:
    """One row per model, fit and result: for each launch, and for each fit's first result."""
    order = ("fit_key", "result_key") if chosen == "auto" else ORDER
    return Job(partial(_compare, chosen=chosen, options=options), order, SCHEMA)


def _compare(column: Columns, chosen: str, options: NormalOptions) -> Columns:
    measured = Cohorts.from_sorted_keys(column["fit_key"]), column["lift"], column["standard_error"]
    parts = [
        _rows(model, column, measured[0], models.estimate(model, *measured, options))
        for model in MODELS
        if model not in (chosen, "auto")
    ]
    if chosen != "auto" and column["is_pooled"].any():
        pooled = {name: values[column["is_pooled"]] for name, values in column.items()}
        results = results_in(pooled)
        parts.append(_rows("auto", pooled, results.cohorts, auto.fit(results).estimates))
    return {name: np.concatenate([part[name] for part in parts]) for name in SCHEMA.names}


def _rows(model: str, column: Columns, cohorts: Cohorts, estimates: Estimates) -> Columns:
    is_kept = column["shipped"].copy()
    is_kept[cohorts.starts] = True
    effects, kept = estimates.distribution(cohorts), np.flatnonzero(is_kept)
    return {
        "model": np.full(len(kept), model, dtype=object),
        "fit_key": column["fit_key"][kept],
        "result_key": column["result_key"][kept],
        "corrected_lift": estimates.corrected_lift[kept],
        "effect_mean": effects.mean[cohorts.owner[kept]],
        "effect_sd": effects.sd[cohorts.owner[kept]],
    }
