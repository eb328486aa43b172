"""Turns the published Upworthy and ASOS files into those that `make validate` reads."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import pandas as pd
from scipy import stats

UPWORTHY_COLUMNS = ["clickability_test_id", "created_at", "impressions", "clicks"]
# The archive's authors advise against using tests from these days, both included.
RANDOMIZATION_RISK = ("2013-06-25", "2014-01-10")

ASOS_IDS = ["experiment_id", "variant_id", "metric_id"]
ASOS_STATISTICS = ["count_c", "count_t", "mean_c", "mean_t", "variance_c", "variance_t"]
ASOS_COLUMNS = [*ASOS_IDS, "time_since_start", *ASOS_STATISTICS]
# Beyond this, too little remains to judge the early lift by.
MAX_EARLY_INFORMATION = 0.8


def upworthy_arms(packages: pd.DataFrame) -> pd.DataFrame:
    """A row per arm. No arm is a true control, so they are numbered in the file's order."""
    arms = packages.rename(columns={"clickability_test_id": "test_id"})
    arms = arms.sort_values("test_id", kind="stable")
    # Only some of the timestamps have fractions of a second.
    arms["day"] = pd.to_datetime(arms["created_at"], format="ISO8601").dt.normalize()
    arms["at_risk"] = arms["day"].between(*RANDOMIZATION_RISK)
    tests = arms.groupby("test_id")
    return pd.DataFrame(
        {
            "test_id": arms["test_id"],
            "arm": tests.cumcount(),
            "test_date": tests["day"].transform("min"),
            "impressions": arms["impressions"],
            "clicks": arms["clicks"],
            "randomization_risk": tests["at_risk"].transform("any"),
            "srm_p": tests["impressions"].transform(lambda n: stats.chisquare(n).pvalue),
        }
    )


def asos_final(checkpoints: pd.DataFrame) -> pd.DataFrame:
    """The last checkpoint of each experiment, variant and metric."""
    last = _with_lifts(checkpoints).groupby(ASOS_IDS).tail(1)
    return last[[*ASOS_IDS, *ASOS_STATISTICS, "lift", "lift_se"]]


def asos_early_late(checkpoints: pd.DataFrame) -> pd.DataFrame:
    """The lift at the checkpoint nearest half of the information, and in the remainder."""
    rows = _with_lifts(checkpoints).merge(
        asos_final(checkpoints), on=ASOS_IDS, suffixes=("", "_final")
    )
    rows["information"] = (rows["lift_se_final"] / rows["lift_se"]) ** 2
    rows["from_half"] = (rows["information"] - 0.5).abs()
    early = rows.loc[rows.dropna(subset="from_half").groupby(ASOS_IDS)["from_half"].idxmin()]
    early = early[early["information"] <= MAX_EARLY_INFORMATION]
    share = early["information"]
    return early[ASOS_IDS].assign(
        early_lift=early["lift"],
        early_se=early["lift_se"],
        # Under a constant effect, the final lift is the information-weighted mean of the two.
        late_lift=(early["lift_final"] - share * early["lift"]) / (1 - share),
    )


def _with_lifts(checkpoints: pd.DataFrame) -> pd.DataFrame:
    """Checkpoints in time order, with the relative lift and its delta-method error."""
    rows = checkpoints.sort_values([*ASOS_IDS, "time_since_start"])
    ratio = rows["mean_t"] / rows["mean_c"]
    control, variant = (rows[f"variance_{arm}"] / rows[f"count_{arm}"] for arm in "ct")
    error = (variant + ratio**2 * control) ** 0.5 / rows["mean_c"]
    return rows.assign(lift=ratio - 1, lift_se=error)


def _read(path: Path, columns: list[str]) -> pd.DataFrame:
    if not path.is_file():
        raise SystemExit(f"There is no file {path}.")
    if path.suffix == ".parquet":
        table = pd.read_parquet(path)
    else:
        # Ids such as 058875 are text.
        table = pd.read_csv(path, dtype={"experiment_id": str, "clickability_test_id": str})
    if missing := [column for column in columns if column not in table]:
        raise SystemExit(
            f"{path} has no column {', '.join(missing)}. It has: {', '.join(table.columns)}.\n"
            "Use the file as its publisher distributes it: see docs/accuracy.md."
        )
    return table[columns].reset_index(drop=True)


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m validation.prepare", description=__doc__)
    parser.add_argument("--upworthy", type=Path, help="exploratory packages CSV, osf.io/jd64p")
    parser.add_argument("--asos", type=Path, help="Parquet or CSV file, osf.io/64jsb")
    parser.add_argument("--out", type=Path, required=True, help="folder to write to")
    args = parser.parse_args(argv)
    if not (args.upworthy or args.asos):
        parser.error("give --upworthy, --asos or both")

    tables = {}
    if args.upworthy:
        tables["upworthy_arms.csv"] = upworthy_arms(_read(args.upworthy, UPWORTHY_COLUMNS))
    if args.asos:
        checkpoints = _read(args.asos, ASOS_COLUMNS)
        tables["asos_final.csv"] = asos_final(checkpoints)
        tables["asos_early_late.csv"] = asos_early_late(checkpoints)

    args.out.mkdir(parents=True, exist_ok=True)
    for name, table in tables.items():
        table.to_csv(args.out / name, index=False)
        print(f"{args.out / name}: {len(table):,} rows")


if __name__ == "__main__":
    main()
