"""Holdouts, health checks, planning and comparisons, on simulated programmes with known effects."""

import numpy as np
import pandas as pd
import pytest
from scipy.stats import norm

from harness import build, build_embedded, oracle
from harness.programmes import as_input, ordinary, result, simulated

draw = np.random.default_rng(2027)
HEALTHY = [
    simulated(
        f"healthy {number}",
        draw.normal(0, 0.01, size),
        draw,
        direction=(-1) ** number,
        category=draw.choice(["a", "b", "c"], size),
        coverage=draw.uniform(0.3, 1, size),
    )
    for number, size in enumerate([12, 40, 100, 200] * 150)
]
WIDE = np.arange(200) < 60
TRIPPING = {
    "winners_only": simulated("winners_only", draw.normal(0, 0.02, 300), draw).query("shipped"),
    "small_cohort": simulated("small_cohort", draw.normal(0, 0.01, 12), draw),
    "one_result_dominates": simulated(
        "one_result_dominates", np.append(draw.normal(0, 0.005, 60), 0.25), draw
    ),
    "mixed_spreads": simulated(
        "mixed_spreads",
        draw.normal(0, np.where(WIDE, 0.03, 0.003)),
        draw,
        category=np.where(WIDE, "a", "b"),
    ),
}
BUGGY = simulated("buggy", np.append(draw.normal(0, 0.005, 96), [-0.12, -0.15, -0.1, -0.2]), draw)
DRIFTING = pd.concat(
    simulated("drifting", draw.normal(mean, 0.005, 300), draw, end_date=pd.Timestamp(day)).assign(
        experiment_id=lambda rows, day=day: rows["experiment_id"] + day
    )
    for mean, day in [(0.0, "2026-03-31"), (0.01, "2026-04-01"), (0.01, "2026-10-01")]
)
WINDOWED = as_input(
    {
        "windowed": [
            *ordinary(shipped=False),
            result("before", shipped=True, end_date="2025-12-31"),
            result(
                "in", shipped=True, end_date="2026-01-01", lift=0.04, rolled_back_date="2026-07-01"
            ),
            result("undone", shipped=True, end_date="2026-02-01", rolled_back_date="2026-06-30"),
            result("uncovered", shipped=True, coverage=None),
        ],
        "uncovered": ordinary(coverage=None),
    }
).pipe(lambda rows: rows.assign(end_date=pd.to_datetime(rows["end_date"])))
RESULTS = pd.concat([*HEALTHY, *TRIPPING.values(), BUGGY, DRIFTING, WINDOWED])

BAD_HOLDOUTS = {
    "unknown_metric": {"metric": "nonesuch"},
    "no_results_of_this_lift_type": {"lift_type": "absolute"},
    "dates_reversed": {"start_date": "2026-07-01"},
    "invalid_end_date": {"end_date": "summer"},
    "no_usable_standard_error": {"standard_error": 0.0},
    "impossible_relative_lift": {"lift": -1.0},
    "unfinished": {"end_date": "2027-06-30"},
}


def holdout(name, metric, lift=0.0, error=0.01):
    window = {"start_date": "2026-01-01", "end_date": "2026-06-30"}
    return {"holdout_id": name, "metric": metric, "lift": lift, "standard_error": error, **window}


def measured(name, programme, persistence, error):
    shipped = programme[programme["shipped"]]
    truth = (1 + persistence * shipped["coverage"] * shipped["true_effect"]).prod() - 1
    return holdout(name, programme["metric"][0], draw.normal(truth, error), error)


HOLDOUTS = pd.DataFrame(
    [
        *(measured("persisting", programme, 1, 0.01) for programme in HEALTHY),
        *(measured("halved", programme, 0.5, 0.003) for programme in HEALTHY[3::4]),
        holdout("vague", "small_cohort", -0.15, 0.2),
        holdout("whole", "drifting", 1.5, 0.01) | {"end_date": "2026-12-31"},
        *(holdout(name, "uncovered", lift, 0.005) for name, lift in [("under", 0), ("over", 0.3)]),
        *[holdout("window", " Windowed")] * 2,
        *(holdout("conflicting_copies", "windowed", lift) for lift in [0.1, 0.2]),
        *(holdout(status, "windowed") | values for status, values in BAD_HOLDOUTS.items()),
    ]
)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build(
        tmp_path_factory.mktemp("decisions"),
        results=RESULTS,
        holdouts=HOLDOUTS,
        time_frames=["quarters"],
    )


@pytest.fixture(scope="module")
def built_with_normal(tmp_path_factory):
    return build_embedded(
        tmp_path_factory.mktemp("normal"),
        results=pd.concat([*HEALTHY[:200], BUGGY, TRIPPING["mixed_spreads"]]),
        model="normal",
        time_frames=[],
    )


def flagged(built, check):
    rows = built.mart(
        "health_checks", check_name=check, time_frame="all_time", grouped_by="overall"
    )
    return rows.set_index("metric")["status"].eq("flagged")


def test_holdouts_rarely_disagree_when_effects_persist(built):
    rows = built.mart("holdout_reconciliation", holdout_id="persisting")
    assert 0.015 < rows["verdict"].str.endswith("prediction").mean() < 0.08
    assert (
        flagged(built, "holdouts_disagree")[[it["metric"][0] for it in HEALTHY[2::4]]].mean() < 0.1
    )


def test_precise_holdouts_mostly_disagree_when_effects_halve(built):
    rows = built.mart("holdout_reconciliation", holdout_id="halved")
    assert rows["verdict"].eq("above_prediction").mean() > 0.6  # Lower is better for these.
    assert flagged(built, "holdouts_disagree")[rows["metric"]].mean() > 0.4


def test_a_holdout_too_noisy_to_tell_is_inconclusive_and_adjusts_little(built):
    (row,) = built.mart("holdout_reconciliation", holdout_id="vague").itertuples()
    assert (row.verdict, pd.isna(row.is_consistent)) == ("inconclusive", True)
    checks = built.pooled("health_checks", "small_cohort", check_name="holdouts_disagree")
    assert list(checks["status"]) == ["inconclusive"]
    total = built.total("small_cohort", "global")
    assert total.holdout_adjusted_impact == pytest.approx(total.cumulative_impact, rel=0.05)


def test_a_precise_holdout_of_every_launch_brings_the_total_to_itself(built):
    total = built.total("drifting", "global")
    assert total.cumulative_impact > 4
    assert total.holdout_adjusted_impact == pytest.approx(1.5, rel=0.05)
    assert total.holdout_adjusted_lower < 1.5 < total.holdout_adjusted_upper
    assert np.isnan(built.total("drifting").holdout_adjusted_impact)


def test_without_coverage_the_local_total_is_an_upper_bound(built):
    rows = built.mart("holdout_reconciliation", metric="uncovered").set_index("holdout_id")
    assert dict(rows["verdict"]) == {"under": "consistent", "over": "above_prediction"}
    assert set(rows["scope"]) == {"local"}


def test_a_holdout_counts_what_shipped_in_its_window_and_stayed(built):
    (row,) = built.mart("holdout_reconciliation", holdout_id="window").itertuples()
    live = built.mart("experiments", metric="windowed", experiment_id="in")
    assert row.predicted_impact == pytest.approx(0.5 * live["corrected_lift"][0])
    assert row.naive_impact == pytest.approx(0.02)
    assert row.naive_upper == pytest.approx(0.02 + 1.96 * 0.005, abs=1e-4)
    assert row.measured_upper == pytest.approx(0.0196, abs=1e-5)
    assert row.shipped_without_coverage == 1


@pytest.mark.parametrize("status", ["conflicting_copies", *BAD_HOLDOUTS])
def test_a_bad_holdout_gets_its_status_and_no_verdict(built, status):
    (row,) = built.mart("holdout_reconciliation", holdout_id=status).itertuples()
    assert row.status == status
    assert pd.isna([row.predicted_impact, row.is_consistent]).all()
    assert "cumulative_impact__holdouts_have_no_bad_rows" in built.nodes("warn")


@pytest.mark.parametrize("check", TRIPPING)
def test_a_health_check_fires_on_its_fault_and_is_counted(built, built_with_normal, check):
    built = built_with_normal if check == "mixed_spreads" else built
    assert flagged(built, check)[check]
    rows = built.pooled("health_checks", check, status="flagged")
    assert built.total(check).health_checks_flagged == len(rows)
    assert not rows["advice"].str.startswith("Nothing").any()


def test_heavy_tails_are_flagged_only_if_the_model_misses_them(built, built_with_normal):
    assert flagged(built_with_normal, "heavy_tails")["buggy"]
    assert flagged(built_with_normal, "heavy_tails").filter(like="healthy").mean() < 0.05
    assert not flagged(built, "heavy_tails")["buggy"]


@pytest.mark.parametrize("check", ["winners_only", "mixed_spreads"])
def test_a_health_check_rarely_fires_on_healthy_programmes(built, built_with_normal, check):
    checked = flagged(built_with_normal if check == "mixed_spreads" else built, check)
    fired = checked.filter(like="healthy")
    sizes = fired.index.str.split().str[1].astype(int) % 4
    assert fired.groupby(sizes).mean().max() < 0.06


def test_one_launch_dominates_when_it_is_over_half_of_either_total(built):
    terms = built.mart("contributions")
    terms = terms[terms["metric"].str.startswith("healthy")]
    sizes = terms[["local_contribution", "global_contribution"]].abs().groupby(terms["metric"])
    totals = terms.groupby("metric")[["local_contribution", "global_contribution"]].sum().abs()
    carried = (sizes.max() > totals / 2).any(axis=1)
    cancels = (sizes.sum() > 2 * totals).any(axis=1)
    assert 0.1 < carried.mean() < 0.9
    fired = flagged(built, "one_result_dominates")[carried.index]
    assert fired[~cancels].to_dict() == carried[~cancels].to_dict()


def test_a_rollup_of_groups_with_their_own_fits_is_not_blamed_for_pooling(built_with_normal):
    rows = built_with_normal.mart(
        "health_checks", metric="mixed_spreads", check_name="mixed_spreads", grouped_by="category"
    )
    assert set(rows[rows["group_name"] == "(all)"]["status"]) == {"ok"}


def test_ten_more_experiments_gain_what_ten_past_ones_did(built):
    plans = built.mart("planning", time_frame="all_time", grouped_by="overall").set_index("metric")
    effects = pd.concat(HEALTHY[3::4])["true_effect"]
    gain = (effects * norm.cdf(-effects / 0.012 - 1.96)).mean()
    planned = plans.loc[[programme["metric"][0] for programme in HEALTHY[3::4]]]
    assert planned["gain_from_ten_more"].mean() == pytest.approx((1 + gain) ** 10 - 1, rel=0.1)
    covered = planned["gain_from_ten_more_lower"].lt((1 + gain) ** 10 - 1)
    covered &= planned["gain_from_ten_more_upper"].gt((1 + gain) ** 10 - 1)
    assert covered.mean() > 0.88
    assert plans.loc[[rows["metric"][0] for rows in HEALTHY[::4]], "real_power"].isna().all()
    assert planned["observed_win_rate"].mean() == pytest.approx(
        pd.concat(HEALTHY[3::4])["shipped"].mean(), abs=1e-3
    )


def test_the_change_in_mean_is_from_the_frame_just_before(built):
    plans = built.mart("planning", metric="drifting", grouped_by="overall").set_index("time_frame")
    change = plans.loc["2026-Q2"]
    assert change.previous_time_frame == "2026-Q1"
    assert 0.005 < change.mean_change_lower < 0.01 < change.mean_change_upper < 0.015
    assert plans.drop(index="2026-Q2")["mean_change"].isna().all()


def test_every_model_is_in_the_bracket(built):
    rows = built.pooled("method_comparison", "buggy").set_index("model")
    y, noise = BUGGY["lift"], BUGGY["standard_error"] ** 2
    between = y.var() - noise.mean()
    weight = between / (between + noise)
    common = 1 - (len(y) - 3) * noise.mean() / ((y - y.mean()) ** 2).sum()
    for model, lifts in {
        "normal": oracle.normal_model(BUGGY)[0],
        "moments": y.mean() + weight * (y - y.mean()),
        "moments_zero": weight * y,
        "james_stein": y.mean() + common * (y - y.mean()),
    }.items():
        total = (1 + lifts[BUGGY["shipped"]]).prod() - 1
        assert rows.loc[model, ["cumulative_impact", "global_impact"]].tolist() == pytest.approx(
            [total] * 2, rel=1e-5
        )
    assert rows["cumulative_impact"]["auto"] == built.total("buggy").cumulative_impact
    assert rows["effect_sd"]["moments"] == pytest.approx(np.sqrt(between))


def test_a_models_total_is_the_same_whether_or_not_it_is_chosen(built, built_with_normal):
    key = ["comparison_id"]
    both = built_with_normal.mart("method_comparison").merge(
        built.mart("method_comparison"), on=key
    )
    assert len(both) > 4000
    for name in ["cumulative_impact", "global_impact"]:
        found, expected = both[f"{name}_x"].to_numpy(), both[f"{name}_y"].to_numpy()
        assert found == pytest.approx(expected, nan_ok=True)


def test_the_distribution_of_effects_finds_a_one_sided_tail(built):
    (row,) = built.pooled("effect_distributions", "buggy").itertuples()
    truth = BUGGY["true_effect"]
    assert row.effect_sd == pytest.approx(truth.std(), rel=0.1)
    assert [row.effect_mean, row.effect_p25, row.effect_p75] == pytest.approx(
        [truth.mean(), *truth.quantile([0.25, 0.75])], abs=0.003
    )


def test_imprecise_winners_overstate_most(built):
    bands = built.mart("precision_bands", grouped_by="overall")
    overstatement = bands[bands["metric"].str.startswith("healthy")].groupby("band")[
        "overstatement"
    ]
    assert overstatement.agg(lambda values: values.abs().mean()).is_monotonic_increasing

    programme = HEALTHY[3]
    winners = programme[programme["shipped"]].groupby(
        pd.qcut(programme["standard_error"], 3), observed=False
    )["lift"]
    rows = bands[bands["metric"] == "healthy 3"].sort_values("band")
    assert list(rows["winners"]) == list(winners.size())
    assert list(rows["mean_raw_lift"]) == pytest.approx(list(winners.mean()), nan_ok=True)
