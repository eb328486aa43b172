"""A wrong setting or a missing column stops the build, with its cause and its mend."""

import re

import pandas as pd
import pytest

import cumulative_impact
from cumulative_impact.contract import INPUTS
from harness.builds import AS_OF, prepare
from harness.programmes import as_input, ordinary
from harness.session import Session

SOUND = as_input({"m": ordinary()})


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    return Session(prepare(tmp_path_factory.mktemp("structure"), results=SOUND))


def error(session, results=SOUND, select="+stg_cumulative_impact__results", **settings):
    session.project.load("results", results)
    outcomes = session.outcomes("run", "-s", select, **settings).values()
    (message,) = [message for status, message in outcomes if status == "error"]
    return message


@pytest.mark.parametrize(
    ("name", "value", "allowed"),
    [
        ("modle", "auto", "min_group_experiments"),
        ("model", "bayes", "moments_zero"),
        ("lift_unit", "%", "fraction, percent"),
        ("as_of_date", "2026-02-30", "2026-12-31"),
        ("fiscal_year_start_month", 13, "1 to 12"),
        ("half_life_months", 0, "such as 12"),
        ("marts", ["history", "diagnostics", "all"], "diagnostics, history"),
        ("min_experiments", 4, "5 or more"),
        ("portfolio_periods", 1.5, "whole number"),
        ("credible_level", 95, "0.95"),
        ("tau_prior_scale", "wide", "0.25"),
        ("groupings", 3, "[category, team]"),
        ("groupings", ["overall"], "none named `overall`"),
        ("groupings", [f"c{n}" for n in range(11)], "up to 10"),
        ("time_frames", ["last_0_months"], "last_N_months"),
        ("time_frames", [{"name": "x", "start": "2026-02-01", "end": "2026-01-01"}], "its start"),
        (
            "time_frames",
            ["years", {"name": 2026, "start": "2026-01-01", "end": "2026-02-01"}],
            "own",
        ),
        ("time_frames", [f"last_{n}_months" for n in range(1, 52)], "up to 50"),
        ("columns", {"uplift": "lift"}, "standard_error"),
        ("diagnostics", ["a", "b"], "{source: raw"),
    ],
)
def test_a_wrong_setting_is_named_with_what_is_allowed(session, name, value, allowed):
    message = error(session, **{name: value})
    assert f"cumulative_impact__{name}" in message
    assert allowed in message
    if name not in INPUTS:
        with pytest.raises(ValueError, match=re.escape(allowed)):
            cumulative_impact.build(SOUND, **{name: value})


@pytest.mark.parametrize(
    ("results", "settings", "words"),
    [
        (
            SOUND.rename(columns={"end_date": "ended_at"}),
            {},
            ["no column `end_date`", "ended_at", "cumulative_impact__columns"],
        ),
        (SOUND.drop(columns="standard_error"), {}, ["`standard_error`", "ci_lower + ci_upper"]),
        (SOUND.drop(columns="lift"), {}, ["`lift`", "control_mean"]),
        (SOUND, {"columns": {"coverage": "reach"}}, ["no column `reach`"]),
        (SOUND, {"groupings": ["team"]}, ["no column `team`", "cumulative_impact__groupings"]),
        (SOUND.assign(**{"End Date": "x"}), {}, ["several columns", "End Date"]),
        (
            SOUND.drop(columns=["end_date", "shipped"]),
            {},
            ["{end_date: your_column, shipped: your_column}"],
        ),
    ],
)
def test_an_input_of_the_wrong_shape_is_explained(session, results, settings, words):
    message = error(session, results, **settings)
    assert all(word in message for word in words), message


def test_no_input_at_all_shows_the_lines_to_add(session):
    session.project.configure([], {})
    outcomes = session.outcomes("run", "-s", "int_cumulative_impact__settings")
    session.project.configure(["results"], {})
    assert "cumulative_impact__results: " in outcomes["int_cumulative_impact__settings"][1]


def test_a_missing_table_is_named(session):
    session.execute("drop table inputs.results")
    outcomes = session.outcomes("run", "-s", "+stg_cumulative_impact__results")
    assert (
        "`inputs.results` is not in the warehouse" in outcomes["stg_cumulative_impact__results"][1]
    )


def test_too_many_groups_are_refused_before_cohorts_are_made(session):
    many = pd.DataFrame({**SOUND.iloc[0], "experiment_id": range(200_001)})
    message = error(session, many, "+int_cumulative_impact__cohorts", groupings=["experiment_id"])
    assert "Grouping by `experiment_id` makes 200001 groups" in message


def test_another_warehouse_is_told_which_are_supported(tmp_path):
    project = prepare(tmp_path, results=SOUND)
    engines = project.folder / "dbt_packages/cumulative_impact/macros/dialects/engines.sql"
    engines.write_text(engines.read_text().replace("['duckdb', ", "["))
    run = project.dbt("run", "-s", "int_cumulative_impact__settings")
    assert "runs on postgres, bigquery" in run.stdout


def test_an_ephemeral_input_is_explained(tmp_path):
    project = prepare(tmp_path)
    project.configure([], {"results": "mine"})
    (project.folder / "models/mine.sql").write_text(
        "{{ config(materialized='ephemeral') }} select 1"
    )
    assert "is ephemeral" in project.dbt("run", "-s", "+stg_cumulative_impact__results").stdout


def test_a_source_is_found_whatever_the_case_of_its_table(session):
    session.project.load("results", SOUND)
    session.execute(
        "alter table inputs.results rename to other; alter table inputs.other rename to RESULTS"
    )
    outcomes = session.outcomes("run", "-s", "+stg_cumulative_impact__results")
    assert {status for status, _ in outcomes.values()} == {"success"}


def test_slim_ci_sees_a_changed_setting(tmp_path):
    project = prepare(tmp_path, results=SOUND)
    assert project.dbt("parse", "--target-path", "before").returncode == 0
    project.configure(["results"], {"as_of_date": AS_OF, "credible_level": 0.9})
    listed = project.dbt("ls", "--select", "state:modified+", "--state", "before").stdout
    assert "cumulative_impact__summary" in listed
