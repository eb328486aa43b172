"""Coverage of what rests on the global total: the holdout-adjusted total, and earnings."""

import numpy as np
import pandas as pd

from validation.builds import AS_OF, build
from validation.simulated import Trial, simulate_all
from validation.simulation import FIRST_DAY
from validation.targets import Target

DAYS = pd.date_range(FIRST_DAY, AS_OF)
# The share of an effect that lasts, and the holdouts' standard error.
HOLDOUT_KINDS = [(lasting, error) for lasting in (1, 0.5) for error in (0.003, 0.01, 0.03)]
ADJUSTED = {
    "cumulative_impact__summary": "metric, scope, holdout_adjusted_lower as lower, "
    "holdout_adjusted_upper as upper",
    "int_cumulative_impact__health_checks": "total_key, check_name, status",
    "int_cumulative_impact__totals": "total_key, metric",
}
EARNED = {
    "cumulative_impact__earnings": "metric, time_frame, group_name, is_rollup, earned_lower, "
    "earned_upper, run_rate_lower, run_rate_upper"
}


def score_holdouts(trial: Trial, seed: int) -> pd.DataFrame:
    """Each programme has a holdout for each of its four half-years."""
    rng = np.random.default_rng(seed)
    rows = simulate_all([trial], seed).drop(columns=["trial", "category"])
    rows["coverage"] = rng.uniform(0.3, 1, len(rows))
    kinds = pd.DataFrame(HOLDOUT_KINDS, columns=["lasting", "standard_error"])
    kinds = kinds.iloc[np.arange(trial.programmes) % len(kinds)].reset_index(drop=True)
    lasting = kinds["lasting"].to_numpy()[rows["metric"]]
    terms = np.log1p(rows["shipped"] * lasting * rows["coverage"] * rows["truth"])
    month = np.where(rows["end_date"].dt.month > 6, "-07-01", "-01-01")
    start = pd.to_datetime(rows["end_date"].dt.year.astype(str) + month).rename("start_date")

    holdouts = terms.groupby([rows["metric"], start]).sum().rename("truth").reset_index()
    holdouts = holdouts.join(kinds["standard_error"], on="metric").assign(
        holdout_id=holdouts["start_date"].astype(str),
        end_date=holdouts["start_date"] + pd.offsets.MonthEnd(6),
        lift=lambda it: rng.normal(np.expm1(it["truth"]), it["standard_error"]),
    )
    summary, checks, totals = build(rows.drop(columns="truth"), ADJUSTED, holdouts=holdouts)
    bounds = summary.query("scope == 'global'").astype({"metric": int}).set_index("metric")
    flagged = totals.merge(
        checks.query("check_name == 'holdouts_disagree' and status == 'flagged'")
    )
    truth = np.expm1(terms.groupby(rows["metric"]).sum())
    scores = kinds.assign(
        covered=truth.between(*(bounds[side][truth.index] for side in ("lower", "upper"))),
        flagged=kinds.index.isin(flagged["metric"].astype(int)),
    )
    return scores.groupby(["lasting", "standard_error"]).mean()


def score_earnings(trial: Trial, seed: int) -> "pd.Series[float]":
    """Launches go live up to a month late, and one in eight is rolled back."""
    rng = np.random.default_rng(seed)
    rows = simulate_all([trial], seed).drop(columns="trial")
    late, lasts = (pd.to_timedelta(rng.integers(1, most, len(rows)), "D") for most in (30, 300))
    rows = rows.assign(coverage=rng.uniform(0.3, 1, len(rows)), ship_date=rows["end_date"] + late)
    rows["rolled_back_date"] = (rows["ship_date"] + lasts).where(rng.random(len(rows)) < 1 / 8)
    months = DAYS.to_period("M").unique()
    monthly = pd.DataFrame({"start_date": months.start_time, "end_date": months.end_time})
    monthly["total"] = rng.uniform(1e6, 2e6, len(monthly))
    baselines = monthly.merge(rows[["metric"]].drop_duplicates(), how="cross")
    (earnings,) = build(
        rows.drop(columns="truth"), EARNED, baselines=baselines, time_frames=["years"]
    )

    daily = np.repeat(monthly["total"].to_numpy() / months.days_in_month, months.days_in_month)
    truths = []
    for metric, launches in rows[rows["shipped"]].groupby("metric"):
        days = DAYS.to_numpy()[:, None]
        is_live = (days >= launches["ship_date"].to_numpy()) & ~(
            days >= launches["rolled_back_date"].to_numpy()
        )
        terms = is_live * np.log1p((launches["coverage"] * launches["truth"]).to_numpy())
        total = terms.sum(axis=1)
        base = np.asarray(daily) * np.exp(-total)
        gain, run_rate = base * np.expm1(total), base[-365:].sum() * np.expm1(total[-1])
        team = terms[:, launches["category"] == 0].sum(axis=1) / np.where(total == 0, 1, total)
        truths += [
            (str(metric), "all_time", "(all)", "earned", gain.sum()),
            (str(metric), "all_time", "(all)", "run_rate", run_rate),
            (str(metric), "2026", "(all)", "earned", gain[-365:].sum()),
            (str(metric), "all_time", "0", "earned", (gain * team).sum() or np.nan),
        ]
    key = ["time_frame", "group_name", "figure"]
    both = pd.DataFrame(truths, columns=["metric", *key, "truth"])
    both = both.merge(earnings[~earnings["is_rollup"]]).dropna(subset=["truth", "earned_lower"])
    lower, upper = (
        both[f"earned_{side}"].where(both["figure"] == "earned", both[f"run_rate_{side}"])
        for side in ("lower", "upper")
    )
    return both.assign(held=both["truth"].between(lower, upper)).groupby(key)["held"].mean()


def targets(holdouts: pd.DataFrame, earnings: pd.DataFrame) -> list[Target]:
    return [
        Target("Holdout-adjusted total: coverage", holdouts["covered"], 0.9),
        Target("Earnings: coverage", pd.concat(earnings[name] for name in earnings), 0.91, 0.98),
    ]
