"""Calls the statistics on plain tables, with no database."""

import numpy as np
import pandas as pd

from cumulative_impact.stats.cohorts import Cohorts
from cumulative_impact.stats.models import Models
from cumulative_impact.stats.results import Options, Results
from validation.scenarios import SCENARIOS, simulate


def cohort(lift, standard_error, **columns):
    return pd.DataFrame({"lift": lift, "standard_error": standard_error, **columns})


def programmes(scenario, experiments, count=1, seed=0):
    return simulate(SCENARIOS[scenario], experiments, count, seed)


def fit(rows, model="auto", *, relative=True, direction=1.0, **options):
    """The results' figures, and the fit. Each `programme` is a cohort."""

    def column(name, default):
        return np.broadcast_to(rows.get(name, default), len(rows)).copy()

    cohorts = Cohorts.from_sorted_keys(column("programme", 0))
    results = Results(
        cohorts=cohorts,
        lift=rows["lift"].to_numpy(float),
        standard_error=rows["standard_error"].to_numpy(float),
        experiment=column("experiment_id", np.arange(len(rows))),
        shipped=column("shipped", True),
        control_share=column("control_share", np.nan),
        planned_mde=column("planned_mde", np.nan),
        is_relative=np.full(len(cohorts), relative),
        direction=np.full(len(cohorts), direction),
    )
    with np.errstate(all="ignore"):
        fitted = Models(results, Options(model, **options)).fit()
    estimates = fitted.estimates
    figures = {"corrected_lift": estimates.corrected_lift, "weight": estimates.weight}
    return pd.DataFrame(figures | vars(fitted.uncertainty), index=rows.index), fitted


def total_sd(figures):
    """Of the sum of these results' effects, if one fit corrected them all."""
    shared = figures[["loading_1", "loading_2"]].sum() ** 2
    return np.sqrt(figures["own_variance"].sum() + shared.sum())
