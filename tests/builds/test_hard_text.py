import pandas as pd
import pytest

from harness import build, build_embedded
from harness.hard_inputs import IDS, TEXTS, UNREADABLE, text_inputs
from harness.marts import assert_same_build
from harness.programmes import as_input, result


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build(tmp_path_factory.mktemp("text"), **text_inputs())


@pytest.mark.parametrize(("column", "text"), [(c, text) for c in TEXTS for text in TEXTS[c]])
def test_text_is_read_as_the_value_meant(built, column, text):
    (value,) = built.mart("experiments", metric=f"text {column}", experiment_id=f"<{text}>")[column]
    assert (None if pd.isna(value) else value) == TEXTS[column][text]


@pytest.mark.parametrize(("column", "text"), UNREADABLE)
def test_text_that_is_not_plain_is_a_bad_row_that_says_to_cast_it(built, column, text):
    (row,) = built.mart("exclusions", experiment_id=text).itertuples()
    assert (row.reason, row.detail, row.column_name) == (f"invalid_{column}", text, column)
    assert row.is_bad_row
    assert "cast the column in your staging model" in row.mend


def test_two_decisions_that_cannot_be_read_may_be_all_of_the_launches(built):
    assert built.total("launched").status == "incomplete_input"


def test_a_percent_sign_settles_the_unit(built):
    assert built.total("signed").naive_impact == pytest.approx(1.9**6 - 1)


def test_weighty_columns_are_found_under_their_usual_names(built):
    rows = built.mart("experiments", metric="other names").set_index("experiment_id")
    assert rows.loc["undone", "rolled_back_date"] == pd.Timestamp("2026-07-01")
    assert rows.loc["bounded", "standard_error"] == pytest.approx(0.01 / 1.6448536)
    reasons = built.mart("exclusions", metric="other names")["reason"]
    assert (list(reasons), rows.loc["watched", "is_target"]) == (["failed_diagnostic"], False)
    assert "`rollback_date` is read as `rolled_back_date`" in built.output


def test_a_time_is_read_whole_or_orders_nothing(built):
    assert set(built.mart("exclusions", metric="half timed")["reason"]) == {"conflicting_copies"}


def test_ids_that_look_like_one_number_stay_apart(built):
    assert sorted(built.mart("experiments", metric="ids")["experiment_id"]) == sorted(IDS)
    assert built.total("ids").experiments_eligible == 5


def test_spellings_merge_under_the_most_frequent(built):
    rows = built.mart("summary", metric="Conversion", grouped_by="category", time_frame="all_time")
    assert set(rows["group_name"]) == {"Copy", "(all)"}
    assert set(rows["experiments_eligible"]) == {6}


def test_the_time_of_day_orders_copies(built):
    assert list(built.mart("experiments", metric="timed")["lift"]) == [0.2]


def test_settings_say_how_to_read_columns_and_units_and_an_accent_is_one_letter(tmp_path):
    rows = [
        result("plain", lift="4.2", standard_error="1.5", metric="caf\u00e9"),
        result("signed", lift="4.2%", standard_error="1.5 %", metric="cafe\u0301"),
        result("sum", lift="1200", standard_error="1.5", metric="caf\u00e9", lift_type="Absolute"),
    ]
    built = build_embedded(
        tmp_path,
        results=as_input({"m": rows}).rename(columns={"lift": "change"}).assign(lift="junk"),
        columns={"lift": "change"},
        lift_unit="percent",
    )
    read = built.query("from int_cumulative_impact__results order by experiment_id")
    assert list(read["lift"]) == pytest.approx([0.042, 0.042, 1200])
    assert list(read["standard_error"]) == pytest.approx([0.015, 0.015, 1.5])
    assert set(read["metric"]) == {"caf\u00e9"}


def test_a_build_without_dbt_gives_the_same(built, tmp_path):
    assert_same_build(build_embedded(tmp_path, **text_inputs()), built)
