"""Corrects the launches by the models that were not chosen."""

from functools import partial

import numpy as np
import pyarrow as pa

from cumulative_impact.contract import MODELS
from cumulative_impact.fitting.arrow import Columns, doubles
from cumulative_impact.fitting.inputs import ORDER, results_in
from cumulative_impact.fitting.job import Job
from cumulative_impact.stats import models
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
    return Job(partial(_compare, chosen=chosen, options=options), ORDER, SCHEMA)


def _compare(column: Columns, chosen: str, options: NormalOptions) -> Columns:
    pooled = {name: values[column["is_pooled"]] for name, values in column.items()}
    inputs = {model: pooled if model == "auto" else column for model in MODELS if model != chosen}
    parts = [
        _estimate(model, rows, options) for model, rows in inputs.items() if len(rows["fit_key"])
    ]
    return {name: np.concatenate([part[name] for part in parts]) for name in SCHEMA.names}


def _estimate(model: str, column: Columns, options: NormalOptions) -> Columns:
    results = results_in(column)
    estimates = models.estimate(model, results, options)
    effects, each = estimates.distribution(results.cohorts), results.cohorts.per_result
    is_kept = results.shipped.copy()
    is_kept[results.cohorts.starts] = True
    return {
        "model": np.full(is_kept.sum(), model, dtype=object),
        "fit_key": column["fit_key"][is_kept],
        "result_key": column["result_key"][is_kept],
        "corrected_lift": estimates.corrected_lift[is_kept],
        "effect_mean": each(effects.mean)[is_kept],
        "effect_sd": each(effects.sd)[is_kept],
    }
