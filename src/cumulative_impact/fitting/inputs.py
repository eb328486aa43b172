"""The columns that SQL gives a fit, as the statistics take them."""

import re
from collections.abc import Iterable
from dataclasses import fields

import numpy as np

from cumulative_impact.fitting.arrow import Columns
from cumulative_impact.stats.cohorts import Cohorts
from cumulative_impact.stats.results import Deciding, Results

ORDER = ("fit_key", "has_own_prior", "experiment_key", "result_key")


def results_in(column: Columns) -> Results:
    cohorts = Cohorts.from_sorted_keys(2 * column["fit_key"] + column["has_own_prior"])
    return Results(
        cohorts=cohorts,
        lift=column["lift"],
        standard_error=column["standard_error"],
        experiment=column["experiment_key"],
        shipped=column["shipped"],
        control_share=column["control_share"],
        planned_mde=column["planned_mde"],
        day=column["end_date"].astype("datetime64[D]").astype(np.int64),
        quarter=column["end_date"].astype("datetime64[M]").astype(np.int64) // 3,
        groups=[column[name] for name in group_keys(column)],
        is_relative=column["is_relative"][cohorts.starts],
        direction=np.where(column["higher_is_better"][cohorts.starts], 1.0, -1.0),
        deciding=_deciding_in(column),
    )


def group_keys(columns: Iterable[str]) -> list[str]:
    return [name for name in columns if re.fullmatch(r"group_\d+_key", name)]


def _deciding_in(column: Columns) -> Deciding | None:
    if "deciding_effect" not in column or np.isnan(column["deciding_effect"]).all():
        return None
    is_linked = ~np.isnan(column["deciding_effect"])
    names = [field.name for field in fields(Deciding)]
    return Deciding(*(np.where(is_linked, column[f"deciding_{n}"], n == "error") for n in names))
