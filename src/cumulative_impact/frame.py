"""The same correction that dbt runs, for a pandas DataFrame."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from cumulative_impact.contract import DEFAULTS, SETTINGS
from cumulative_impact.fitting.results import BOUNDS, job
from cumulative_impact.stats.results import NormalOptions

if TYPE_CHECKING:
    import pandas as pd

METRIC_COLUMNS = ("metric", "lift_type")
ADDED = {name: name for name in ("corrected_lift", "weight", *BOUNDS)}
ADDED |= {"prior_mean": "effect_mean", "prior_sd": "effect_sd"}


def correct(
    results: "pd.DataFrame",
    *,
    by: str | Sequence[str] = (),
    model: str = DEFAULTS["model"],
    credible_level: float = DEFAULTS["credible_level"],
    mu_prior_sd: float = DEFAULTS["mu_prior_sd"],
    tau_prior_scale: float = DEFAULTS["tau_prior_scale"],
) -> "pd.DataFrame":
    """Return a copy of `results` with each lift corrected.

    `results` needs `lift` and `standard_error`. It may have `metric`, `lift_type`,
    `experiment_id`, `end_date`, `planned_mde`, `shipped` and `higher_is_better`. Each metric and
    lift type is fitted alone. `by` names columns of groups, which `auto` partly pools and the
    other models fit apart. A fit of under five experiments gives nulls.
    """
    options = NormalOptions(mu_prior_sd, tau_prior_scale)
    _check(model=model, credible_level=credible_level, **vars(options))
    within = [name for name in METRIC_COLUMNS if name in results]
    groupings = [name for name in ([by] if isinstance(by, str) else by) if name not in within]
    if model != "auto":
        within, groupings = within + groupings, []
    rows = _fit_input(results, within, groupings)

    sizes = rows.group_by("fit_key").aggregate([("experiment_key", "count_distinct")])
    is_large = sizes["experiment_key_count_distinct"].to_numpy() >= DEFAULTS["min_experiments"]
    rows = rows.filter(np.isin(rows["fit_key"].to_numpy(), sizes["fit_key"].to_numpy()[is_large]))
    fitted = job(rows.column_names, model, credible_level, options).run(rows, pa.cpu_count())

    figures = fitted.select(["result_key", *ADDED]).to_pandas().rename(columns=ADDED)
    figures = figures.assign(model=model).set_index("result_key").reindex(range(len(results)))
    corrected: pd.DataFrame = results.assign(**{name: figures[name].to_numpy() for name in figures})
    return corrected


def _check(**settings: Any) -> None:
    for name, value in settings.items():
        rule = SETTINGS[name]
        if "one_of" in rule and value not in rule["one_of"]:
            raise ValueError(f"`{name}` is {value!r}. Use one of: {', '.join(rule['one_of'])}.")
        if "between" in rule and not rule["between"][0] < value < rule["between"][1]:
            low, high = rule["between"]
            raise ValueError(
                f"`{name}` must lie above {low:g} and below {high:g}, such as {rule['default']}."
            )


def _fit_input(results: "pd.DataFrame", within: list[str], groupings: list[str]) -> pa.Table:
    needed = ("lift", "standard_error", *within, *groupings)
    missing = [name for name in needed if name not in results]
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
    planned_mde = results.reindex(columns=["planned_mde"]).to_numpy(float, na_value=np.nan)[:, 0]
    has_ids = "experiment_id" in results
    return pa.table(
        {
            "fit_key": codes(within) if within else np.zeros(count, dtype=np.int64),
            "result_key": np.arange(count),
            "experiment_key": codes(["experiment_id"]) if has_ids else np.arange(count),
            "lift": lift,
            "standard_error": error,
            "shipped": optional("shipped", False),
            "control_share": np.full(count, np.nan),
            "planned_mde": np.abs(np.where(planned_mde == 0, np.nan, planned_mde)),
            "end_date": _days(results),
            **{f"group_{n + 1}_key": codes([name]) for n, name in enumerate(groupings)},
            "is_relative": is_relative,
            "higher_is_better": optional("higher_is_better", True),
            "has_own_prior": np.zeros(count, dtype=bool),
            "declined": np.zeros(count, dtype=bool),
            "is_all_time": np.ones(count, dtype=bool),
        }
    )


def _days(results: "pd.DataFrame") -> NDArray[np.datetime64]:
    import pandas as pd

    if "end_date" not in results:
        return np.zeros(len(results), dtype="datetime64[D]")
    # The day is taken as written, whatever the time and zone after it.
    days = pd.to_datetime(
        results["end_date"].astype(str).str[:10], format="%Y-%m-%d", errors="coerce"
    )
    _require(results, days.notna().to_numpy(), "`end_date` must be a date, or text like 2026-12-31")
    return days.to_numpy("datetime64[D]")


def _require(results: "pd.DataFrame", holds: NDArray[np.bool_], rule: str) -> None:
    if not holds.all():
        raise ValueError(f"{rule}. Mend or drop these rows: {list(results.index[~holds][:10])}.")
