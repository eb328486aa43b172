"""A portfolio, for a user who has no experiments."""

import numpy as np
import pandas as pd
import pytest

from harness import build, build_embedded

GROWTH = dict(zip("abcdefgh", [0.22, 0.09, 0.04, 0.01, -0.03, 0.07, 0.05, 0.03], strict=True))
LATEST = {"a": 14200, "e": 8600}
HISTORIES = np.cumprod(
    1 + np.random.default_rng(5).normal(np.linspace(-0.1, 0.2, 7), 0.04, (7, 7)), axis=0
).T

# One more entity beside the sound ones: {status: its values by period}.
FAULTS = {
    "gap": {0: 5, 1: 6, 2: 7, 3: 8, 4: 9, 6: 10},
    "value_not_positive": {4: 5, 5: 0, 6: 7},
    "invalid_value": {5: 5, 6: None},
    "too_few_periods": {6: 5},
    "invalid_period": {5: 5, 6: 6, "soon": 7},
}


def history(portfolio, entity, values, **columns):
    periods = values.items() if isinstance(values, dict) else enumerate(values)
    shared = {"portfolio": portfolio, "entity": entity, **columns}
    return [{**shared, "period": str(period), "value": value} for period, value in periods]


def worked_example(name, noise, periods=(2025, 2026), stretch=1):
    rows = []
    for entity, growth in GROWTH.items():
        latest, growth = LATEST.get(entity, 1000), 0.06 + stretch * (growth - 0.06)
        values = dict(zip(periods, [latest / (1 + growth), latest], strict=True))
        rows += history(name, entity, values, sampling_variance=noise)
    return rows


def sound(name, first=0):
    return [
        row
        for entity, values in enumerate(HISTORIES)
        for row in history(name, str(entity), dict(enumerate(values, first)))
    ]


PORTFOLIOS = pd.DataFrame(
    [
        *worked_example("years", 33e-4),
        *worked_example("dates", 33e-4, ("2025-12-31", "2026-01-31")),
        *worked_example("editions", 33e-4, (9, 10)),
        *worked_example(
            "quiet", 11e-4, stretch=np.sqrt(33e-4 / np.var(list(GROWTH.values()), ddof=1))
        ),
        *worked_example("unknown noise", None),
        *worked_example("small", 33e-4)[:8],
        *sound("sound"),
        *(
            row
            for status, values in FAULTS.items()
            for row in sound(status) + history(status, "x", values)
        ),
        *sound("repeated_period"),
        *history("repeated_period", "x", {5: 5, 6: 6}) * 2,
        *sound("excluded"),
        *history("excluded", "x", {5: 10, 6: 30}, exclusion_reason="Moved"),
        *sound("ended", first=2020),
        *history("ended", "x", {2020: 5, 2021: 50}),
        *sound("early", first=2020),
        *history("early", "x", {2026: 5, 2027: 6}),
        *sound("young"),
        *history("young", "x", {0: 5, 1: 6}),
        *sound("old gap"),
        *history("old gap", "x", {2: 1, 5: 10, 6: 15}),
    ]
)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build(tmp_path_factory.mktemp("portfolio"), portfolio=PORTFOLIOS)


def forecasts(built, portfolio):
    return built.mart("portfolio_forecasts", portfolio=portfolio).set_index("entity").sort_index()


@pytest.mark.parametrize("periods", ["years", "dates", "editions"])
def test_the_worked_example(built, periods):
    rows = forecasts(built, periods)
    top, bottom = rows.loc["a"], rows.loc["e"]
    assert round(top.portfolio_mean, 4) == 0.06
    assert round((top.between_variance + top.sampling_variance) * 1e4, 1) == 55.1
    assert (round(top.weight, 2), round(top.james_stein_weight, 2)) == (0.40, 0.57)
    assert (round(top.shrunk_growth, 3), round(top.james_stein_growth, 3)) == (0.124, 0.152)
    assert round(bottom.shrunk_growth, 3) == 0.024
    assert (round(top.raw_forecast), round(top.shrunk_forecast)) == (17324, 15964)
    assert (round(bottom.raw_forecast), round(bottom.shrunk_forecast)) == (8342, 8805)
    assert round(top.noise_share, 2) == 0.60


def test_less_noise_keeps_more(built):
    top = forecasts(built, "quiet").loc["a"]
    assert (round(top.between_variance * 1e4), round(top.weight, 2)) == (22, 0.67)
    assert round(6 + top.weight * (22 - 6), 1) == 16.7


def assert_matches_histories(rows, periods):
    changes = HISTORIES[:, 1:] / HISTORIES[:, :-1] - 1
    growth, noise = changes[:, -periods:].mean(axis=1), changes.var(axis=1, ddof=1) / periods
    between = growth.var(ddof=1) - noise.mean()
    own = between / (between + noise)
    assert rows["sampling_variance"].to_numpy() == pytest.approx(noise)
    assert rows["weight"].to_numpy() == pytest.approx(between / growth.var(ddof=1))
    assert rows["own_shrunk_growth"].to_numpy() == pytest.approx(
        own * growth + (1 - own) * growth.mean()
    )


@pytest.mark.parametrize(
    "portfolio", ["sound", "excluded", "repeated_period", "old gap", "ended", *FAULTS]
)
def test_noise_comes_from_history_and_no_odd_entity_changes_it(built, portfolio):
    assert_matches_histories(
        forecasts(built, portfolio).drop(index="x", errors="ignore"), periods=1
    )


def test_growth_can_average_several_periods(tmp_path):
    built = build_embedded(tmp_path, portfolio=pd.DataFrame(sound("p")), portfolio_periods=3)
    rows = built.query(
        """from int_cumulative_impact__portfolio_fits
        join int_cumulative_impact__portfolio_entities using (entity_key) order by entity"""
    )
    assert_matches_histories(rows, periods=3)


@pytest.mark.parametrize("status", ["repeated_period", "ended", *FAULTS])
def test_a_faulty_history_gets_its_status_and_no_growth(built, status):
    row = forecasts(built, status).loc["x"]
    assert row.status == status
    assert np.isnan([row.growth, row.shrunk_forecast]).all()


def test_an_old_gap_still_leaves_a_forecast(built):
    row = forecasts(built, "old gap").loc["x"]
    assert (row.status, row.detail, row.growth) == ("gap", "3", 0.5)
    assert row.portfolio_mean < row.shrunk_growth < 0.5


@pytest.mark.parametrize("portfolio", ["early", "young"])
def test_an_early_report_or_an_early_edition_ends_nobody(built, portfolio):
    assert set(forecasts(built, portfolio)["status"]) == {"ok"}


def test_a_named_outlier_is_listed_unshrunk(built):
    row = forecasts(built, "excluded").loc["x"]
    assert (row.status, row.detail, row.shrunk_growth, row.shrunk_forecast) == (
        "excluded",
        "Moved",
        2,
        90,
    )


@pytest.mark.parametrize(
    ("portfolio", "status"), [("small", "too_few_entities"), ("unknown noise", "no_noise_estimate")]
)
def test_a_portfolio_that_cannot_be_shrunk_says_why(built, portfolio, status):
    rows = forecasts(built, portfolio)
    assert set(rows["status"]) == {status}
    assert rows["shrunk_growth"].isna().all()


def test_the_other_marts_are_there_and_empty(built):
    assert [name for name in built.rebuilt_marts if not built.mart(name).empty] == [
        "portfolio_forecasts"
    ]
    assert built.nodes("warn") == {"cumulative_impact__portfolio_has_no_bad_rows"}
