"""Scores the total of a metric that did not decide the launches."""

import zlib
from dataclasses import dataclass

import numpy as np
import pandas as pd

from cumulative_impact import correct
from cumulative_impact.contract import WINNING_Z
from validation.builds import build
from validation.effects import Effects, crash, mixed, normal, student
from validation.scenarios import BELL
from validation.simulation import DAYS, FIRST_DAY
from validation.stopping import Stopping
from validation.targets import Target

TOTALS = {
    "int_cumulative_impact__totals": "metric, scope, cumulative_impact, impact_lower, impact_upper"
}
SMALL, NONE = normal(0, 0.006), normal(0, 0)
VETO_Z = -1.645
# Fitting alone is biased if its bias is this many of its standard errors.
CLEAR_BIAS = 10


@dataclass(frozen=True)
class Pair:
    """The other metric's effect is `slope` times the deciding one, plus one of its `own`."""

    name: str
    slope: float
    noise_correlation: float
    own: Effects = SMALL
    deciding: Effects = BELL
    shared_shocks: Effects = NONE  # Added to both.
    has_veto: bool = False
    marks_targets: bool = True
    deciding_metrics: int = 1
    missing_share: float = 0.0  # Of each metric's rows.
    stopping: Stopping | None = None


PAIRS = (
    Pair("effects", 1, 0),
    Pair("noise", 0, 0.7),
    Pair("both", 0.5, 0.8),
    Pair("neither", 0, 0),
    Pair("no_effect", 0, 0.7, own=NONE),
    Pair("heavy_tails", 1, 0.3, student(0.003, 2), student(0.005, 2)),
    Pair("shared_crashes", 0, 0.7, shared_shocks=mixed(NONE, 0.04, crash)),
    Pair("veto", -0.8, -0.3, normal(0, 0.01), has_veto=True),
    Pair("unmarked", 1.5, 0.3, marks_targets=False),
    Pair("two_deciders", 1, 0, deciding_metrics=2, missing_share=0.1),
    Pair("weekly_peeks", 1, 0, stopping=Stopping(looks=4)),
)


def simulate(pair: Pair, experiments: int, programmes: int, seed: int) -> pd.DataFrame:
    """Each programme's metrics are named after it. Its other metric is half as noisy again."""
    rng = np.random.default_rng([seed, experiments, zlib.crc32(pair.name.encode())])
    count = experiments * programmes
    error = rng.uniform(0.004, 0.02, (count, 1))
    shock, first = pair.shared_shocks(rng, error), pair.deciding(rng, error)
    second = np.clip(pair.slope * first + pair.own(rng, error) + shock, -0.5, 1)
    first = np.clip(first + shock, -0.5, 1)
    if pair.stopping:
        lift, error, _ = pair.stopping.run(rng, first, error)
    else:
        lift = rng.normal(first, error)
    r, other_error = pair.noise_correlation, 1.5 * error * rng.lognormal(0, 0.15, error.shape)
    luck = r * (lift - first) / error + np.sqrt(1 - r**2) * rng.normal(size=error.shape)
    other_lift = second + other_error * luck
    shipped = (lift > WINNING_Z * error) & ~(pair.has_veto & (other_lift < VETO_Z * other_error))

    programme = pd.Series(np.arange(count) // experiments).astype(str)
    decider = pd.Series(rng.integers(pair.deciding_metrics, size=count)).astype(str)
    shared = {
        "experiment_id": np.arange(count),
        "end_date": FIRST_DAY + pd.to_timedelta(rng.integers(DAYS, size=count), unit="D"),
        "shipped": shipped[:, 0],
    }
    rows = pd.concat(
        pd.DataFrame(
            {"metric": metric, "is_target": is_target, **shared}
            | dict(zip(("lift", "standard_error", "truth"), np.hstack(figures).T, strict=True))
        )
        for metric, is_target, figures in [
            (programme + " deciding " + decider, True, (lift, error, first)),
            (programme + " other", not pair.marks_targets, (other_lift, other_error, second)),
        ]
    )
    return rows[rng.random(len(rows)) >= pair.missing_share].reset_index(drop=True)


def score(pair: Pair, experiments: int, programmes: int, seed: int) -> "pd.Series[float]":
    """In points of log(1 + total), over programmes with a launch."""
    rows = simulate(pair, experiments, programmes, seed)
    (totals,) = build(rows.drop(columns="truth"), TOTALS)
    launches = correct(rows[rows["metric"].str.endswith("other")]).query("shipped")
    logs = np.log1p(launches[["truth", "corrected_lift"]]).groupby(launches["metric"]).sum()
    totals = totals.query("scope == 'local'").set_index("metric").drop(columns="scope")
    both = 100 * logs.join(np.log1p(totals)).dropna()
    error, alone = (both[it] - both["truth"] for it in ("cumulative_impact", "corrected_lift"))
    return pd.Series(
        {
            "truth": both["truth"].mean(),
            "bias_alone": alone.mean(),
            "bias_alone_se": alone.sem(),
            "bias": error.mean(),
            "error_alone": (alone**2).mean() ** 0.5,
            "error": (error**2).mean() ** 0.5,
            "covered": both["truth"].between(both["impact_lower"], both["impact_upper"]).mean(),
        },
        name=(pair.name, experiments),
    )


def targets(scores: pd.DataFrame) -> list[Target]:
    large = scores[scores.index.get_level_values(1) >= 200]
    biased = large[large["bias_alone"].abs() > CLEAR_BIAS * large["bias_alone_se"]]
    ratio = (biased["bias"] / biased["bias_alone"]).abs()
    return [
        Target("Other metrics: bias over that of fitting alone", ratio, high=1 / 3),
        Target("Other metrics: coverage", large["covered"], 0.91),
    ]
