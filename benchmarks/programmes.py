"""Simulated programmes of any size, in several shapes."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from cumulative_impact.stats.cohorts import Ints

AS_OF = pd.Timestamp("2026-12-31")
DAYS = 730
CATEGORIES = np.array(["copy", "pricing", "layout", "performance", "search"])


def _equal(size: int) -> Callable[[int], Ints]:
    return lambda results: np.full(max(results // size, 1), min(size, results))


def _ragged(results: int) -> Ints:
    """From a handful of experiments to thousands."""
    sizes = np.exp(np.random.default_rng(0).uniform(np.log(5), np.log(3000), results)).astype(int)
    sizes = sizes[np.cumsum(sizes) < results]
    return np.append(sizes, results - sizes.sum())


def _with_teams_and_platforms(results: pd.DataFrame) -> pd.DataFrame:
    experiment = pd.factorize(results["experiment_id"])[0]
    return results.assign(
        team=np.char.mod("team_%d", np.arange(8))[experiment % 8],
        platform=np.array(["web", "ios", "android"])[experiment % 3],
    )


def _decided_on_one_metric(results: pd.DataFrame) -> pd.DataFrame:
    """The winners on the first metric ship. The others are only watched, and share its noise."""
    experiment, is_first = (
        pd.factorize(results["experiment_id"])[0],
        results["metric"] == "metric_00000",
    )
    z = (results["lift"] / results["standard_error"])[is_first].to_numpy()[experiment]
    lift = results["lift"] + ~is_first * 0.3 * z * results["standard_error"]
    return results.assign(shipped=z > 1.2, is_target=is_first, lift=lift)


def _in_three_arms(results: pd.DataFrame) -> pd.DataFrame:
    arm = pd.factorize(results["experiment_id"])[0] % 3
    shared = results[["experiment_id", "category", "end_date", "coverage"]]
    return results.assign(
        **shared.iloc[np.arange(len(results)) - arm].set_axis(results.index),
        variant=np.array(["b", "c", "d"])[arm],
        shipped=results["shipped"] & (arm == 0),
    )


@dataclass(frozen=True)
class Shape:
    sizes: Callable[[int], Ints]  # How many results each metric has, given their number.
    altered: Callable[[pd.DataFrame], pd.DataFrame] = pd.DataFrame
    groupings: tuple[str, ...] = ("category",)


SHAPES = {
    "standard": Shape(_equal(1000)),
    "small": Shape(_equal(100)),
    "huge": Shape(lambda results: np.array([results])),
    "ragged": Shape(_ragged),
    "groupings": Shape(_equal(1000), _with_teams_and_platforms, ("category", "team", "platform")),
    "decided": Shape(_equal(2500), _decided_on_one_metric),
    "arms": Shape(_equal(1000), _in_three_arms),
}


def programme(results: int, shape: str, seed: int = 0) -> pd.DataFrame:
    """Two years in five categories. Every second metric has heavy tails.

    An experiment ships or not on all of its metrics, as real ones do; one in five does.
    """
    draw = np.random.default_rng(seed)
    sizes = SHAPES[shape].sizes(results)
    metric = np.repeat(np.arange(len(sizes)), sizes)
    experiment = np.arange(results) - np.repeat(np.cumsum(sizes) - sizes, sizes)
    experiments = int(sizes.max())

    error = draw.uniform(0.004, 0.02, results)
    heavy = np.clip(0.004 * draw.standard_t(2, results), -0.5, 1)
    lift = np.where(metric % 2 == 1, heavy, draw.normal(0, 0.01, results)) + draw.normal(0, error)
    days_ago = pd.to_timedelta(draw.integers(0, DAYS, experiments), unit="D")
    rows = pd.DataFrame(
        {
            "experiment_id": np.char.mod("exp_%06d", np.arange(experiments))[experiment],
            "metric": np.char.mod("metric_%05d", np.arange(len(sizes)))[metric],
            "category": draw.choice(CATEGORIES, experiments)[experiment],
            "end_date": (AS_OF - days_ago)[experiment],
            "shipped": (draw.random(experiments) < 0.2)[experiment],
            "coverage": draw.uniform(0.1, 1, experiments).round(2)[experiment],
            "lift": lift,
            "standard_error": error,
        }
    )
    return SHAPES[shape].altered(rows)


def daily_baselines(results: pd.DataFrame) -> pd.DataFrame:
    """Ten years of them, for up to 100 metrics."""
    days = pd.date_range(end=AS_OF, periods=3653)
    totals = np.random.default_rng(0).uniform(1e5, 2e5, len(days))
    daily = pd.DataFrame({"start_date": days, "end_date": days, "total": totals})
    return results[["metric"]].drop_duplicates().head(100).merge(daily, how="cross")
