"""Scores the headline total, and its interval, against the simulated truth."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np
import pandas as pd

from cumulative_impact.stats.cohorts import Bools
from validation.builds import build
from validation.rivals import rival_lifts
from validation.scenarios import SCENARIOS, Scenario, simulate
from validation.targets import Target

ROWS_PER_BUILD = 2_000_000
METHODS = ["raw", "fixed_prior", "one_factor", "normal", "auto"]
MARTS = {
    "summary": "metric, is_headline, scope, cumulative_impact, impact_lower, impact_upper",
    "method_comparison": "metric, is_headline, model, cumulative_impact",
    "effect_distributions": "metric, grouped_by, model",
}


@dataclass(frozen=True)
class Trial:
    scenario: Scenario
    experiments: int
    programmes: int

    @property
    def rows(self) -> int:
        return self.scenario.arms * self.experiments * self.programmes


def simulate_all(trials: Iterable[Trial], seed: int) -> pd.DataFrame:
    """The trials in one table, in which each programme is a `metric`."""
    tables, first = [], 0
    for number, trial in enumerate(trials):
        rows = simulate(trial.scenario, trial.experiments, trial.programmes, seed)
        tables.append(rows.assign(trial=number, metric=first + rows.pop("programme")))
        first += trial.programmes
    return pd.concat(tables, ignore_index=True)


def score(trials: Sequence[Trial], seed: int) -> pd.DataFrame:
    """One row per trial. Errors are in points of log(1 + total), over programmes with a winner."""
    scores = {}
    for batch in _batches(trials):
        for number, totals in _totals(simulate_all(batch, seed)).groupby("trial"):
            trial = batch[int(str(number))]
            scores[trial.scenario.name, trial.experiments] = _score(totals)
    order = [(trial.scenario.name, trial.experiments) for trial in trials]
    return pd.DataFrame(scores).T.loc[order].rename_axis(["scenario", "experiments"])


def targets(scores: pd.DataFrame) -> list[Target]:
    scenarios = [SCENARIOS[name] for name in scores.index.get_level_values("scenario")]
    shape = np.array([scenario.shape for scenario in scenarios])
    size = scores.index.get_level_values("experiments").to_numpy()
    is_real, is_null = shape != "null", shape == "null"

    def mean_gain(of: str) -> "pd.Series[float]":
        return pd.Series([np.exp(np.log(scores["gain"][(shape == of) & (size == 200)]).mean())])

    def covered(is_chosen: Bools) -> "pd.Series[float]":
        return pd.Series(scores["covered"][is_real & is_chosen], dtype=float)

    return [
        Target("Normal effects keep `normal`", scores["kept_normal"][shape == "normal"], 0.95),
        Target("Error over `normal`'s, anywhere", 1 / scores["gain"][is_real], high=1.05),
        Target("Gain on fat, rare_hits and bugs at 200", mean_gain("core"), 2.5),
        Target("Gain on other heavy or precision-linked shapes at 200", mean_gain("heavy"), 2),
        Target("Coverage at 10 experiments", covered(size == 10), 0.88, 0.99),
        Target("Coverage at 40 and 200", covered((size == 40) | (size == 200)), 0.92, 0.98),
        Target("Coverage in large cohorts", covered(size > 200), 0.88),
        Target("No effects: intervals without 0", scores["excludes_zero"][is_null], high=0.05),
    ]


def _batches(trials: Sequence[Trial]) -> Iterator[list[Trial]]:
    """A grouping applies to a whole build, so trials with groups are built apart."""

    def has_groups(trial: Trial) -> bool:
        return bool(trial.scenario.group_scales)

    for _, alike in groupby(sorted(trials, key=has_groups), has_groups):
        batch: list[Trial] = []
        for trial in alike:
            if batch and sum(each.rows for each in [*batch, trial]) > ROWS_PER_BUILD:
                yield batch
                batch = []
            batch.append(trial)
        yield batch


def _totals(rows: pd.DataFrame) -> pd.DataFrame:
    """Each programme's true and claimed totals, as logs."""
    built = build(rows.drop(columns=["truth", "trial"]), MARTS)
    summary, comparison, fits = (
        mart.astype({"metric": int}).set_index("metric") for mart in built.values()
    )
    headline = summary[summary["is_headline"] & (summary["scope"] == "local")]
    normal = comparison[comparison["is_headline"] & (comparison["model"] == "normal")]
    impacts = pd.DataFrame(
        {
            "normal": normal["cumulative_impact"],
            "auto": headline["cumulative_impact"],
            "lower": headline["impact_lower"],
            "upper": headline["impact_upper"],
        }
    )
    lifts = rival_lifts(rows).assign(truth=rows["truth"]).mul(rows["shipped"], axis=0)
    by_programme = rows.groupby("metric")
    totals = (
        lifts.apply(np.log1p).groupby(rows["metric"]).sum().join(impacts.apply(np.log1p))
    ).assign(
        trial=by_programme["trial"].first(),
        has_winner=by_programme["shipped"].any(),
        kept_normal=fits["model"][fits["grouped_by"] == "overall"] == "normal",
    )
    if totals.isna().any(axis=None):
        raise RuntimeError(f"Some programmes got no total:\n{totals[totals.isna().any(axis=1)]}")
    return totals


def _score(totals: pd.DataFrame) -> dict[str, float]:
    won = totals[totals["has_winner"]]
    errors = {name: 100 * ((won[name] - won["truth"]) ** 2).mean() ** 0.5 for name in METHODS}
    return {
        **errors,
        "gain": errors["normal"] / errors["auto"],
        "covered": won["truth"].between(won["lower"], won["upper"]).mean(),
        "kept_normal": totals["kept_normal"].mean(),
        "claim_over_raw": won["auto"].sum() / won["raw"].sum(),
        "excludes_zero": ((totals["lower"] > 0) | (totals["upper"] < 0)).mean(),
    }
