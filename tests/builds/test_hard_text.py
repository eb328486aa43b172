import pandas as pd
import pytest

from harness import build
from harness.hard_inputs import IDS, TEXTS, UNREADABLE, text_inputs
from harness.programmes import as_input, result

READ = ["-s", "+int_cumulative_impact__results", "--indirect-selection", "empty"]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build(tmp_path_factory.mktemp("text"), **text_inputs())


@pytest.mark.parametrize(("column", "text"), [(c, text) for c in TEXTS for text in TEXTS[c]])
def test_text_is_read_as_the_value_meant(built, column, text):
    (value,) = built.mart("experiments", metric=f"text {column}", experiment_id=f"<{text}>")[column]
    assert (None if pd.isna(value) else value) == TEXTS[column][text]


@pytest.mark.parametrize("column", UNREADABLE)
def test_unreadable_text_is_a_bad_row_that_shows_the_text(built, column):
    (row,) = built.mart("exclusions", experiment_id=column).itertuples()
    assert (row.reason, row.detail, row.is_bad_row) == (
        f"invalid_{column}",
        UNREADABLE[column],
        True,
    )


def test_ids_that_look_like_one_number_stay_apart(built):
    assert sorted(built.mart("experiments", metric="ids")["experiment_id"]) == sorted(IDS)
    assert built.total("ids").experiments_eligible == 5


def test_spellings_merge_under_the_most_frequent(built):
    rows = built.mart("summary", metric="Conversion", grouped_by="category", time_frame="all_time")
    assert set(rows["group_name"]) == {"Copy", "(all)"}
    assert set(rows["experiments_eligible"]) == {6}


def test_the_time_of_day_orders_copies(built):
    assert list(built.mart("experiments", metric="timed")["lift"]) == [0.2]


def test_settings_say_how_to_read_columns_units_and_dates(tmp_path):
    rows = [
        result("plain", lift="4,2", standard_error="1,5", end_date="03/04/2026"),
        result("signed", lift="4,2%", standard_error="1,5 %", end_date="2026-03-04"),
        result("sum", lift="1.200", standard_error="1,5", end_date="3/4/26", lift_type="Absolute"),
    ]
    built = build(
        tmp_path,
        *READ,
        results=as_input({"m": rows}).rename(columns={"lift": "change"}).assign(lift="junk"),
        columns={"lift": "change"},
        lift_unit="percent",
        date_format="MM/DD/YYYY",
    )
    read = built.query("from int_cumulative_impact__results order by experiment_id")
    assert list(read["lift"]) == pytest.approx([0.042, 0.042, 1200])
    assert list(read["standard_error"]) == pytest.approx([0.015, 0.015, 1.5])
    assert set(read["end_date"]) == {pd.Timestamp("2026-03-04")}
