"""SQL's running intervals, against the covariance of the launches and draws from it."""

import numpy as np
import pandas as pd
import pytest
from scipy.stats import pearson3

from harness import build_embedded
from harness.fits import covariance, fit, programmes

LEVEL = 0.9
TAILS = [(1 - LEVEL) / 2, (1 + LEVEL) / 2]
DAY = pd.Timestamp("2025-01-01")


@pytest.fixture(scope="module")
def rows():
    """Unlike teams, over six quarters. Some changes are rolled back."""
    rows = programmes("unlike_teams", 90, seed=3).drop(columns=["programme", "variant"])
    number = rows["experiment_id"]
    return rows.assign(
        metric="m",
        shipped=rows["lift"] > 0.5 * rows["standard_error"],
        coverage=0.2 + number % 5 / 5,
        planned_mde=2.8 * rows["standard_error"],
        end_date=DAY + pd.to_timedelta(6 * number, unit="D"),
        rolled_back_date=DAY + pd.to_timedelta((6 * number + 31).where(number % 4 == 0), unit="D"),
    )


@pytest.fixture(scope="module")
def built(rows, tmp_path_factory):
    given = {"results": rows, "time_frames": ["all_time"], "credible_level": LEVEL, "marts": []}
    return build_embedded(tmp_path_factory.mktemp("intervals"), **given)


def live_at_each_step(rows):
    shipped = rows.join(fit(rows).drop(columns="category"))[rows["shipped"]]
    days = pd.concat([shipped["end_date"], shipped["rolled_back_date"].dropna()]).sort_values()
    for day in days:
        yield shipped[(shipped["end_date"] <= day) & ~(shipped["rolled_back_date"] <= day)]


def test_each_step_has_the_interval_of_a_gamma_with_its_live_results_moments(rows, built):
    steps = built.mart("timeline", is_headline=True, scope="local").sort_values("step")
    for step, live in zip(steps.itertuples(), live_at_each_step(rows), strict=True):
        if live.empty:
            continue
        sd = np.sqrt(covariance(live).sum())
        third = live["own_third_moment"].sum() + live["skew_loading"].sum() ** 3
        total = pearson3(third / sd**3, live["posterior_mean"].sum(), sd)
        bounds = np.log1p([step.impact_lower, step.impact_upper])
        assert bounds == pytest.approx(total.ppf(TAILS), abs=0.05 * sd)
        assert step.probability_of_improvement == pytest.approx(total.sf(0), abs=0.02)
    assert bounds[1] - bounds[0] == pytest.approx(2 * 1.6448536 * sd)


def test_the_global_interval_is_as_wide_as_draws_from_the_posterior(rows, built):
    *_, live = live_at_each_step(rows)
    draw = np.random.default_rng(0)
    logs = draw.multivariate_normal(live["posterior_mean"], covariance(live), 50_000)
    totals = np.prod(1 + live["coverage"].to_numpy() * np.expm1(logs), axis=1) - 1
    lower, upper = np.quantile(totals, TAILS)
    last = built.mart("timeline", is_headline=True, scope="global").sort_values("step").iloc[-1]
    assert last["impact_upper"] - last["impact_lower"] == pytest.approx(upper - lower, rel=0.02)
    assert last["impact_lower"] == pytest.approx(lower, abs=0.08 * (upper - lower))
