import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import gammaincinv

from cumulative_impact.stats.intervals import Moments
from harness import build
from harness.fits import fit, programmes

LEVEL = 0.9
DAY = pd.Timestamp("2026-01-01")


def moments(*values):
    return Moments(*(np.array([value], dtype=float) for value in values))


@pytest.mark.parametrize("level", [0.5, 0.8, 0.95, 0.99])
def test_bounds_are_close_to_a_skewed_distributions_quantiles(level):
    shape = 16
    exact = gammaincinv(shape, [(1 - level) / 2, (1 + level) / 2])
    found = np.ravel(moments(shape, shape, 2 * shape).bounds(level))
    assert found == pytest.approx(exact, abs=0.05 * np.sqrt(shape))


@settings(derandomize=True)
@given(third=st.floats(-50, 50), level=st.floats(0.01, 0.99999))
def test_a_bound_at_zero_leaves_its_tail_as_the_probability(third, level):
    lower, upper = np.ravel(moments(0, 4, third).bounds(level))
    for bound, direction in ((lower, -1), (upper, 1)):
        probability = moments(-bound, 4, third).probability_of_sign(np.array([direction]))
        assert probability == pytest.approx((1 - level) / 2, rel=1e-5)


@pytest.fixture(scope="module")
def rows():
    """Two groups with their own fits, and one too small for that. Some changes are rolled back."""
    rows = programmes("rare_hits", 90, seed=3).drop(columns=["programme", "variant"])
    number = rows["experiment_id"]
    return rows.assign(
        metric="m",
        category=np.where(number % 9 == 0, "small", np.where(number % 2, "a", "b")),
        shipped=rows["lift"] > 0.5 * rows["standard_error"],
        coverage=0.2 + number % 5 / 5,
        end_date=DAY + pd.to_timedelta(2 * number, unit="D"),
        rolled_back_date=DAY + pd.to_timedelta((2 * number + 31).where(number % 4 == 0), unit="D"),
    )


@pytest.fixture(scope="module")
def timeline(rows, tmp_path_factory):
    selection = ["--select", "+cumulative_impact__timeline", "--resource-type", "model"]
    given = {"results": rows, "time_frames": ["all_time"], "credible_level": LEVEL}
    built = build(tmp_path_factory.mktemp("intervals"), *selection, **given)
    return built.mart("timeline", grouped_by="category", group_name="(all)")


def posteriors(rows):
    """Each shipped result's terms in the roll-up, and the fit that they come from."""
    fits = {name: fit(rows[rows["category"] == name])[0] for name in ("a", "b")}
    fits["small"] = fit(rows)[0][rows["category"] == "small"]
    return rows.join(pd.concat(fits.values()))[rows["shipped"]]


def live_at_each_step(shipped):
    days = pd.concat([shipped["end_date"], shipped["rolled_back_date"].dropna()]).sort_values()
    for day in days:
        yield shipped[(shipped["end_date"] <= day) & ~(shipped["rolled_back_date"] <= day)]


def covariance(live):
    same_fit = live["category"].to_numpy(str)[:, None] == live["category"].to_numpy(str)
    first, second = (np.outer(live[name], live[name]) for name in ("loading_1", "loading_2"))
    return np.diag(live["own_variance"]) + same_fit * first + second


def test_each_step_of_a_rollup_has_the_interval_of_its_live_results(rows, timeline):
    steps = timeline.query("scope == 'local'").sort_values("step").itertuples()
    for step, live in zip(steps, live_at_each_step(posteriors(rows)), strict=True):
        total = moments(
            live["posterior_centre"].sum(), covariance(live).sum(), live["third_moment"].sum()
        )
        lower, upper = np.expm1(np.ravel(total.bounds(LEVEL)))
        shown = step.cumulative_impact
        expected = min(lower, shown), max(upper, shown), total.probability_of_sign(np.ones(1))[0]
        found = step.impact_lower, step.impact_upper, step.probability_of_improvement
        assert found == pytest.approx(expected, abs=2e-7)


def test_the_global_interval_is_as_wide_as_draws_from_the_posterior(rows, timeline):
    *_, live = live_at_each_step(posteriors(rows))
    draw = np.random.default_rng(0)
    logs = draw.multivariate_normal(live["posterior_centre"], covariance(live), 50_000)
    totals = np.prod(1 + live["coverage"].to_numpy() * np.expm1(logs), axis=1) - 1
    lower, upper = np.quantile(totals, [(1 - LEVEL) / 2, (1 + LEVEL) / 2])
    last = timeline.query("scope == 'global'").sort_values("step").iloc[-1]
    assert last["impact_upper"] - last["impact_lower"] == pytest.approx(upper - lower, rel=0.02)
    assert last["impact_lower"] == pytest.approx(lower, abs=0.08 * (upper - lower))
