import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cumulative_impact import correct


def programmes(seeds, tau):
    tables = []
    for seed in seeds:
        draw = np.random.default_rng(seed)
        truth, error = draw.normal(0, tau, 200), draw.uniform(0.004, 0.02, 200)
        lift = truth + draw.normal(0, error)
        tables.append(
            pd.DataFrame({"metric": seed, "truth": truth, "lift": lift, "standard_error": error})
        )
    return correct(pd.concat(tables), model="moments_zero")


def winners(rows):
    return rows[rows["lift"] > 1.96 * rows["standard_error"]]


def points(values, digits):
    return [round(100 * values[name], digits) for name in ["lift", "corrected_lift", "truth"]]


def test_weights_follow_precision():
    assert programmes([71], 0.01)["weight"].agg(["min", "max"]).round(2).tolist() == [0.17, 0.83]


def test_error_per_result_falls():
    rows = programmes(range(200, 600), 0.01)
    raw, corrected = (
        np.sqrt(np.mean((rows[name] - rows["truth"]) ** 2)) for name in ["lift", "corrected_lift"]
    )
    assert round(1 - corrected / raw, 2) == 0.42


def test_the_ten_highest_lifts_come_back_to_earth():
    assert points(programmes([7], 0.01).nlargest(10, "lift").mean(numeric_only=True), 2) == [
        2.64,
        0.87,
        0.85,
    ]


@pytest.mark.parametrize(
    ("tau", "count", "totals"), [(0.004, 10, [27.8, 3.6, 2.9]), (0.02, 40, [135.8, 98.6, 108.8])]
)
def test_winners_totals(tau, count, totals):
    won = winners(programmes([13], tau))
    assert (len(won), points(won.sum(numeric_only=True), 1)) == (count, totals)


def test_winners_are_truly_alike_at_every_precision():
    won = winners(programmes(range(400, 600), 0.01))
    bands = won.groupby(np.digitize(won["standard_error"], [0.008, 0.014])).mean(numeric_only=True)
    assert bands[["truth", "corrected_lift"]].to_numpy() == pytest.approx(0.012, abs=0.0015)
    assert bands["lift"].is_monotonic_increasing


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(-500, 500), st.integers(1, 300)), min_size=5, max_size=30))
def test_the_estimators_follow_their_formulas(pairs):
    y, s = np.array(pairs).T / 1000
    rows = pd.DataFrame({"lift": y, "standard_error": s})
    between = max(y.var(ddof=1) - np.mean(s**2), 0)
    scatter = np.sum((y - y.mean()) ** 2)
    common = max(0, 1 - (len(y) - 3) * np.mean(s**2) / scatter) if scatter else 0
    for model, centre, weight in [
        ("moments", y.mean(), between / (between + s**2)),
        ("moments_zero", 0, between / (between + s**2)),
        ("james_stein", y.mean(), common),
    ]:
        corrected = correct(rows, model=model)
        assert corrected["corrected_lift"].to_numpy() == pytest.approx(
            centre + weight * (y - centre), abs=1e-9
        )
        assert corrected["effect_mean"][0] == pytest.approx(centre, abs=1e-12)
