import math

import numpy as np
import pytest

from cumulative_impact.contract import STORED_MARTS
from harness import build, build_embedded
from harness.hard_inputs import BAD_ROWS, HOSTILE, NORMAL_ROWS, UNCERTAINTIES, value_inputs
from harness.marts import assert_same_build
from harness.misleading import SAME, UNUSUAL, WINNERS, WITHHELD

FIGURES = ["naive_impact", "cumulative_impact", "impact_lower", "impact_upper"]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build(tmp_path_factory.mktemp("values"), **value_inputs())


def figures(built, metric):
    totals = built.mart("summary", metric=metric, status="ok")
    assert len(totals) > 0
    return totals.sort_values(["time_frame", "grouped_by", "group_name", "scope"])[
        FIGURES
    ].to_numpy()


def assert_as_ordinary(built, metric):
    assert figures(built, metric) == pytest.approx(figures(built, "ordinary"), rel=1e-6)


def reasons(built, metric):
    return sorted(built.mart("exclusions", metric=metric)["reason"])


@pytest.mark.parametrize("case", BAD_ROWS | NORMAL_ROWS)
def test_an_unusable_row_is_listed_and_changes_no_number(built, case):
    (row,) = built.mart("exclusions", metric=case).itertuples()
    assert (row.reason, row.excluded_from) == ((BAD_ROWS | NORMAL_ROWS)[case][1], "fit")
    assert row.is_bad_row == (case in BAD_ROWS)
    assert built.total(case).results_excluded == (case in BAD_ROWS or case == "failed")
    assert_as_ordinary(built, case)


def test_every_bad_row_names_a_column_and_what_it_accepts(built):
    rows = built.mart("exclusions", is_bad_row=True)
    assert rows["column_name"].notna().all()
    assert rows["mend"].str.endswith(".").all()
    for case, column in [("p of 1", "p_value"), ("error -0.01", "standard_error")]:
        assert list(built.mart("exclusions", metric=case)["column_name"]) == [column]


def test_conflicting_copies_show_the_values_that_differ(built):
    rows = built.mart("exclusions", metric="conflicting decisions")
    assert sorted(rows["detail"]) == ["shipped false", "shipped true"]
    assert set(rows["column_name"]) == {"shipped"}


@pytest.mark.parametrize("case", SAME)
def test_a_misleading_layout_gives_the_sound_total(built, case):
    assert figures(built, case) == pytest.approx(figures(built, "sound"), rel=1e-5)
    assert set(reasons(built, case)) - {"missing_coverage"} == SAME[case][1]
    assert (built.total(case).experiments_shipped, built.total(case).shipped_not_counted) == (
        len(WINNERS),
        0,
    )


@pytest.mark.parametrize("case", WITHHELD)
def test_a_total_known_to_be_wrong_is_in_no_mart(built, case):
    _, status, words = WITHHELD[case]
    assert set(built.mart("summary", metric=case)["status"]) == {status}
    assert words in built.total(case).status_detail
    assert built.mart("method_comparison", metric=case)["cumulative_impact"].isna().all()
    assert built.mart("planning", metric=case)["gain_from_ten_more"].isna().all()
    assert built.mart("contributions", metric=case).empty
    assert built.mart("timeline", metric=case).empty


@pytest.mark.parametrize("case", UNUSUAL)
def test_an_unusual_but_sound_programme_gets_its_total(built, case):
    assert built.total(case).status == "ok"


def test_many_arms_are_not_taken_for_winners_only(built):
    checks = built.pooled("health_checks", "fifty arms", check_name="winners_only")
    assert (checks["value"][0], checks["status"][0]) == (1, "ok")


def test_bad_rows_withhold_only_the_slice_that_they_spoil(built):
    rows = built.mart("summary", metric="one team with bad rows", time_frame="all_time")
    statuses = rows.query("scope == 'local'").set_index("group_name")["status"]
    assert (statuses["sound"], statuses["other"]) == ("ok", "incomplete_input")


@pytest.mark.parametrize(
    ("case", "status"),
    [("little coverage", "no_coverage"), ("coverage in per cent", "incomplete_input")],
)
def test_a_global_total_needs_most_of_its_launches(built, case, status):
    assert built.total(case, "global").status == status


def test_every_withheld_total_has_a_sentence(built):
    rows = built.mart("summary")
    assert (rows["status_detail"].isna() == (rows["status"] == "ok")).all()


def test_bad_rows_odd_statuses_and_odd_units_warn(built):
    assert built.nodes("warn") == {
        "cumulative_impact__results_have_no_bad_rows",
        "cumulative_impact__diagnostic_statuses_are_known",
        "cumulative_impact__metrics_have_one_direction_and_no_fault",
    }
    assert_as_ordinary(built, "unknown status")


@pytest.mark.parametrize("case", UNCERTAINTIES)
def test_each_way_of_giving_uncertainty_gives_the_error_meant(built, case):
    (row,) = built.mart("experiments", metric=case).itertuples()
    assert row.standard_error == pytest.approx(UNCERTAINTIES[case][1], rel=1e-12)
    assert row.lift == pytest.approx(0.1 if case == "absolute arms" else 0.05)


def test_identical_lifts_keep_their_value_but_borrow_no_certainty(built):
    rows, total = built.mart("experiments", metric="identical"), built.total("identical")
    assert rows["corrected_lift"].to_numpy() == pytest.approx(0.01)
    assert total.impact_lower < 0 < total.impact_upper


def test_lifts_closer_than_their_errors_get_a_small_spread(built):
    assert 0 <= built.pooled("effect_distributions", "close together")["effect_sd"][0] < 0.05 / 2
    assert built.mart("experiments", metric="close together")["weight"].between(0, 1).all()


@pytest.mark.parametrize("unit", [1e-9, 1e9])
def test_absolute_lifts_scale(built, unit):
    assert figures(built, f"absolute {unit}") / unit == pytest.approx(figures(built, "absolute 1"))


def test_a_worthless_row_hardly_moves_the_total(built):
    moved = built.total("twenty and a worthless one").cumulative_impact
    assert moved == pytest.approx(built.total("twenty").cumulative_impact, rel=0.02)
    flagged = built.mart(
        "experiments", metric="twenty and a worthless one", is_large_and_imprecise=True
    )
    assert "w" in set(flagged["experiment_id"])
    assert len(flagged) < 4


def test_five_arms_are_one_experiment(built):
    total = built.total("five arms")
    assert (total.status, total.experiments_eligible) == ("too_few_experiments", 1)


def test_the_shipped_arm_counts_not_the_highest(built):
    steps = built.pooled("timeline", "lower arm shipped", scope="local", experiment_id="arms")
    assert list(steps["variant"]) == ["C"]


def test_two_shipped_arms_are_listed_and_never_summed(built):
    assert reasons(built, "two arms shipped") == ["several_variants_shipped"] * 2
    total = built.total("two arms shipped")
    assert (total.status, total.experiments_shipped, total.shipped_not_counted) == (
        "incomplete_input",
        3,
        1,
    )


def test_a_shipped_control_adds_nothing(built):
    total = built.total("control shipped")
    assert (total.status, total.experiments_shipped, total.cumulative_impact) == ("ok", 0, 0)


def test_falling_latency_compounds_and_is_an_improvement(built):
    total = built.total("latency")
    assert total.cumulative_impact == pytest.approx(-0.19)
    assert total.probability_of_improvement > 0.99


@pytest.mark.parametrize(
    ("case", "expected"),
    [
        ("repeated", ["duplicate"]),
        ("revised", ["superseded"]),
        ("conflicting", ["conflicting_copies"] * 2),
        ("failed elsewhere", ["failed_diagnostic"] * 2),
        ("failed on the control", ["control", "failed_diagnostic"]),
    ],
)
def test_copies_and_failures_are_each_listed_once_and_change_no_number(built, case, expected):
    assert reasons(built, case) == expected
    assert_as_ordinary(built, case)


@pytest.mark.parametrize("case", ["percentages", "small percentages"])
def test_percentages_typed_as_numbers_get_no_total(built, case):
    assert built.total(case).status == "check_lift_unit"
    assert math.isnan(built.total(case).naive_impact)


def test_a_noisy_programme_is_not_taken_for_percentages(built):
    assert built.total("noisy").status == "ok"


@pytest.mark.parametrize("case", ["coverage 50", "coverage -0.1", "coverage missing"])
def test_unusable_coverage_leaves_only_the_global_total(built, case):
    (row,) = built.mart("exclusions", metric=case).itertuples()
    assert (row.excluded_from, row.is_bad_row) == ("global", case != "coverage missing")
    assert built.total(case).experiments_shipped == 4
    assert built.total(case, "global").shipped_not_counted == 1
    assert built.total(case, "global").naive_impact == pytest.approx(1.0155 * 1.011 * 1.0225 - 1)


def test_without_any_coverage_there_is_no_global_total(built):
    assert built.total("no coverage at all", "global").status == "no_coverage"


def test_rolling_everything_back_leaves_exactly_nothing(built):
    total = built.total("all rolled back")
    assert [getattr(total, name) for name in FIGURES] == [0, 0, 0, 0]
    assert total.experiments_rolled_back == 3


def test_a_long_product_does_not_drift(built):
    lifts = built.mart("experiments", metric="five thousand")["corrected_lift"]
    exact = math.expm1(math.fsum(np.log1p(lifts)))
    assert built.total("five thousand").cumulative_impact == pytest.approx(exact, rel=1e-10)


def test_numbers_beyond_a_double_get_a_status(built):
    assert built.total("overflowing").status == "total_too_large"
    assert built.total("beyond doubles").status == "fit_failed"


@pytest.mark.parametrize("name", HOSTILE)
def test_names_stay_text(built, name):
    assert set(built.mart("experiments", category=name)["experiment_name"]) == {name}
    assert built.total(name).cumulative_impact == pytest.approx(
        built.total("ordinary").cumulative_impact
    )


def test_a_group_cannot_pass_for_the_rollup(built):
    rows = built.mart("summary", metric="group named all", time_frame="all_time", scope="local")
    assert sorted(rows[rows["grouped_by"] == "category"]["group_name"]) == ['"(all)"', "(all)"]


def test_no_mart_holds_nan_or_infinity(built):
    for name in [*built.rebuilt_marts, *STORED_MARTS]:
        columns = built.query(f"describe cumulative_impact__{name}")
        doubles = columns[columns["column_type"] == "DOUBLE"]["column_name"]
        faulty = " or ".join(["false", *(f"not isfinite({column})" for column in doubles)])
        assert built.query(f"from cumulative_impact__{name} where {faulty}").empty, name


def test_a_build_without_dbt_gives_the_same(built, tmp_path):
    assert_same_build(build_embedded(tmp_path, **value_inputs()), built)
