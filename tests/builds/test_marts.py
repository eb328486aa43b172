"""The `normal` model's marts against pandas, for every kind of cohort and scope."""

import numpy as np
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

from harness import AS_OF, Build, build, oracle
from harness.builds import prepare
from harness.programmes import company

RESULTS = company(seed=11)
GROUPINGS = ["category", "Owning Team"]
SETTINGS = {
    "model": "normal",
    "groupings": GROUPINGS,
    "min_group_experiments": 20,
    "time_frames": [
        "last_10_months",
        "quarters",
        "halves",
        "years",
        {"name": "Launch '25", "start": "2025-02-10", "end": "2025-09-05"},
    ],
}
TODAY = pd.Timestamp(AS_OF)
DAYS = pd.date_range("2024-07-01", AS_OF)
FRAMES = {
    "all_time": ("2000-01-01", AS_OF),
    "last_10_months": ("2026-03-01", AS_OF),
    "Launch '25": ("2025-02-10", "2025-09-05"),
    **{f"{q.year}-Q{q.quarter}": (q.start_time, q.end_time) for q in DAYS.to_period("Q").unique()},
    **{f"{y}-H1": (f"{y}-01-01", f"{y}-06-30") for y in (2025, 2026)},
    **{f"{y}-H2": (f"{y}-07-01", f"{y}-12-31") for y in (2024, 2025, 2026)},
    **{f"{y}": (f"{y}-01-01", f"{y}-12-31") for y in (2024, 2025, 2026)},
}


def close(expected):
    return pytest.approx(expected, rel=1e-5, abs=1e-6)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build(tmp_path_factory.mktemp("marts"), "--warn-error", results=RESULTS, **SETTINGS)


@pytest.fixture(scope="module")
def expected():
    return oracle.totals(RESULTS, FRAMES, GROUPINGS, TODAY, min_group=20)


def test_summary_and_timeline_agree_with_pandas(built, expected):
    summary = built.mart("summary")
    timelines = dict(list(built.mart("timeline").sort_values("step").groupby("summary_id")))
    summary = summary[summary["experiments_eligible"] > 0]
    assert set(summary[oracle.KEY].itertuples(index=False, name=None)) == set(expected)

    for row in summary.itertuples():
        results, corrected = expected[tuple(getattr(row, name) for name in oracle.KEY)]
        steps = oracle.running(results, 0 if corrected is None else corrected, row.scope, TODAY)
        assert row.experiments_eligible == results["experiment_id"].nunique()
        assert row.experiments_shipped == (~steps["undo"]).sum()

        if corrected is None or 2 * row.experiments_shipped < results["shipped"].eq(True).sum():
            assert row.status == ("too_few_experiments" if corrected is None else "no_coverage")
            assert np.isnan([row.naive_impact, row.cumulative_impact, row.impact_lower]).all()
            assert row.summary_id not in timelines
        elif steps.empty:
            assert (row.status, row.naive_impact, row.cumulative_impact) == ("ok", 0, 0)
        else:
            timeline = timelines[row.summary_id]
            assert list(timeline["experiment_id"]) == list(steps["experiment_id"])
            assert list(timeline["end_date"]) == list(steps["end_date"])
            for total in ["naive_impact", "cumulative_impact"]:
                assert timeline[total].to_numpy() == close(steps[total].to_numpy())
                assert getattr(row, total) == close(steps[total].iloc[-1])
    assert set(summary["status"]) == {"ok", "too_few_experiments", "no_coverage"}


def test_each_result_shows_the_correction_of_the_all_time_headline(built, expected):
    by_result = ["experiment_id", "variant"]
    for metric, rows in built.mart("experiments").groupby(["metric", "lift_type"]):
        results, lifts = expected[*metric, "all_time", "category", "(all)"]
        results = results.assign(lifts=lifts).set_index(by_result).sort_index()
        rows = rows.set_index(by_result).sort_index()
        assert rows["corrected_lift"].to_numpy() == close(results["lifts"].to_numpy())
        assert list(rows["owning_team"]) == list(results["Owning Team"])
        assert list(rows["category"]) == list(results["category"].fillna("(none)"))


def test_distributions_agree_with_nelder_mead(built, expected):
    for row in built.mart("effect_distributions", status="ok", time_frame="all_time").itertuples():
        _, mu, tau = oracle.normal_model(expected[tuple(getattr(row, n) for n in oracle.KEY)][0])
        assert [row.effect_mean, row.effect_sd, row.effect_p95] == close(
            [mu, tau, mu + 1.644854 * tau]
        )
        assert (row.share_improving > 0.5) == ((mu > 0) != (row.metric == "latency"))


def test_each_curve_is_a_density(built):
    curves = built.mart("effect_curves").sort_values("point").groupby("cohort_id")
    assert len(curves) == len(built.mart("effect_distributions", status="ok"))
    for _, curve in curves:
        assert np.trapezoid(curve["density"], curve["effect"]) == pytest.approx(1, abs=0.02)


def test_ranks_put_the_best_result_first(built):
    for metric, best in [("orders", False), ("latency", True)]:
        rows = built.mart("experiments", metric=metric, lift_type="relative")
        assert list(rows["raw_rank"]) == list(rows["lift"].rank(ascending=best, method="min"))
        assert list(rows["corrected_rank"]) == list(rows["corrected_lift"].rank(ascending=best))


def test_any_filter_on_contributions_gives_its_total(built, expected):
    results, lifts = expected["orders", "relative", "all_time", "category", "(all)"]
    is_web = results["Owning Team"] == "web"
    rows = built.mart("contributions", metric="orders", lift_type="relative", owning_team="web")
    for scope in ["local", "global"]:
        steps = oracle.running(results[is_web], lifts[is_web], scope, TODAY)
        by_2026 = steps[steps["end_date"] < "2026-01-01"]["cumulative_impact"].iloc[-1]
        assert np.expm1(rows[rows["date"] < "2026-01-01"][f"{scope}_contribution"].sum()) == close(
            by_2026
        )
    assert set(rows["event"]) == {"shipped", "rolled_back"}


def test_the_category_rollup_is_the_one_headline(built):
    headlines = built.mart("summary", is_headline=True)
    assert len(headlines) == 3 * len(FRAMES) * 2
    assert set(zip(headlines["grouped_by"], headlines["group_name"], strict=True)) == {
        ("category", "(all)")
    }


def test_counts_cover_failed_and_uncovered_experiments(built):
    finished = RESULTS[(RESULTS["end_date"] <= AS_OF) & (RESULTS["metric"] == "latency")]
    kept = oracle.eligible(finished, TODAY)
    counted = kept["shipped"].eq(True) & kept["coverage"].notna()
    row = built.total("latency", "global")
    assert row.experiments_run == finished["experiment_id"].nunique()
    assert row.experiments_excluded == row.experiments_run - kept["experiment_id"].nunique() > 0
    assert row.shipped_not_counted == finished["shipped"].eq(True).sum() - counted.sum() > 0


def test_row_order_and_threads_change_nothing(built, tmp_path):
    project = prepare(tmp_path, results=RESULTS.sample(frac=1, random_state=1), **SETTINGS)
    assert project.dbt("run", "--threads", "1").returncode == 0
    for name in built.rebuilt_marts:
        assert_frame_equal(Build(project, "").mart(name), built.mart(name), rtol=1e-10, atol=1e-12)
