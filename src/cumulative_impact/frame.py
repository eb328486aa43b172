"""The same correction that dbt runs, for a pandas DataFrame."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from cumulative_impact.fitting.table import fit_table
from cumulative_impact.stats.models import MODELS
from cumulative_impact.stats.results import Options

if TYPE_CHECKING:
    import pandas as pd

MIN_EXPERIMENTS = 5
COHORT_COLUMNS = ("metric", "lift_type")
ADDED_PER_RESULT = (
    "corrected_lift",
    "weight",
    "corrected_lower",
    "corrected_upper",
    "probability_of_improvement",
)
ADDED_PER_COHORT = ("model", "effect_mean", "effect_sd")


def correct(
    results: "pd.DataFrame",
    *,
    by: str | Sequence[str] = (),
    model: str = Options.model,
    credible_level: float = Options.credible_level,
    mu_prior_sd: float = Options.mu_prior_sd,
    tau_prior_scale: float = Options.tau_prior_scale,
) -> "pd.DataFrame":
    """Return a copy of `results` with each lift corrected.

    `results` needs `lift` and `standard_error`. It may have `metric`, `lift_type`,
    `experiment_id`, `shipped` and `higher_is_better`. Each metric and lift type is fitted alone,
    and `by` names further columns to fit within. A cohort of under five experiments gets nulls.
    """
    options = Options(model, credible_level, mu_prior_sd, tau_prior_scale)
    _check_options(options)
    within = [name for name in COHORT_COLUMNS if name in results]
    within += [name for name in ([by] if isinstance(by, str) else by) if name not in within]
    members = _members(results, within)

    sizes = members.group_by("cohort_key").aggregate([("experiment_key", "count_distinct")])
    is_large = sizes["experiment_key_count_distinct"].to_numpy() >= MIN_EXPERIMENTS
    large_cohorts = sizes["cohort_key"].to_numpy()[is_large]
    members_to_fit = members.filter(np.isin(members["cohort_key"].to_numpy(), large_cohorts))
    fitted = fit_table(members_to_fit, options, pa.cpu_count())

    rows = fitted.select(["result_key", *ADDED_PER_RESULT]).to_pandas()
    rows = rows.set_index("result_key").reindex(range(len(results)))
    firsts = fitted.filter(fitted["cohort_figures"].is_valid())
    figures = pa.Table.from_struct_array(firsts["cohort_figures"].combine_chunks().flatten())
    cohorts = figures.select(ADDED_PER_COHORT).to_pandas().set_axis(firsts["cohort_key"].to_numpy())
    cohorts = cohorts.reindex(members["cohort_key"].to_numpy())
    corrected: pd.DataFrame = results.assign(
        **{name: rows[name].to_numpy() for name in ADDED_PER_RESULT},
        **{name: cohorts[name].to_numpy() for name in ADDED_PER_COHORT},
    )
    return corrected


def _check_options(options: Options) -> None:
    if options.model not in MODELS:
        raise ValueError(f"`model` is {options.model!r}. Use one of: {', '.join(MODELS)}.")
    if not 0 < options.credible_level < 1:
        raise ValueError("`credible_level` must lie between 0 and 1, such as 0.95.")
    if not (options.mu_prior_sd > 0 and options.tau_prior_scale > 0):
        raise ValueError("`mu_prior_sd` and `tau_prior_scale` must be above 0.")


def _members(results: "pd.DataFrame", within: list[str]) -> pa.Table:
    missing = [name for name in ("lift", "standard_error", *within) if name not in results]
    if missing:
        raise ValueError(f"The results have no column {missing[0]!r}. They have: {list(results)}.")
    count = len(results)

    def codes(names: list[str]) -> NDArray[np.int64]:
        return np.asarray(results.groupby(names, dropna=False).ngroup(), dtype=np.int64)

    def optional(name: str, default: Any) -> NDArray[Any]:
        if name not in results:
            return np.full(count, default)
        values = results[name].astype(object).where(results[name].notna(), default)
        allowed: list[object] = ["relative", "absolute"] if name == "lift_type" else [True, False]
        _require(results, values.isin(allowed).to_numpy(), f"`{name}` must be one of {allowed}")
        return values.to_numpy(dtype=type(default))

    lift = results["lift"].to_numpy(dtype=float, na_value=np.nan)
    error = results["standard_error"].to_numpy(dtype=float, na_value=np.nan)
    is_relative = optional("lift_type", "relative") == "relative"
    _require(results, np.isfinite(lift), "`lift` must be a finite number")
    _require(results, np.isfinite(error) & (error > 0), "`standard_error` must be above 0")
    _require(
        results,
        ~is_relative | (lift > -1),
        "A relative `lift` is a fraction above -1 (for differences, set `lift_type` to 'absolute')",
    )
    has_ids = "experiment_id" in results
    return pa.table(
        {
            "cohort_key": codes(within) if within else np.zeros(count, dtype=np.int64),
            "result_key": np.arange(count),
            "experiment_key": codes(["experiment_id"]) if has_ids else np.arange(count),
            "lift": lift,
            "standard_error": error,
            "shipped": optional("shipped", False),
            "control_share": np.full(count, np.nan),
            "planned_mde": np.full(count, np.nan),
            "is_relative": is_relative,
            "higher_is_better": optional("higher_is_better", True),
            "compare_models": np.zeros(count, dtype=bool),
        }
    )


def _require(results: "pd.DataFrame", holds: NDArray[np.bool_], rule: str) -> None:
    if not holds.all():
        raise ValueError(f"{rule}. Mend or drop these rows: {list(results.index[~holds][:10])}.")
