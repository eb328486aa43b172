"""The history says why a figure changed, and outlives every build."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from benchmarks.project import Project
from cumulative_impact.contract import STORED_MARTS
from harness import Build, build_embedded
from harness.builds import prepare
from harness.history import AFTER, BEFORE, CAUSES
from harness.session import Session

FORMAT_1 = Path(__file__).parent / "history_format_1"
SETTINGS = {"time_frames": ["quarters", "last_12_months"], "marts": ["history"]}
HISTORY = ["-s", "+cumulative_impact__history"]


def stored_now(project, name):
    return Build(project, "").query(f"from cumulative_impact__{name} order by 1")


def history(project):
    return stored_now(project, "history")


def rebuild(session, *arguments, **settings):
    outcomes = session.outcomes("run", *HISTORY, *arguments, **settings)
    return {"success" if status == "success" else message for status, message in outcomes.values()}


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    session = Session(prepare(tmp_path_factory.mktemp("history"), results=BEFORE, **SETTINGS))
    assert rebuild(session) == {"success"}
    session.project.load("results", AFTER)
    assert rebuild(session) == {"success"}
    return session


@pytest.mark.parametrize("cause", CAUSES)
def test_each_cause_moves_alone(session, cause):
    rows = history(session.project).query("time_frame == 'all_time' and recording == 2")
    rows = rows[rows["metric"] == cause].filter(like="change_from")
    moved = (rows.abs() > 1e-9).any()
    assert len(rows) == 2
    assert set(moved[moved].index) == {f"change_from_{name}" for name in CAUSES[cause]}


def test_the_causes_add_up_to_the_change_since_the_last_row(session):
    rows = history(session.project).sort_values("recording")
    totals = np.log1p(rows["cumulative_impact"])
    change = totals - totals.groupby(rows["series_id"]).shift(fill_value=0)
    causes = rows.filter(like="change_from").sum(axis=1)
    assert causes.to_numpy() == pytest.approx(change.to_numpy(), abs=1e-14)
    assert set(rows["time_frame_type"]) == {"all_time", "quarter"}
    assert set(rows[rows["metric"] == "unchanged"]["recording"]) == {1}


def test_only_the_last_ledger_of_each_series_is_kept(session):
    latest = history(session.project).sort_values("recording").groupby("series_id").tail(1)
    ledger = stored_now(session.project, "history_ledger").groupby("history_id")["contribution"]
    expected = np.log1p(latest.set_index("history_id")["cumulative_impact"]).sort_index()
    assert dict(ledger.sum()) == pytest.approx(dict(expected))


@pytest.mark.parametrize(
    ("arguments", "settings"),
    [(["--full-refresh"], {}), (["--empty"], {}), ([], {"as_of_date": "2026-06-30"})],
    ids=["full refresh", "empty", "an earlier date"],
)
def test_a_build_with_no_news_changes_no_stored_row(session, arguments, settings):
    before = [stored_now(session.project, name) for name in STORED_MARTS]
    assert rebuild(session, *arguments, **settings) == {"success"}
    for name, rows in zip(STORED_MARTS, before, strict=True):
        pd.testing.assert_frame_equal(stored_now(session.project, name), rows)


def test_a_build_that_dies_between_the_two_tables_loses_nothing(session):
    before = history(session.project)
    session.project.load("results", BEFORE)
    session.outcomes("run", "-s", "+cumulative_impact__history_ledger")
    pd.testing.assert_frame_equal(history(session.project), before)

    assert rebuild(session) == {"success"}
    rows = history(session.project).query("metric == 'rollback' and time_frame == 'all_time'")
    undone, restored = (rows[rows["recording"] == n].sort_values("scope") for n in (2, 3))
    assert list(restored["change_from_revisions"]) == pytest.approx(list(-undone["change"]))


@pytest.mark.parametrize("with_dbt", [True, False])
def test_a_history_of_format_1_opens_whole_and_grows(session, tmp_path, with_dbt):
    """It is that of BEFORE, as the release that brought format 1 wrote it."""
    project = session.project if with_dbt else Project(tmp_path)
    project.load("results", AFTER)
    with project.connect(read_only=False) as connection:
        for name in STORED_MARTS:
            query = f"create or replace table cumulative_impact__{name} as from read_parquet(?)"
            connection.execute(query, [str(FORMAT_1 / f"{name}.parquet")])
    if with_dbt:
        assert rebuild(session) == {"success"}
    else:
        build_embedded(tmp_path, results=AFTER, **SETTINGS)

    stored, rows = (
        pd.read_parquet(FORMAT_1 / "history.parquet").sort_values("history_id"),
        history(project),
    )
    kept = rows.query("recording == 1")
    assert set(stored["format_version"]) == {1}
    assert list(kept["history_id"]) == list(stored["history_id"])
    assert list(kept["cumulative_impact"]) == list(stored["cumulative_impact"])
    assert set(stored["metric"]) == set(BEFORE["metric"])
    later = rows.query("recording == 2 and time_frame == 'all_time'")
    for metric, (cause, *_) in CAUSES.items():
        moved = later[later["metric"] == metric][f"change_from_{cause}"].abs() > 1e-9
        assert list(moved) == [True, True]
