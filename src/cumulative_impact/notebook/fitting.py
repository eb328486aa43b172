"""The same correction that dbt runs, without its rules on which rows count."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import narwhals as nw
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from cumulative_impact.contract import DEFAULTS, SETTINGS
from cumulative_impact.fitting import cohorts
from cumulative_impact.fitting.job import Job
from cumulative_impact.fitting.results import BOUNDS, SHAPE_COLUMNS
from cumulative_impact.fitting.results import job as result_job
from cumulative_impact.notebook.frames import Frame, codes, column, fit_input
from cumulative_impact.stats.results import NormalOptions

METRIC_COLUMNS = ("metric", "lift_type")
CORRECTIONS = ("corrected_lift", "weight", *BOUNDS)
ADDED = {name: name for name in CORRECTIONS} | {
    "prior_mean": "effect_mean",
    "prior_sd": "effect_sd",
}


@dataclass(frozen=True)
class Prediction:
    """What to believe of one result. The classical models give no interval or probability."""

    corrected_lift: float
    weight: float
    corrected_lower: float | None
    corrected_upper: float | None
    probability_of_improvement: float | None


@dataclass(frozen=True, repr=False)
class Fitted:
    """A model, fitted to past results."""

    model: str
    _given: Frame
    _within: Sequence[str]
    _groupings: Sequence[str]
    _job: Job
    _rows: pa.Table
    _fits: pa.Table  # A row for each of `_rows`.

    def __repr__(self) -> str:
        return f"Fitted(model={self.model!r}, results={len(self._rows)})"

    @cached_property
    def results(self) -> Any:
        """The results as given, each with its correction."""
        added = self._fits.select(list(ADDED)).rename_columns(list(ADDED.values()))
        model = pc.if_else(pc.is_valid(added["weight"]), self.model, pa.scalar(None, pa.string()))
        frame = nw.from_arrow(
            added.append_column("model", model), backend=self._given.implementation
        )
        return self._given.with_columns(*frame.iter_columns()).to_native()

    @cached_property
    def prior(self) -> Any:
        """The distribution of true effects: a row for each metric and group that was fitted."""
        names = [*self._within, *self._groupings]
        rows = self._rows.append_column("cohort_key", [codes(self._given, names)])
        for name in ("prior_mean", *SHAPE_COLUMNS):
            rows = rows.append_column(name, self._fits[name])
        rows = rows.append_column("variance", pc.power(self._fits["prior_sd"], 2))
        firsts = ["result_key", "is_relative", "higher_is_better", *SHAPE_COLUMNS]
        sums = (
            rows.filter(pc.is_valid(rows["variance"]))
            .group_by("cohort_key")
            .aggregate(
                [
                    *((name, "min") for name in firsts),
                    *((name, "mean") for name in ("prior_mean", "variance")),
                    ("prior_mean", "variance"),
                    ("experiment_key", "count_distinct"),
                ]
            )
            .sort_by("cohort_key")
        )
        described = cohorts.DISTRIBUTIONS.run(
            pa.table(
                {
                    "cohort_key": sums["cohort_key"],
                    **{name: sums[f"{name}_min"] for name in firsts},
                    "is_log": pc.and_(sums["is_relative_min"], self.model == "auto"),
                    "prior_mean": sums["prior_mean_mean"],
                    "prior_mean_variance": sums["prior_mean_variance"],
                    "prior_sd": pc.sqrt(sums["variance_mean"]),
                }
            )
        )
        prior = {name: column(self._given, name).take(sums["result_key_min"]) for name in names}
        prior |= {"experiments": sums["experiment_key_count_distinct"]}
        prior |= {name: described[name] for name in cohorts.DISTRIBUTION_FIGURES}
        return nw.from_arrow(pa.table(prior), backend=self._given.implementation).to_native()

    def predict(
        self, lift: float, standard_error: float, planned_mde: float | None = None, **columns: Any
    ) -> Prediction:
        """What to believe of a test that ended after the others, as a new fit would correct it.

        `columns` say which metric it is of, if there are several, and which groups, if known.
        """
        if unknown := columns.keys() - {*self._within, *self._groupings}:
            raise ValueError(f"The fit does not use {min(unknown)!r}. Give it in `by`.")
        is_peer = np.ones(len(self._rows), dtype=bool)
        for name in columns.keys() & self._within:
            is_peer &= self._is(name, columns[name])
        peers = self._rows.filter(is_peer & pc.is_valid(self._fits["weight"]).to_numpy())
        if not len(peers):
            raise ValueError(f"No fit has five experiments with {columns}.")
        if pc.count_distinct(self._rows["fit_key"].filter(is_peer)).as_py() > 1:
            raise ValueError(f"There are several fits. Say which with {', '.join(self._within)}.")

        latest = peers.sort_by("end_date")[-1:].to_pylist()[0]
        measured = {
            "lift": [lift],
            "standard_error": [standard_error],
            "planned_mde": [planned_mde],
        }
        lift_type = {"lift_type": ["relative" if latest["is_relative"] else "absolute"]}
        checked = fit_input(nw.from_native(pa.table({**measured, **lift_type})), [], [])
        new = latest | checked.select(list(measured)).to_pylist()[0]
        new |= {"result_key": -1, "experiment_key": -1, "shipped": False}
        for number, name in enumerate(self._groupings, start=1):
            alike = self._rows[f"group_{number}_key"].filter(self._is(name, columns.get(name)))
            new[f"group_{number}_key"] = alike[0].as_py() if len(alike) and name in columns else -1
        fits = self._job.run(pa.concat_tables([peers, pa.Table.from_pylist([new], peers.schema)]))
        found = fits.filter(pc.field("result_key") == -1).select(CORRECTIONS).to_pylist()
        if not found:
            raise ValueError("These numbers are too extreme to fit.")
        return Prediction(**found[0])

    def _is(self, name: str, value: Any) -> Any:
        return np.array([it == value for it in column(self._given, name).to_pylist()], dtype=bool)


def fit(
    results: Any,
    *,
    by: str | Sequence[str] = (),
    model: str = DEFAULTS["model"],
    credible_level: float = DEFAULTS["credible_level"],
    mu_prior_sd: float = DEFAULTS["mu_prior_sd"],
    tau_prior_scale: float = DEFAULTS["tau_prior_scale"],
) -> Fitted:
    """Fit a model to a pandas, polars or Arrow table of results.

    It needs `lift` and `standard_error`. It may have `metric`, `lift_type`, `experiment_id`,
    `end_date`, `planned_mde`, `shipped` and `higher_is_better`. Each metric and lift type is
    fitted alone. `by` names columns of groups, which `auto` partly pools and the other models fit
    apart. A fit of under five experiments gives nulls.
    """
    options, given = (
        NormalOptions(mu_prior_sd, tau_prior_scale),
        nw.from_native(results, eager_only=True),
    )
    _check(model=model, credible_level=credible_level, **vars(options))
    within = [name for name in METRIC_COLUMNS if name in given.columns]
    groupings = [name for name in ([by] if isinstance(by, str) else by) if name not in within]
    if model != "auto":
        within, groupings = within + groupings, []
    rows = fit_input(given, within, groupings)

    sizes = rows.group_by("fit_key").aggregate([("experiment_key", "count_distinct")])
    large = sizes.filter(pc.field("experiment_key_count_distinct") >= DEFAULTS["min_experiments"])
    job = result_job(rows.column_names, model, credible_level, options)
    fits = job.run(
        rows.filter(pc.field("fit_key").isin(large["fit_key"].to_pylist() or [-1])), pa.cpu_count()
    )
    fits = fits.take(pc.index_in(rows["result_key"], fits["result_key"].combine_chunks()))
    return Fitted(model, given, within, groupings, job, rows, fits)


def correct(results: Any, **options: Any) -> Any:
    """Return a copy of `results` with each lift corrected. It takes the options of `fit`."""
    return fit(results, **options).results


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
