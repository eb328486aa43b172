"""One programme, written as each vendor would export it, must come back as that programme."""

import math
import shutil
from datetime import UTC, date, datetime
from pathlib import Path
from typing import NamedTuple

import duckdb
import pandas as pd
import pytest
from scipy.stats import norm

from harness import Build
from harness.builds import prepare

RECIPES = Path(__file__).parents[2] / "recipes"
VENDORS = ["growthbook", "statsig", "eppo"]
USERS, MEAN, SD = 40_000, 2.0, 3.0
SEQUENTIAL_WIDENING = 1.7
OLD, NEW = datetime(2026, 7, 1), datetime(2026, 7, 2)


class Experiment(NamedTuple):
    key: str
    lifts: dict[str, float]
    released: str | None
    end: date | None
    is_bayesian: bool = False


EXPERIMENTS = [
    Experiment("won", {"B": 0.05}, "B", date(2026, 1, 10)),
    Experiment("runner-up released", {"B": 0.06, "C": 0.03}, "C", date(2026, 2, 10)),
    Experiment("control kept", {"B": -0.02}, "Original", date(2026, 3, 10)),
    Experiment("undecided", {"B": 0.01}, None, date(2026, 4, 10)),
    Experiment("flat", {"B": 0.002}, "Original", date(2026, 5, 10)),
    Experiment("running", {"B": 0.09}, None, None),
    Experiment("bayesian", {"B": 0.04}, "Original", date(2026, 6, 10), is_bayesian=True),
]


def error_of(lift):
    return SD / MEAN * math.sqrt((1 + (1 + lift) ** 2) / USERS)


def loads(vendor):
    """Each arm's lift for a goal and a guardrail, in a stale load and in the latest."""
    for experiment in EXPERIMENTS:
        for arm, lift in {"Original": 0.0, **experiment.lifts}.items():
            for metric in (vendor, f"{vendor} latency"):
                yield experiment, arm, metric, lift * 3, OLD
                yield experiment, arm, metric, lift, NEW


def roles(vendor, goal):
    pairs = [(vendor, goal, False), (f"{vendor} latency", "guardrail", True)]
    return [(experiment.key, *pair) for experiment in EXPERIMENTS for pair in pairs]


def growthbook():
    return {
        "results": [
            {
                "tracking_key": experiment.key,
                "loaded_at": loaded,
                "metric": metric,
                "variation": arm,
                "users": USERS,
                "perUserValue": MEAN * (1 + lift),
                "perUserValueStdDev": SD,
                "percentChange": lift / 2 or None,
                "percentChangeCILower": lift / 2 - error_of(lift),
                "percentChangeCIUpper": lift / 2 + error_of(lift),
            }
            for experiment, arm, metric, lift, loaded in loads("growthbook")
        ],
        "experiments": [
            {
                "tracking_key": experiment.key,
                "name": experiment.key,
                "status": "stopped" if experiment.end else "running",
                "date_ended": experiment.end,
                "control_variation": "Original",
                "released_variation": experiment.released or "",
            }
            for experiment in EXPERIMENTS
        ],
        "experiment_metrics": pd.DataFrame(
            roles("growthbook", "goal"),
            columns=["tracking_key", "metric", "metric_role", "inverse"],
        ),
    }


def statsig():
    def milliseconds(day):
        return datetime(day.year, day.month, day.day, 23, tzinfo=UTC).timestamp() * 1000

    def result(experiment, arm, metric, lift, loaded):
        margin = error_of(lift) * norm.isf(0.025 if len(experiment.lifts) > 1 else 0.05)
        return {
            "ds": loaded,
            "experimentName": experiment.key,
            "experimentTeam": "growth",
            "experimentEndTs": milliseconds(experiment.end or NEW),
            "testGroupName": arm,
            "metricName": metric,
            "higherIsBetter": metric == "statsig",
            "controlMean": MEAN,
            "absoluteDelta": lift * MEAN,
            "absoluteDeltaCI": margin * MEAN * 0.99,
            "absoluteDeltaPValue": 2 * norm.sf(abs(lift) / error_of(lift)),
            "relativeDelta": lift * 100,
            "relativeDeltaCI": margin * 100,
            "sequentialTestingRelativeDeltaCI": margin * 100 * SEQUENTIAL_WIDENING,
        }

    return {
        "statsig_daily_results": [result(*row) for row in loads("statsig") if row[1] != "Original"],
        "experiments": [
            {
                "name": experiment.key,
                "status": "experiment_stopped" if experiment.end else "active",
                "launched_group": experiment.released,
                "decision_time": milliseconds(experiment.end) if experiment.released else None,
                "confidence_level": "90",
                "bonferroni_correction": len(experiment.lifts) > 1,
                "analysis": "bayesian" if experiment.is_bayesian else "frequentist",
            }
            for experiment in EXPERIMENTS
        ],
        "experiment_metrics": pd.DataFrame(
            [row[:3] for row in roles("statsig", "primary")],
            columns=["experiment_name", "metric_name", "metric_role"],
        ),
    }


def eppo():
    def result(experiment, arm, metric, lift, loaded):
        z_score, has_cuped = lift / error_of(lift), experiment.key == "won"
        margin = 1.96 * error_of(lift) * SEQUENTIAL_WIDENING
        return {
            "experiment_id": experiment.key,
            "results_last_updated": loaded,
            "variant_key": arm,
            "is_control": arm == "Original",
            "metric_name": metric,
            "percent_change": lift * 2 if has_cuped else lift,
            "z_score": z_score / 2 if has_cuped else z_score,
            "cuped_percent_change": lift if has_cuped else None,
            "cuped_z_score": z_score if has_cuped else None,
            "ci_lower": lift - margin,
            "ci_upper": lift + margin,
            "coverage": 0.5,
        }

    return {
        "calculated_metrics": [result(*row) for row in loads("eppo")],
        "experiments": [
            {
                "id": experiment.key,
                "name": experiment.key,
                "end_date": experiment.end,
                "winning_variant_key": experiment.released,
                "is_bayesian": experiment.is_bayesian,
            }
            for experiment in EXPERIMENTS
        ],
        "experiment_metrics": pd.DataFrame(
            [(*row[:3], not row[3]) for row in roles("eppo", "primary")],
            columns=["experiment_id", "metric_name", "metric_role", "higher_is_better"],
        ),
    }


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = prepare(tmp_path_factory.mktemp("recipes"))
    project.configure([], {"results": "all_vendors", "as_of_date": "2026-12-31"})
    shutil.copytree(RECIPES, project.folder / "models", dirs_exist_ok=True)
    (project.folder / "models/all_vendors.sql").write_text(
        " union all by name ".join(
            f"select * from {{{{ ref('stg_{vendor}__results') }}}}" for vendor in VENDORS
        )
    )
    with duckdb.connect(project.database) as connection:
        for vendor, tables in zip(VENDORS, [growthbook(), statsig(), eppo()], strict=True):
            connection.execute(f"create schema {vendor}")
            for name, rows in tables.items():
                connection.from_df(pd.DataFrame(rows)).create(f"{vendor}.{name}")
    run = project.dbt("build")
    assert run.returncode == 0, run.stdout
    return Build(project, run.stdout)


@pytest.mark.parametrize("vendor", VENDORS)
def test_recipe_gives_the_latest_lifts_with_their_fixed_horizon_errors(built, vendor):
    rows = built.mart("experiments", metric=vendor)
    found = {
        (row.experiment_id, row.variant, row.end_date.date()): (row.lift, row.standard_error)
        for row in rows.itertuples()
    }
    assert found == {
        (experiment.key, arm, experiment.end): pytest.approx((lift, error_of(lift)), rel=1e-5)
        for experiment in EXPERIMENTS
        for arm, lift in experiment.lifts.items()
        # Only GrowthBook exports what a Bayesian analysis started from.
        if experiment.end and (vendor == "growthbook" or not experiment.is_bayesian)
    }


@pytest.mark.parametrize("vendor", VENDORS)
def test_recipe_totals_what_was_released_rather_than_what_won(built, vendor):
    assert built.total(vendor).naive_impact == pytest.approx(1.05 * 1.03 - 1)
    assert built.mart("experiments", metric=vendor, experiment_id="undecided").shipped.isna().all()


@pytest.mark.parametrize("vendor", VENDORS)
def test_recipe_lists_guardrails_running_tests_and_withheld_estimates(built, vendor):
    def reasons(metric):
        rows = built.mart("exclusions", metric=metric, excluded_from="fit")
        return rows[rows.variant != "Original"].groupby("experiment_id").reason.first().to_dict()

    assert reasons(f"{vendor} latency") == {e.key: "guardrail" for e in EXPERIMENTS}
    withheld = {} if vendor == "growthbook" else {"bayesian": "missing_lift"}
    assert reasons(vendor) == {"running": "unfinished", **withheld}
