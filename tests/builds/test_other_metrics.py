"""Metrics that did not decide, reruns, and the launches that a total lacks."""

import numpy as np
import pandas as pd
import pytest

from cumulative_impact import correct
from harness import build_embedded
from harness.programmes import as_input, ordinary, result
from validation.other_metrics import Pair, simulate

FIGURES = ["naive_impact", "cumulative_impact", "impact_lower", "impact_upper"]
PAIRS = {
    "marked": Pair("marked", 1.5, 0.6),
    "unmarked": Pair("marked", 1.5, 0.6, marks_targets=False),
    "luck": Pair("luck", 0, 0.8),
}


def named(name, rows):
    ids = name + rows["experiment_id"].astype(str)
    return rows.assign(metric=name + " " + rows["metric"], experiment_id=ids)


SIMULATED = {name: named(name, simulate(pair, 1500, 1, seed=3)) for name, pair in PAIRS.items()}
RANDOM = named("random", simulate(PAIRS["unmarked"], 200, 1, seed=4))
RANDOM["shipped"] = np.tile(np.random.default_rng(0).random(200) < 0.2, 2)


def own(case, rows):
    return [row | {"experiment_id": f"{case} {row['experiment_id']}"} for row in rows]


LATE = {"end_date": "2026-08-01", "coverage": 0.8, "category": "late"}
RERUNS = {
    "one run": [result("second", shipped=True, lift=0.026, standard_error=0.02 / 5**0.5, **LATE)],
    "two runs": [
        result("first", change_id="c", shipped=True, lift=0.05, standard_error=0.02, variant="B"),
        result("second", change_id="c", shipped=True, lift=0.02, variant="new", **LATE),
    ],
    "shipped first": [
        result("second", change_id="d", shipped=True, lift=0.05, standard_error=0.02, **LATE),
        result("third", change_id="d", lift=0.02, end_date="2026-10-01"),
        result("broken", change_id="d", lift=0.5, diagnostic_status="fail"),
    ],
}
ARMS = [
    result("wide", change_id="e", variant="B", lift=0.01),
    result("wide", change_id="e", variant="C", lift=0.04),
    result("again", change_id="e", variant="c", lift=0.02, shipped=True),
]
TARGETS = own("aimed", ordinary())
WATCHED = own("watched", ordinary([0.001, -0.002, 0, 0.002, -0.001, 0], is_target=False))
WATCHED[0] |= {"shipped": True}
LATER = result("later", shipped=True, lift=0.03, ship_date="2027-01-01")
CASES = {
    **{case: own(case, [*ordinary(), *rows]) for case, rows in RERUNS.items()},
    "arms": own("arms", [*ordinary(), *ARMS]),
    "four changes": own(
        "four", [row | {"change_id": f"x{n // 2}"} for n, row in enumerate(ordinary())]
    ),
    "targets alone": own("alone", ordinary()),
    "targets and watched": [*TARGETS, *WATCHED],
    "not live yet": own("live", [*ordinary(), LATER]),
}
WRITTEN = as_input(CASES).pipe(lambda rows: rows.assign(end_date=pd.to_datetime(rows["end_date"])))
# Conversion decides eight tests and ships three. Revenue lacks one launch, and watches the rest.
SHOP = as_input(
    {
        "conversion": ordinary(),
        "revenue": [*ordinary(is_target=False)[1:6], *ordinary()[6:]],
    }
)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    rows = pd.concat([*SIMULATED.values(), RANDOM, WRITTEN]).drop(columns="truth")
    return build_embedded(
        tmp_path_factory.mktemp("other"), results=rows, time_frames=[], marts=["diagnostics"]
    )


@pytest.mark.parametrize("name", PAIRS)
def test_the_total_of_a_metric_that_did_not_decide_holds_the_truth(built, name):
    rows = correct(SIMULATED[name].query("metric.str.endswith('other')")).query("shipped")
    truth, alone = ((1 + rows[column]).prod() - 1 for column in ("truth", "corrected_lift"))
    total = built.total(f"{name} 0 other")
    assert total.impact_lower < truth < total.impact_upper
    assert abs(total.cumulative_impact - truth) < abs(alone - truth)


@pytest.mark.parametrize("name", PAIRS)
def test_the_relation_is_learnt_with_its_interval(built, name):
    (row,) = built.mart("metric_relations", metric=f"{name} 0 other").itertuples()
    assert (row.deciding_metric, row.results) == (f"{name} 0 deciding 0", 1500)
    assert row.is_target == (name == "unmarked")
    for figure, truth in [
        ("effect_slope", PAIRS[name].slope),
        ("noise_correlation", PAIRS[name].noise_correlation),
    ]:
        lower, upper = (getattr(row, f"{figure}_{side}") for side in ("lower", "upper"))
        # One draw may miss a 95% interval, but hardly one twice as wide.
        assert abs(getattr(row, figure) - truth) < upper - lower < 0.4


def test_launches_that_no_metric_predicts_leave_each_metric_alone(built):
    rows = built.mart("experiments", metric="random 0 other").sort_values("experiment_id")
    alone = correct(RANDOM.query("metric == 'random 0 other'")).sort_values("experiment_id")
    assert rows["deciding_metric"].isna().all()
    assert rows["corrected_lift"].to_numpy() == pytest.approx(alone["corrected_lift"].to_numpy())


def test_watched_results_count_and_do_not_dilute_the_targets(built):
    parts = built.mart("contributions", metric="targets and watched")
    aimed = parts[parts["is_target"]]["local_contribution"].sum()
    assert np.expm1(aimed) == pytest.approx(built.total("targets alone").cumulative_impact)
    assert list(parts[~parts["is_target"]]["experiment_id"]) == ["watched e0"]


@pytest.mark.parametrize("case", ["two runs", "shipped first"])
@pytest.mark.parametrize("scope", ["local", "global"])
def test_two_runs_give_the_total_of_one_pooled_run(built, case, scope):
    found, expected = built.total(case, scope), built.total("one run", scope)
    for name in [*FIGURES, "experiments_eligible", "experiments_shipped", "shipped_not_counted"]:
        assert getattr(found, name) == pytest.approx(getattr(expected, name)), name
    assert list(built.mart("exclusions", metric=case, reason="pooled")["detail"]) == [
        f"{case} second"
    ]


def test_a_rerun_of_one_arm_pools_with_that_arm(built):
    rows = built.mart("experiments", metric="arms", change_id="e").sort_values("lift")
    assert list(rows["lift"]) == pytest.approx([0.01, 0.03])
    assert list(rows["shipped"]) == [False, True]


def test_a_change_counts_once_toward_the_minimum(built):
    total = built.total("four changes")
    assert (total.status, total.experiments_eligible) == ("too_few_experiments", 4)


def test_a_change_that_is_not_live_yet_is_in_the_fit_and_in_no_total(built):
    total = built.total("not live yet")
    assert (total.experiments_eligible, total.experiments_shipped) == (9, 3)
    assert total.naive_impact == pytest.approx(built.total("targets alone").naive_impact)


@pytest.mark.parametrize(("model", "counts"), [("auto", (2, 0, 1)), ("normal", (1, 1, 1))])
def test_every_launch_is_accounted_for_under_every_model(tmp_path, model, counts):
    total = build_embedded(tmp_path, results=SHOP, model=model, marts=[]).total("revenue")
    assert (
        total.experiments_shipped,
        total.shipped_not_counted,
        total.launches_not_measured,
    ) == counts
    assert total.launches == 3
