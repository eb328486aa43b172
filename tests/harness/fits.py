"""Calls the statistics on plain tables, with no database."""

import numpy as np
import pandas as pd
import pyarrow as pa

from cumulative_impact.fitting.results import job
from cumulative_impact.stats.results import NormalOptions
from validation.scenarios import SCENARIOS
from validation.simulation import simulate

SHARED_WITHIN = {"quarter_loading": "quarter", "group_1_loading": "category"}
SHARED_BY_ALL = ["fit_loading", "trend_loading", "planned_mde_loading"]


def cohort(lift, standard_error, **columns):
    return pd.DataFrame({"lift": lift, "standard_error": standard_error, **columns})


def programmes(scenario, experiments, count=1, seed=0):
    return simulate(SCENARIOS[scenario], experiments, count, seed)


def fit(rows, model="auto", *, relative=True, direction=1, level=0.95, **priors):
    """What the Python model gives for each row, with its category. Each `programme` is a fit."""

    def column(name, default):
        return np.broadcast_to(rows.get(name, default), len(rows)).copy()

    given = pa.table(
        {
            "fit_key": column("programme", 0),
            "result_key": np.arange(len(rows)),
            "experiment_key": column("experiment_id", np.arange(len(rows))),
            "end_date": column("end_date", np.datetime64("2026-01-01")).astype("datetime64[D]"),
            "group_1_key": pd.factorize(column("category", 0))[0],
            "lift": rows["lift"].to_numpy(float),
            "standard_error": rows["standard_error"].to_numpy(float),
            "control_share": column("control_share", np.nan),
            "planned_mde": column("planned_mde", np.nan),
            "shipped": column("shipped", True),
            "has_own_prior": column("has_own_prior", False),
            "is_all_time": column("is_all_time", True),
            "higher_is_better": np.full(len(rows), direction > 0),
            "is_relative": np.full(len(rows), relative),
        }
    )
    options = NormalOptions(**{"mu_prior_sd": 1.0, "tau_prior_scale": 0.25, **priors})
    fitted = job(given.column_names, model, level, options).run(given).to_pandas()
    fitted = fitted.set_index("result_key").reindex(range(len(rows))).set_axis(rows.index)
    return fitted.drop(columns="fit_key").assign(category=column("category", 0))


def covariance(figures):
    """Of these results' effects, if one fit corrected them all."""
    matrix = np.diag(figures["own_variance"])
    for name in [*SHARED_BY_ALL, *SHARED_WITHIN]:
        loading = figures[name].fillna(0)
        level = figures[SHARED_WITHIN[name]].to_numpy() if name in SHARED_WITHIN else np.zeros(1)
        matrix = matrix + np.outer(loading, loading) * (level[:, None] == level)
    return matrix


def total_sd(figures):
    return np.sqrt(covariance(figures).sum())
