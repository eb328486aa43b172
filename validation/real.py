"""Scores the package on real experiments, against visitors that it has not seen."""

from pathlib import Path

import pandas as pd

from validation import datasets
from validation.builds import build
from validation.rivals import rival_lifts
from validation.simulated import METHODS
from validation.targets import Target

KEYS = ["metric", "experiment_id", "variant"]
GIVEN = [*KEYS, "lift_type", "lift", "standard_error", "shipped"]
CORRECTIONS = {
    "experiments": f"{', '.join(KEYS)}, corrected_lift, corrected_lower, corrected_upper"
}
TOTALS = {
    "summary": "metric, time_frame, scope, experiments_eligible, experiments_excluded, "
    "experiments_shipped, naive_impact, cumulative_impact, impact_lower, impact_upper",
    "effect_distributions": "metric, time_frame, model as model_used",
}


def correct_all(folder: Path, splits: int, seed: int) -> pd.DataFrame:
    """Every result by every method. The bounds are the `normal` model's."""
    sources = {
        "upworthy": datasets.upworthy_splits(folder, splits, seed),
        "asos": datasets.asos_early(folder),
        "studies": datasets.reference_studies(folder),
    }
    rows = pd.concat(sources, names=["source", None]).reset_index("source").reset_index(drop=True)
    rows = rows.astype(dict.fromkeys(KEYS, str))
    for model in ("auto", "normal"):
        corrected = build(rows[GIVEN], CORRECTIONS, model=model)["experiments"]
        corrected = rows[KEYS].merge(corrected, how="left", validate="one_to_one")
        if corrected["corrected_lift"].isna().any():
            raise RuntimeError(f"`{model}` left some results without a correction.")
        rows[model] = corrected["corrected_lift"]
    return rows.join(rival_lifts(rows)).join(corrected[["corrected_lower", "corrected_upper"]])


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
    squares = asos[METHODS].sub(asos["truth"], axis=0) ** 2
    by_metric = squares.groupby(asos["metric"]).mean()
    by_metric.loc["all"] = squares.mean()
    return 100 * by_metric**0.5


def score_studies(rows: pd.DataFrame) -> "pd.Series[float]":
    """The largest gap between a bound and bayesmeta's, in posterior standard deviations."""
    studies = rows[rows["source"] == "studies"]
    lower = studies["corrected_lower"] - studies["posterior_q025"]
    upper = studies["corrected_upper"] - studies["posterior_q975"]
    gaps = pd.concat([lower, upper], axis=1).abs().max(axis=1) / studies["posterior_sd"]
    return gaps.groupby(studies["metric"]).max()


def plain_runs(folder: Path) -> pd.DataFrame:
    """Whole default builds, tests included, of both data sets as a user would load them."""
    rows = pd.concat([datasets.asos_whole(folder), datasets.upworthy_whole(folder)])
    totals = {}
    for model in ("normal", "auto"):
        summary, fits = build(rows, TOTALS, whole=True, model=model).values()
        all_time = summary.merge(fits).query("time_frame == 'all_time' and scope == 'local'")
        totals[model] = all_time.drop(columns=["time_frame", "scope"]).set_index("metric")
    return pd.concat(totals, names=["model"]).swaplevel().sort_index()


def targets(
    upworthy: pd.DataFrame, asos: pd.DataFrame, studies: "pd.Series[float]"
) -> list[Target]:
    claim, error = upworthy["claimed_over_replicated"], upworthy["error"]
    gains = error[["raw", "fixed_prior", "normal"]] / error["auto"]
    return [
        Target("Upworthy: claimed over replicated", claim[["auto"]], 0.9, 1.1),
        Target("Upworthy: gain on raw, a fixed prior and `normal`", gains, 3),
        Target("ASOS: error over `normal`'s", asos["auto"] / asos["normal"], high=1.03),
        Target("`normal` bounds: distance from bayesmeta's", studies, high=0.15),
    ]
