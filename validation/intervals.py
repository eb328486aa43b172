"""Coverage of the intervals beyond the headline: other levels, scopes, steps and results."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from validation.builds import build
from validation.simulated import Trial, simulate_all
from validation.simulation import FIRST_DAY
from validation.targets import Target

COVERAGE_RANGE = (0.1, 1.0)
ABSOLUTE_UNIT = 1e6
TOLERANCE = 0.07
BOUNDS = "impact_lower as lower, impact_upper as upper"
MARTS = {
    "cumulative_impact__summary": f"metric, scope, {BOUNDS}",
    "cumulative_impact__timeline": f"metric, scope, experiment_id, {BOUNDS}",
    "cumulative_impact__experiments": "metric, experiment_id, corrected_lower as lower, "
    "corrected_upper as upper",
}


def score(trials: Sequence[Trial], seed: int, level: float, lift_type: str) -> pd.DataFrame:
    """The share of each kind of interval that holds the truth. Experiments have one arm."""
    rows = simulate_all(trials, seed)
    rows["coverage"] = np.random.default_rng(seed).uniform(*COVERAGE_RANGE, len(rows))
    rows["end_date"] = FIRST_DAY + pd.to_timedelta(rows.groupby("metric").cumcount(), unit="D")
    if lift_type == "absolute":
        rows[["lift", "standard_error", "truth"]] *= ABSOLUTE_UNIT
    given = rows.drop(columns=["truth", "trial", "category"]).assign(lift_type=lift_type)
    summary, timeline, experiments = (
        mart.astype({key: int for key in ("metric", "experiment_id") if key in mart})
        for mart in build(given, MARTS, credible_level=level)
    )

    def running(exposure: "pd.Series[float] | float") -> pd.DataFrame:
        effect = (rows["truth"] * exposure)[rows["shipped"]]
        programme = rows["metric"][rows["shipped"]]
        is_relative = lift_type == "relative"
        total = (
            (1 + effect).groupby(programme).cumprod() - 1
            if is_relative
            else effect.groupby(programme).cumsum()
        )
        return rows[rows["shipped"]].assign(truth=total)

    def held(truths: pd.DataFrame, bounds: pd.DataFrame) -> "pd.Series[float]":
        keys = [key for key in ("metric", "experiment_id") if key in bounds]
        both = truths.merge(bounds, on=keys, validate="one_to_one")
        is_held = both["truth"].between(both["lower"], both["upper"]).astype(float)
        return is_held.groupby(both["trial"]).mean()

    local, world = running(1.0), running(rows["coverage"])
    shares = pd.DataFrame(
        {
            "local_total": held(local.groupby("metric").tail(1), summary.query("scope == 'local'")),
            "global_total": held(
                world.groupby("metric").tail(1), summary.query("scope == 'global'")
            ),
            "timeline_step": held(local, timeline.query("scope == 'local'")),
            "result": held(rows, experiments),
            "shipped_result": held(rows[rows["shipped"]], experiments),
        }
    )
    labels = [(level, lift_type, trial.scenario.name, trial.experiments) for trial in trials]
    names = ["level", "lift_type", "scenario", "experiments"]
    return shares.set_axis(pd.MultiIndex.from_tuples(labels, names=names))


def targets(scores: pd.DataFrame) -> list[Target]:
    gaps = scores.sub(scores.index.get_level_values("level"), axis=0)
    return [Target("Other intervals: coverage less their level", gaps.min(axis=1), -TOLERANCE)]
