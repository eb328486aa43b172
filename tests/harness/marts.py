"""Compares a mart from two builds."""

import re

import pandas as pd

# These say which build wrote a row.
OF_THE_BUILD = ["build_id", "history_id", "entry_id", "recorded_at"]


def comparable(rows):
    rows = rows.sort_values(rows.columns[0]).drop(columns=OF_THE_BUILD, errors="ignore")
    if "detail" in rows:
        rows["detail"] = rows["detail"].map(with_plain_numbers, na_action="ignore")
    if "exclusion_id" in rows:
        # A column is named as its warehouse spells it, which in Snowflake is in capitals.
        rows["column_name"] = rows["column_name"].astype("string").str.lower()
        rows["exclusion_id"] = rows["exclusion_id"].str.partition("-")[0] if len(rows) else ""
        rows = rows.sort_values(list(rows))
    return rows.reset_index(drop=True)


def with_plain_numbers(text):
    """The engines print doubles differently, as in 1e-05 and 1.0E-5, or inf and Infinity."""
    number = r"(?i)(?<![\w.:-])-?(\d+(\.\d+)?(e[-+]?\d+)?|inf(inity)?)(?![\w.:-])"
    return re.sub(number, lambda found: f"{float(found[0]):.9g}", text)


def assert_same_mart(found, expected):
    found, expected = comparable(found), comparable(expected)
    assert sorted(found) == sorted(expected)
    for column in expected:
        # A figure that is 0 but for rounding is held to the size of its column's others.
        is_figure = expected[column].dtype == float
        noise = 1e-12 * min(expected[column].abs().max(), 1e6) if is_figure else 0
        pd.testing.assert_series_equal(
            found[column], expected[column], rtol=1e-6, atol=max(1e-15, noise)
        )


def assert_same_build(embedded, with_dbt):
    """The same marts, columns, types and rows, after the same guards."""
    layout = """
        select table_name, column_name, data_type from information_schema.columns
        where table_schema = 'main' order by table_name, ordinal_position
    """
    pd.testing.assert_frame_equal(embedded.query(layout), with_dbt.query(layout))
    tables = set(with_dbt.query(layout)["table_name"])
    assert "cumulative_impact__summary" in tables
    for table in tables:
        assert_same_mart(*(built.query(f"from {table}") for built in (embedded, with_dbt)))
    tests = (it for it in with_dbt.manifest()["nodes"].values() if it["resource_type"] == "test")
    configs = {it["name"]: it["config"] for it in tests}
    guards = {name for name, it in configs.items() if it["enabled"] and it["severity"] != "warn"}
    assert set(embedded.output.split()) == guards
