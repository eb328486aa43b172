"""Scores the package on real experiments, against visitors that it has not seen."""

from pathlib import Path

import pandas as pd

from cumulative_impact import correct
from validation import datasets
from validation.builds import build
from validation.rivals import rival_lifts
from validation.simulated import METHODS
from validation.simulation import FIRST_DAY
from validation.targets import Target

KEYS = ["metric", "experiment_id", "variant"]
GIVEN = [*KEYS, "lift_type", "lift", "standard_error", "shipped", "end_date"]
CORRECTIONS = {"cumulative_impact__experiments": f"{', '.join(KEYS)}, corrected_lift as auto"}
TOTALS = {
    "cumulative_impact__summary": "metric, time_frame, scope, experiments_eligible, "
    "experiments_excluded, experiments_shipped, naive_impact, cumulative_impact, impact_lower, "
    "impact_upper"
}


def correct_all(folder: Path, splits: int, seed: int) -> pd.DataFrame:
    """Every result by every method."""
    sources = {
        "upworthy": datasets.upworthy_splits(folder, splits, seed),
        "asos": datasets.asos_early(folder).assign(end_date=FIRST_DAY),
    }
    rows = pd.concat(sources, names=["source", None]).reset_index("source").reset_index(drop=True)
    rows = rows.astype(dict.fromkeys(KEYS, str)).assign(lift_type="relative")
    # Ids of its own keep each metric from being corrected in the light of another.
    rows["test_id"], rows["experiment_id"] = (
        rows["experiment_id"],
        rows["metric"] + rows["experiment_id"],
    )
    (corrected,) = build(rows[GIVEN], CORRECTIONS)
    rows = rows.merge(corrected, how="left", validate="one_to_one")
    if rows["auto"].isna().any():
        raise RuntimeError("Some results got no correction.")
    asos = rows[rows["source"] == "asos"]
    given = asos[GIVEN].assign(experiment_id=asos["test_id"], is_target=asos["metric"] == "ASOS 1")
    (decided,) = build(given, CORRECTIONS)
    rows["by_metric_1"] = given.merge(decided, how="left").set_axis(asos.index)["auto"]
    return rows.join(rival_lifts(rows))


def upworthy_sums(rows: pd.DataFrame) -> pd.DataFrame:
    """Each programme's claimed and replicated lifts, summed over its shipped arms."""
    shipped = rows[(rows["source"] == "upworthy") & rows["shipped"]]
    return shipped.groupby("metric")[[*METHODS, "truth"]].sum()


def score_upworthy(sums: pd.DataFrame) -> pd.DataFrame:
    claims, truth = sums[METHODS], sums["truth"]
    return pd.DataFrame(
        {
            "claimed_over_replicated": claims.sum() / truth.sum(),
            "error": (claims.sub(truth, axis=0) ** 2).mean() ** 0.5 / truth.mean(),
        }
    )


def score_asos(rows: pd.DataFrame) -> pd.DataFrame:
    """The error, in points, with which early lifts predict late ones."""
    asos = rows[rows["source"] == "asos"]
    squares = asos[[*METHODS, "by_metric_1"]].sub(asos["truth"], axis=0) ** 2
    by_metric = squares.groupby(asos["metric"]).mean()
    by_metric.loc["all"] = squares.mean()
    return 100 * by_metric**0.5


def score_studies(folder: Path) -> "pd.Series[float]":
    """The largest gap between a `normal` bound and bayesmeta's, in posterior sds."""
    studies = correct(datasets.reference_studies(folder), model="normal")
    lower = studies["corrected_lower"] - studies["posterior_q025"]
    upper = studies["corrected_upper"] - studies["posterior_q975"]
    gaps = pd.concat([lower, upper], axis=1).abs().max(axis=1) / studies["posterior_sd"]
    return pd.Series(gaps.groupby(studies["metric"]).max(), dtype=float)


def plain_runs(folder: Path) -> pd.DataFrame:
    """Whole default builds, tests included, of both data sets as a user would load them."""
    rows = pd.concat([datasets.asos_whole(folder), datasets.upworthy_whole(folder)])
    totals = {}
    for model in ("normal", "auto"):
        (summary,) = build(rows, TOTALS, whole=True, model=model)
        all_time = summary.query("time_frame == 'all_time' and scope == 'local'")
        totals[model] = all_time.drop(columns=["time_frame", "scope"]).set_index("metric")
    return pd.concat(totals, names=["model"]).swaplevel().sort_index()


def targets(upworthy: pd.DataFrame, asos: pd.DataFrame) -> list[Target]:
    default = upworthy.loc[["auto"]]
    return [
        Target("Upworthy: claimed over replicated", default["claimed_over_replicated"], 0.9, 1.1),
        Target("Upworthy: error", default["error"], high=0.29),
        Target("ASOS: error over `normal`'s", asos["auto"] / asos["normal"], high=1.03),
    ]
