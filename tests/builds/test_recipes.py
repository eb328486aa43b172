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

from benchmarks.project import Project
from harness import Build
from harness.builds import prepare

RECIPES = Path(__file__).parents[2] / "recipes"
VENDORS = ["growthbook", "statsig", "eppo"]
USERS, MEAN, SD = 40_000, 2.0, 3.0
SEQUENTIAL_WIDENING = 1.7
PRIOR_MEAN, PRIOR_SD = 0.01, 0.02
TUNING = 5000
LIFT = 0.04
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


# Each case is one launch that measured LIFT. `result`, `setup` and `settings` overwrite
# columns of its row in the vendor's results, experiments and experiment metrics.
CASE_METRIC = "cases"
BAYESIAN = {"engine": "bayesian"}
READABLE = {
    "growthbook cuped": {"imbalance": 0.015},
    "growthbook 90%": {"alpha": 0.1},
    "growthbook sequential": {"sequential": True, "alpha": 0.1, "imbalance": 0.015},
    "growthbook flat prior": {**BAYESIAN, "imbalance": 0.015},
    "growthbook proper prior": {**BAYESIAN, "prior": True, "imbalance": 0.015},
    "growthbook prior unused": {"settings": {"proper_prior": True}},
    "growthbook sequential unused": {
        **BAYESIAN,
        "setup": {"sequential_testing_enabled": True},
    },
    "statsig benjamini-hochberg": {"tail": 0.01, "setup": {"benjamini_hochberg": True}},
    "statsig one-sided, for": {"tail": 0.1, "side": 1},
    "statsig one-sided, against": {"tail": 0.1, "side": -1},
    "statsig unknown level": {"setup": {"confidence_level": None}},
    "statsig type spelt otherwise": {"settings": {"metric_type": "user_warehouse"}},
}
UNREADABLE = {
    "growthbook unknown prior": {**BAYESIAN, "prior": True, "settings": {"proper_prior": None}},
    "growthbook no prior mean": {**BAYESIAN, "prior": True, "settings": {"prior_mean": None}},
    "growthbook impossible prior": {**BAYESIAN, "prior": True, "settings": {"prior_stddev": 0.001}},
    "growthbook unknown horizon": {"setup": {"sequential_testing_enabled": None}},
    "growthbook unknown level": {"setup": {"p_value_threshold": None}},
    "growthbook one bound": {"result": {"ci_low": 0}},
    "growthbook not analysed": {"result": {"percent_change": 0, "ci_low": 0, "ci_high": 0}},
    "statsig unknown sides": {"settings": {"is_one_sided": None}},
    "statsig corrected, no p-value": {
        "setup": {"benjamini_hochberg": True},
        "result": {"absoluteDeltaPValue": None},
    },
    "eppo sequential": {"setup": {"is_sequential": True}},
}
NOT_SHIPPED = {
    f"growthbook {status}": {"setup": {"result_status": status, "released_variation": ""}}
    for status in ("inconclusive", "dnf", "lost")
}
# Of a business worth 1000, the eligible users bring 400, and a fifth of them are enrolled.
PARTIAL_TRAFFIC = {
    "eppo fifth": {"setup": {"traffic_allocation": 0.2}, "result": {"coverage": 80 / 1000}},
    "eppo unknown traffic": {"setup": {"traffic_allocation": None}},
}


def launch(key):
    return Experiment(key, {"B": LIFT}, "B", date(2026, 6, 20))


def cases(vendor):
    every = READABLE | UNREADABLE | NOT_SHIPPED | PARTIAL_TRAFFIC
    return [(launch(key), given) for key, given in every.items() if key.startswith(vendor)]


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


def growthbook_result(key, metric, arm, lift, loaded=NEW, **given):
    """An arm as GrowthBook's engine reports it. `given` sets how it was analysed."""
    engine, alpha = given.get("engine", "frequentist"), given.get("alpha", 0.05)
    effect, error, critical_value = lift, error_of(lift), norm.isf(alpha / 2)
    if given.get("prior"):
        precision = error**-2 + PRIOR_SD**-2
        effect = (lift / error**2 + PRIOR_MEAN / PRIOR_SD**2) / precision
        error = precision**-0.5
    if given.get("sequential"):
        # Waudby-Smith et al., "Time-uniform central limit theory", in terms of n and rho.
        n = 2 * USERS
        rho = math.sqrt((-2 * math.log(alpha) + math.log(1 - 2 * math.log(alpha))) / TUNING)
        log_term = math.log(math.sqrt(n * rho**2 + 1) / alpha)
        critical_value = math.sqrt(n * 2 * (n * rho**2 + 1) * log_term / (n * rho) ** 2)
    return {
        "tracking_key": key,
        "date_updated": loaded,
        "metric": metric,
        "variation": arm,
        "users": USERS,
        "engine": engine,
        "mean": MEAN * (1 + lift + given.get("imbalance", 0)),
        "stddev": SD,
        "percent_change": effect,
        "ci_low": effect - critical_value * error,
        "ci_high": effect + critical_value * error,
        **given.get("result", {}),
    }


def growthbook_experiment(experiment, **given):
    return {
        "tracking_key": experiment.key,
        "name": experiment.key,
        "status": "stopped" if experiment.end else "running",
        "result_status": "won",
        "date_ended": f"{experiment.end}T23:00:00.000Z" if experiment.end else "",
        "control_variation": "Original",
        "released_variation": experiment.released or "",
        "p_value_threshold": given.get("alpha", 0.05),
        "sequential_testing_enabled": given.get("sequential", False),
        "sequential_tuning_parameter": TUNING,
        **given.get("setup", {}),
    }


def growthbook_metric(key, name, role, inverse, **given):
    return {
        "tracking_key": key,
        "metric": name,
        "metric_role": role,
        "inverse": inverse,
        "proper_prior": given.get("prior", False),
        "prior_mean": PRIOR_MEAN,
        "prior_stddev": PRIOR_SD,
        **given.get("settings", {}),
    }


def growthbook():
    def analysis(experiment):
        return {"engine": "bayesian", "prior": True} if experiment.is_bayesian else {}

    by_key = {experiment.key: experiment for experiment in EXPERIMENTS}
    results = [
        growthbook_result(experiment.key, metric, arm, lift, loaded, **analysis(experiment))
        for experiment, arm, metric, lift, loaded in loads("growthbook")
    ]
    experiments = [growthbook_experiment(experiment) for experiment in EXPERIMENTS]
    metrics = [
        growthbook_metric(*row, **analysis(by_key[row[0]])) for row in roles("growthbook", "goal")
    ]
    for experiment, given in cases("growthbook"):
        results.append(growthbook_result(experiment.key, CASE_METRIC, "Original", 0))
        results.append(growthbook_result(experiment.key, CASE_METRIC, "B", LIFT, **given))
        experiments.append(growthbook_experiment(experiment, **given))
        metrics.append(growthbook_metric(experiment.key, CASE_METRIC, "goal", False, **given))
    return {"results": results, "experiments": experiments, "experiment_metrics": metrics}


def milliseconds(day):
    return datetime(day.year, day.month, day.day, 23, tzinfo=UTC).timestamp() * 1000


def statsig_result(experiment, arm, metric, lift, loaded=NEW, **given):
    """`tail` is the area beyond a bound, and `side` the direction of a one-sided test."""
    tail = given.get("tail", 0.05 / len(experiment.lifts))
    margin, z_score = error_of(lift) * norm.isf(tail), lift / error_of(lift)
    side = given.get("side")
    return {
        "ds": loaded,
        "experimentName": experiment.key,
        "experimentTeam": "growth",
        "experimentEndTs": milliseconds(experiment.end or NEW),
        "testGroupName": arm,
        "metricName": metric,
        "metricType": "sum",
        "metricTags": ["core"],
        "higherIsBetter": "latency" not in metric,
        "controlMean": MEAN,
        "absoluteDelta": lift * MEAN,
        "absoluteDeltaCI": margin * MEAN * 0.99,
        "absoluteDeltaPValue": norm.sf(side * z_score) if side else 2 * norm.sf(abs(z_score)),
        "relativeDelta": lift * 100,
        "relativeDeltaCI": margin * 100,
        "sequentialTestingRelativeDeltaCI": margin * 100 * SEQUENTIAL_WIDENING,
        **given.get("result", {}),
    }


def statsig_experiment(experiment, **given):
    return {
        "name": experiment.key,
        "status": "experiment_stopped" if experiment.end else "active",
        "launched_group": experiment.released,
        "decision_time": milliseconds(experiment.end) if experiment.released else None,
        "confidence_level": "90",
        "bonferroni_correction": len(experiment.lifts) > 1,
        "benjamini_hochberg": False,
        "analysis": "bayesian" if experiment.is_bayesian else "frequentist",
        **given.get("setup", {}),
    }


def statsig_metric(key, name, role, **given):
    return {
        "experiment_name": key,
        "metric_name": name,
        "metric_type": "sum",
        "metric_role": role,
        "is_one_sided": "side" in given,
        **given.get("settings", {}),
    }


def statsig():
    results = [statsig_result(*row) for row in loads("statsig") if row[1] != "Original"]
    experiments = [statsig_experiment(experiment) for experiment in EXPERIMENTS]
    metrics = [statsig_metric(*row[:3]) for row in roles("statsig", "primary")]
    for experiment, given in cases("statsig"):
        results.append(statsig_result(experiment, "B", CASE_METRIC, LIFT, **given))
        experiments.append(statsig_experiment(experiment, **given))
        metrics.append(statsig_metric(experiment.key, CASE_METRIC, "primary", **given))

    tagged, namesakes = launch("tagged"), launch("namesakes")
    experiments += [statsig_experiment(tagged), statsig_experiment(namesakes)]
    tags = [{"experiment_name": "tagged", "tag": tag} for tag in ("north star", "money")]
    for metric, own_tags in {"revenue": ["money", "north star"], "visits": ["north"]}.items():
        results.append(statsig_result(tagged, "B", metric, LIFT, result={"metricTags": own_tags}))
    for kind, role, lift, loaded in [
        ("count", "primary", LIFT, OLD),
        ("dau", "secondary", 0.1, NEW),
    ]:
        result = {"metricType": kind}
        results.append(statsig_result(namesakes, "B", "orders", lift, loaded, result=result))
        metrics.append({**statsig_metric("namesakes", "orders", role), "metric_type": kind})
    return {
        "statsig_daily_results": results,
        "experiments": experiments,
        "experiment_metrics": metrics,
        "primary_metric_tags": tags,
    }


def eppo_result(experiment, arm, metric, lift, loaded=NEW, **given):
    z_score, has_cuped = lift / error_of(lift), experiment.key == "won"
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
        "coverage": 0.5,
        **given.get("result", {}),
    }


def eppo_experiment(experiment, **given):
    return {
        "id": experiment.key,
        "name": experiment.key,
        "end_date": experiment.end,
        "winning_variant_key": experiment.released,
        "is_bayesian": experiment.is_bayesian,
        "is_sequential": False,
        "traffic_allocation": 1.0,
        **given.get("setup", {}),
    }


def eppo():
    results = [eppo_result(*row) for row in loads("eppo")]
    experiments = [eppo_experiment(experiment) for experiment in EXPERIMENTS]
    metrics = [(*row[:3], not row[3]) for row in roles("eppo", "primary")]
    for experiment, given in cases("eppo"):
        results.append(eppo_result(experiment, "B", CASE_METRIC, LIFT, **given))
        experiments.append(eppo_experiment(experiment, **given))
        metrics.append((experiment.key, CASE_METRIC, "primary", True))
    columns = ["experiment_id", "metric_name", "metric_role", "higher_is_better"]
    return {
        "calculated_metrics": results,
        "experiments": experiments,
        "experiment_metrics": pd.DataFrame(metrics, columns=columns),
    }


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = prepare(tmp_path_factory.mktemp("recipes"))
    project.configure([], {"results": "all_vendors", "as_of_date": "2026-12-31"})
    for vendor in VENDORS:
        shutil.copytree(RECIPES / vendor, project.folder / "models" / vendor)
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
        # Only GrowthBook's prior is undone.
        if experiment.end and (vendor == "growthbook" or not experiment.is_bayesian)
    }


@pytest.mark.parametrize("vendor", VENDORS)
def test_recipe_totals_what_was_released_rather_than_what_won(built, vendor):
    assert built.total(vendor).naive_impact == pytest.approx(1.05 * 1.03 - 1)
    assert built.mart("experiments", metric=vendor, experiment_id="undecided").shipped.isna().all()


@pytest.mark.parametrize("vendor", VENDORS)
def test_recipe_lists_running_tests_and_withheld_estimates(built, vendor):
    def reasons(metric):
        rows = built.mart("exclusions", metric=metric, excluded_from="fit")
        return rows[rows.variant != "Original"].groupby("experiment_id").reason.first().to_dict()

    withheld = {} if vendor == "growthbook" else {"bayesian": "missing_lift"}
    assert reasons(vendor) == {"running": "unfinished", **withheld}
    assert reasons(f"{vendor} latency") == reasons(vendor)


@pytest.mark.parametrize("vendor", VENDORS)
def test_recipe_tells_a_guardrail_from_the_target(built, vendor):
    assert set(built.mart("experiments", metric=vendor).is_target) == {True}
    assert set(built.mart("experiments", metric=f"{vendor} latency").is_target) == {False}


@pytest.mark.parametrize("case", READABLE)
def test_recipe_gives_what_was_measured_however_it_was_analysed(built, case):
    (row,) = built.mart("experiments", experiment_id=case).itertuples()
    assert (row.lift, row.standard_error) == pytest.approx((LIFT, error_of(LIFT)), rel=1e-6)


@pytest.mark.parametrize("case", UNREADABLE)
def test_result_whose_error_cannot_be_known_is_a_bad_row(built, case):
    (row,) = built.mart("exclusions", experiment_id=case, variant="B").itertuples()
    assert row.is_bad_row
    assert row.reason in {"missing_lift", "no_usable_standard_error"}


@pytest.mark.parametrize("case", NOT_SHIPPED)
def test_growthbook_test_that_ends_with_no_winner_did_not_ship(built, case):
    assert built.mart("experiments", experiment_id=case).shipped.tolist() == [False]


def test_statsig_metric_is_primary_by_its_tag(built):
    rows = built.mart("experiments", experiment_id="tagged")
    assert rows.set_index("metric").is_target.to_dict() == {"revenue": True, "visits": False}


def test_statsig_metrics_that_share_a_name_stay_apart(built):
    rows = built.mart("experiments", experiment_id="namesakes").set_index("metric")
    assert rows.is_target.to_dict() == {"orders (count)": True, "orders (dau)": False}
    assert rows.lift["orders (count)"] == pytest.approx(LIFT)


def test_eppo_coverage_is_the_share_that_a_launch_reaches(built):
    (row,) = built.mart("experiments", experiment_id="eppo fifth").itertuples()
    assert row.coverage == pytest.approx(400 / 1000)
    unknown = built.mart("exclusions", experiment_id="eppo unknown traffic")
    assert unknown.reason.tolist() == ["missing_coverage"]


def test_eppo_sequential_z_scores_count_once_they_are_checked(built, tmp_path):
    copy = Project(shutil.copytree(built.project.folder, tmp_path / "copy"))
    checked = "{eppo_sequential_z_scores_checked: true}"
    run = copy.dbt("run", "-s", "stg_eppo__results", "--vars", checked)
    assert run.returncode == 0, run.stdout
    rows = Build(copy, run.stdout).query("from stg_eppo__results").set_index("experiment_id")
    assert rows.z_score["eppo sequential"] == pytest.approx(LIFT / error_of(LIFT))


@pytest.mark.parametrize("vendor", VENDORS)
def test_recipe_emits_typed_values(built, vendor):
    columns = built.query(f"describe stg_{vendor}__results").set_index("column_name").column_type
    texts = {"experiment_id", "experiment_name", "variant", "metric", "team"}
    flags = {"shipped", "is_target", "is_control", "higher_is_better"}
    expected = dict.fromkeys(texts, "VARCHAR") | dict.fromkeys(flags, "BOOLEAN")
    expected["end_date"] = "DATE"
    assert columns.to_dict() == {name: expected.get(name, "DOUBLE") for name in columns.index}
