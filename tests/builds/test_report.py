"""What the report's file holds. tests/browser checks what a reader sees."""

import base64
import gzip
import json
import re
import shutil
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from cumulative_impact.contract import MARTS, STORED_MARTS
from cumulative_impact.report import budget, payload, write_report
from cumulative_impact.words import REASONS
from harness import build
from harness.awkward import HOSTILE, awkward_programme

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    skip_tests = ["--exclude", "resource_type:test", "resource_type:unit_test"]
    return build(tmp_path_factory.mktemp("report"), *skip_tests, **awkward_programme())


@pytest.fixture(scope="module")
def html(built):
    with duckdb.connect(built.project.database, read_only=True) as connection:
        return draw(connection, built.project.folder)


@pytest.fixture
def copy(built, tmp_path):
    """The database, to alter."""
    with duckdb.connect(shutil.copy(built.project.database, tmp_path)) as connection:
        yield connection


def draw(connection, folder, schema="main"):
    write_report(connection, folder / "report.html", schema=schema)
    return (folder / "report.html").read_text(encoding="utf-8")


def packed_parts(html):
    return re.findall(r'id="part-(-?\d+)">([^<]*)<', html)


def table(html, name):
    """One of the file's tables, over all metrics."""
    parts = {
        int(n): json.loads(gzip.decompress(base64.b64decode(p))) for n, p in packed_parts(html)
    }
    frames = [pd.DataFrame(part[name]).assign(part=n) for n, part in parts.items() if name in part]
    return pd.concat(frames, ignore_index=True)


def totals(html):
    names = table(html, "metrics").set_index("metric_part").metric
    return table(html, "totals").assign(metric=lambda rows: rows.part.map(names))


def view(html, metric, grouped_by):
    wanted = f"time_frame == 'all_time' and group_name == '(all)' and grouped_by == '{grouped_by}'"
    rows = totals(html).query(wanted + " and scope == 'local'")
    return rows[rows.metric == metric].view_key.item()


def test_every_total_is_the_summary_marts(built, html):
    key = ["metric", "time_frame", "grouped_by", "group_name", "scope"]
    shown = totals(html).set_index(key).sort_index()
    expected = built.mart("summary").set_index(key).sort_index()
    assert shown.status.to_dict() == expected.status.to_dict()
    for column in ["cumulative_impact", "naive_impact", "impact_lower", "shipped_not_counted"]:
        np.testing.assert_allclose(shown[column].astype(float), expected[column], rtol=1e-5)


def test_each_view_lists_the_results_of_its_time_frame_and_group(built, html):
    results, listed = built.mart("experiments", metric="Plain"), table(html, "results")
    views = totals(html).query("metric == 'Plain' and scope == 'local' and result_count > 0")
    assert views.group_name.nunique() > 2 < views.time_frame.nunique()
    for total in views.itertuples():
        rows = results[results.end_date.between(total.time_frame_start, total.time_frame_end)]
        rows = rows if total.group_name == "(all)" else rows[rows.category == total.group_name]
        rows = rows.sort_values("experiment_id")
        shown = listed[listed.view_key == total.view_key]
        assert list(shown.experiment_id) == list(rows.experiment_id)
        for column in ["corrected_lift", "weight", "corrected_lower"]:
            np.testing.assert_allclose(shown[column].astype(float), rows[column], rtol=1e-5)


def test_names_never_reach_the_markup_and_only_web_links_are_kept(html):
    assert HOSTILE in set(table(html, "metrics").metric)
    assert "onerror=window.hacked" not in html
    for name in ["results", "findings"]:
        assert set(table(html, name).experiment_url.dropna()) == {"https://example.com/a?b='c'"}


def test_every_reason_in_the_sql_has_its_own_words():
    models = ["measurements", "results", "extra_copies", "holdouts", "portfolio_*"]
    files = [f for name in models for f in ROOT.glob(f"models/*/int_*__{name}.sql")]
    sql = "".join(file.read_text() for file in files)
    codes = set(re.findall(r"(?:then|else) '([a-z_]+)'", sql)) - {"ok", "fail", "warn"}
    assert len(codes) > 25
    assert codes - {"invalid_", "uncertainty", "control_conversions"} <= set(REASONS)


def test_small_programme_loses_nothing(html):
    pairs = (
        table(html, "sizes").drop(columns=["part", "as_of_date", "credible_level", "model"]).iloc[0]
    )
    assert all(kept == whole for kept, whole in pairs)


def test_tight_budget_keeps_shipped_results_and_the_last_step(built, copy, tmp_path, monkeypatch):
    monkeypatch.setitem(budget.BUDGETS, "results", budget.Budget(10_000, 5, 20))
    monkeypatch.setitem(budget.BUDGETS, "steps", budget.Budget(10_000, 4, 8))
    html = draw(copy, tmp_path)
    plain = f"view_key == {view(html, 'Plain', 'overall')}"

    listed = table(html, "results").query(plain)
    shipped = built.mart("experiments", metric="Plain", shipped=True)
    assert len(listed) == 20
    assert set(listed.experiment_id) > set(shipped.experiment_id)
    steps = table(html, "steps").query(plain + " and scope == 'local'")
    assert len(steps) == 4
    assert steps.cumulative_impact.iloc[-1] == pytest.approx(
        built.total("Plain").cumulative_impact, rel=1e-5
    )
    kept, whole = table(html, "sizes").results.item()
    assert kept < whole


def test_file_shrinks_to_its_size_limit(copy, tmp_path, monkeypatch):
    monkeypatch.setattr(payload, "MAX_BYTES", 150_000)
    monkeypatch.setitem(budget.BUDGETS, "results", budget.Budget(10_000, 5, 1_000))
    monkeypatch.setitem(budget.BUDGETS, "steps", budget.Budget(4_000, 4, 1_000))
    monkeypatch.setitem(budget.LIMITS, "fits", 200)
    assert 75_000 < sum(len(part) for _, part in packed_parts(draw(copy, tmp_path))) <= 150_000


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(1, 300), st.sampled_from([1, 10]))), st.integers(0, 2000))
def test_lists_stay_within_their_budget_and_are_whole_when_they_fit(lists, rows):
    sizes, weights = np.array(lists, dtype=np.int64).reshape(-1, 2).T
    allowed = budget.Budget(rows, fewest=10, most=200).allot(sizes, weights)
    assert allowed.sum() <= rows
    assert ((allowed == 0) | (allowed >= np.minimum(sizes, 10))).all()
    if np.minimum(sizes, 200).sum() <= rows:
        assert (allowed == np.minimum(sizes, 200)).all()


def test_same_marts_give_the_same_file_from_any_schema_and_leave_no_trace(
    built, html, copy, tmp_path
):
    copy.execute('create schema "my ""marts"""')
    for mart in [*built.rebuilt_marts, *STORED_MARTS]:
        name = f"cumulative_impact__{mart}"
        copy.execute(f'create table "my ""marts""".{name} as from {name} order by random()')
    assert draw(copy, tmp_path, schema='my "marts"') == html
    assert copy.sql("from duckdb_tables() where temporary").fetchall() == []


def test_marts_from_different_builds_are_called_out(html, copy, tmp_path):
    copy.execute("update cumulative_impact__timeline set build_id = '<older>'")
    mixed = draw(copy, tmp_path)
    assert "come from different builds" in mixed
    assert "&lt;older&gt;: timeline" in mixed
    assert "come from different builds" not in html


@pytest.mark.parametrize(
    ("damage", "schema", "message"),
    [
        ("select 1", "inputs", "`inputs` has no marts. Run `dbt build"),
        ("drop table cumulative_impact__timeline", "main", "lacks cumulative_impact__timeline"),
        ("alter table cumulative_impact__summary drop is_rollup", "main", "Build them again"),
    ],
)
def test_missing_marts_get_a_message_and_no_file(copy, tmp_path, damage, schema, message):
    copy.execute(damage)
    with pytest.raises(ValueError, match=message):
        draw(copy, tmp_path, schema)
    assert not (tmp_path / "report.html").exists()


def test_exposure_names_the_marts_read_and_stays_out_of_users_projects(built):
    (exposure,) = yaml.safe_load((ROOT / "models/_exposures.yml").read_text())["exposures"]
    read = [mart for mart in MARTS if mart != "history_ledger"]
    assert exposure["depends_on"] == [f"ref('cumulative_impact__{mart}')" for mart in read]
    assert built.manifest()["exposures"] == {}
    assert "WARNING" not in built.output
