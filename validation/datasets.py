"""Turns the public data into results. docs/accuracy.md says where it lives."""

from pathlib import Path

import numpy as np
import pandas as pd

from cumulative_impact.contract import WINNING_Z
from validation.simulation import FIRST_DAY, compare_rates

FILES = ("upworthy_arms.csv", "asos_early_late.csv", "asos_final.csv")
STUDIES = "reference_studies.csv"
MIN_IMPRESSIONS = 500
TESTS_PER_PROGRAMME = 200
MIN_SRM_P = 0.001


def upworthy_splits(folder: Path, splits: int, seed: int) -> pd.DataFrame:
    """Lifts from half of each arm's visitors, and as `truth` the lifts among the other half."""
    arms = pd.read_csv(folder / "upworthy_arms.csv", dtype={"test_id": str})
    arms = arms[~arms["randomization_risk"] & (arms["impressions"] > MIN_IMPRESSIONS)]
    rng, tables = np.random.default_rng(seed), []
    for split in range(splits):
        seen = arms["impressions"] // 2
        clicks = rng.hypergeometric(arms["clicks"], arms["impressions"] - arms["clicks"], seen)
        halves = arms.assign(
            n=seen,
            events=clicks,
            later_n=arms["impressions"] - seen,
            later_events=arms["clicks"] - clicks,
        )
        pairs = _against_control(halves[halves["events"] > 0])
        later_rate = pairs["later_events"] / pairs["later_n"]
        programme = pd.factorize(pairs["test_id"])[0] // TESTS_PER_PROGRAMME
        results = _compared(pairs).assign(
            metric=[f"upworthy {split} {number}" for number in programme],
            end_date=pd.to_datetime(pairs["test_date"]),
            truth=later_rate * (pairs["later_n_c"] + 1) / (pairs["later_events_c"] + 1) - 1,
        )
        tables.append(results[programme < pairs["test_id"].nunique() // TESTS_PER_PROGRAMME])
    return pd.concat(tables, ignore_index=True)


def upworthy_whole(folder: Path) -> pd.DataFrame:
    """Every test as arm statistics. A sample ratio mismatch is a failed diagnostic."""
    arms = pd.read_csv(folder / "upworthy_arms.csv", dtype={"test_id": str})
    pairs = _against_control(arms.assign(n=arms["impressions"], events=arms["clicks"]))
    results = _compared(pairs).drop(columns=["lift", "standard_error"])
    for side, suffix in (("control", "_c"), ("variant", "")):
        rate = pairs["events" + suffix] / pairs["n" + suffix]
        results[f"{side}_n"] = pairs["n" + suffix]
        results[f"{side}_mean"], results[f"{side}_variance"] = rate, rate * (1 - rate)
    return results.assign(
        metric="Upworthy clicks",
        end_date=pd.to_datetime(pairs["test_date"]),
        diagnostic_status=np.where(pairs["srm_p"] < MIN_SRM_P, "fail", "pass"),
    )


def asos_early(folder: Path) -> pd.DataFrame:
    """Lifts at half of the information, and as `truth` the lifts in the remainder."""
    rows = _asos(folder / "asos_early_late.csv").dropna(subset=["early_se", "late_lift"])
    names = {"early_lift": "lift", "early_se": "standard_error", "late_lift": "truth"}
    kept = ["metric", "experiment_id", "variant", *names]
    rows = rows[kept].rename(columns=names)
    return rows.assign(shipped=_ships_by_first_metric(rows, rows["lift"] / rows["standard_error"]))


def asos_whole(folder: Path) -> pd.DataFrame:
    """Arm statistics. One experiment ends each week, and ships by its first metric."""
    rows = _asos(folder / "asos_final.csv")
    keys = ["experiment_id", "variant"]
    names = {
        f"{theirs}_{letter}": f"{side}_{ours}"
        for letter, side in (("c", "control"), ("t", "variant"))
        for theirs, ours in (("count", "n"), ("mean", "mean"), ("variance", "variance"))
    }
    weeks = pd.to_timedelta(pd.factorize(rows["experiment_id"], sort=True)[0], unit="W")
    return (
        rows[["metric", *keys, *names]]
        .rename(columns=names)
        .assign(
            end_date=FIRST_DAY + weeks,
            shipped=_ships_by_first_metric(rows, rows["lift"] / rows["lift_se"]),
        )
    )


def reference_studies(folder: Path) -> pd.DataFrame:
    """Published meta-analyses, with bayesmeta's posterior for each study."""
    names = {"dataset": "metric", "study": "experiment_id", "yi": "lift", "sei": "standard_error"}
    rows = pd.read_csv(folder / STUDIES).rename(columns=names)
    return rows.assign(variant=0, lift_type="absolute", shipped=False)


def _asos(path: Path) -> pd.DataFrame:
    rows = pd.read_csv(path, dtype={"experiment_id": str})
    return rows.assign(metric="ASOS " + rows["metric_id"].astype(str), variant=rows["variant_id"])


def _ships_by_first_metric(rows: pd.DataFrame, z: "pd.Series[float]") -> "pd.Series[bool]":
    first = rows[rows["metric"] == "ASOS 1"]
    keys = ["experiment_id", "variant"]
    shipped = first[_wins(first["experiment_id"], z[first.index])].set_index(keys).index
    return pd.Series(rows.set_index(keys).index.isin(shipped), rows.index)


def _against_control(arms: pd.DataFrame) -> pd.DataFrame:
    return arms[arms["arm"] > 0].merge(arms[arms["arm"] == 0], on="test_id", suffixes=("", "_c"))


def _compared(pairs: pd.DataFrame) -> pd.DataFrame:
    with np.errstate(divide="ignore", invalid="ignore"):
        lift, error, z = compare_rates(*pairs[["n_c", "events_c", "n", "events"]].to_numpy(float).T)
    return pd.DataFrame(
        {
            "experiment_id": pairs["test_id"],
            "variant": pairs["arm"],
            "lift": lift,
            "standard_error": error,
            "shipped": _wins(pairs["test_id"], pd.Series(z, index=pairs.index)),
        }
    )


def _wins(experiment: "pd.Series[str]", z: "pd.Series[float]") -> "pd.Series[bool]":
    return (z > WINNING_Z) & (z.groupby(experiment).rank(method="first", ascending=False) == 1)
