"""Each data test fails when what it guards is corrupted."""

import shutil

import pytest

from harness import build
from harness.programmes import as_input, ordinary, result
from harness.session import Session

ROWS = [*ordinary(), result("failed", diagnostic_status="fail"), result("e0", variant="other")]
HOLDOUT = {"holdout_id": "h", "start_date": "2026-01-01", "end_date": "2026-12-01"}
HOLDOUTS = as_input({"m": [HOLDOUT | {"lift": 0.02, "standard_error": 0.01}]})
PORTFOLIO = as_input(
    {
        "": [
            {"entity": e, "period": p, "value": 9 + e * p % 4, "end_date": None}
            for e in range(5)
            for p in range(6)
        ]
    }
)
WATCHED = [row | {"is_target": False, "lift": row["lift"] / 2} for row in ordinary()]
BASELINES = as_input({"m": [HOLDOUT | {"total": 100}]})
MART, STEP = "cumulative_impact__", "int_cumulative_impact__"

UNDER_MINIMUM = [
    f"{STEP}totals",
    *(MART + name for name in ["summary", "timeline", "effect_distributions", "effect_curves"]),
    *(MART + name for name in ["method_comparison", "precision_bands", "planning"]),
]
WITH_GRAIN = [
    *UNDER_MINIMUM,
    *(MART + name for name in ["experiments", "contributions", "exclusions", "health_checks"]),
    *(MART + name for name in ["holdout_reconciliation", "portfolio_forecasts"]),
    *(MART + name for name in ["earnings", "history", "history_ledger", "metric_relations"]),
    f"{STEP}results",
    f"{STEP}cohorts",
]
WITH_EXPERIMENTS = [
    f"{STEP}results",
    f"{MART}experiments",
    f"{MART}timeline",
    f"{MART}contributions",
]

# {corruption: (its SQL, the tests that must then fail)}
CORRUPTIONS = {
    "repeated rows": (
        ";".join(f"insert into {table} from {table}" for table in WITH_GRAIN),
        [f"{table}_unique_grain" for table in WITH_GRAIN],
    ),
    "values for four experiments": (
        f"update {STEP}total_definitions set experiments_eligible = 4",
        [f"{table}_no_value_under_minimum" for table in UNDER_MINIMUM],
    ),
    "lifts corrected from one experiment": (
        f"update {MART}experiments set experiment_id = 'e0'",
        [f"{MART}no_result_is_corrected_under_the_minimum"],
    ),
    "a launch in another quarter": (
        f"update {MART}contributions set end_date = '2026-07-01' where experiment_id = 'e0'",
        [f"{MART}totals_equal_their_contributions"],
    ),
    "a failed experiment counted": (
        ";".join(f"update {table} set experiment_id = 'failed'" for table in WITH_EXPERIMENTS),
        [f"{table}_no_failed_experiment" for table in WITH_EXPERIMENTS],
    ),
    "a failed experiment fitted": (
        f"""update {STEP}result_fits
        set result_key = (select result_key from {STEP}results where not is_eligible)""",
        [f"{MART}only_eligible_results_are_fitted"],
    ),
    "an unshipped variant accumulated": (
        f"""update {MART}timeline set variant = 'other';
        update {MART}contributions set variant = 'control';
        update {STEP}launches
        set row_key = (select min(row_key) from {STEP}results where not shipped)""",
        [
            f"{MART}timeline_only_shipped_variants",
            f"{MART}contributions_only_shipped_variants",
            f"{MART}only_shipped_results_are_counted",
        ],
    ),
    "a lost row": (
        f"delete from {MART}exclusions; delete from {STEP}results where not is_eligible",
        [f"{MART}every_input_row_is_listed", f"{MART}every_input_row_is_judged_once"],
    ),
    "a lost step": (
        f"""delete from {MART}timeline where step = 3;
        delete from {MART}contributions where experiment_id = 'e0'""",
        [f"{MART}timelines_end_on_their_summaries", f"{MART}totals_equal_their_contributions"],
    ),
    "a slightly wrong total": (
        ";".join(
            f"update {table} set cumulative_impact = cumulative_impact + 1e-5"
            for table in [f"{STEP}totals", f"{MART}summary"]
        ),
        [
            f"{MART}totals_equal_their_results",
            f"{MART}timelines_end_on_their_summaries",
            f"{MART}totals_equal_their_contributions",
        ],
    ),
    "figures out of range": (
        f"""update {MART}summary set impact_upper = -1;
        update {MART}portfolio_forecasts set weight = 1.1;
        update {MART}holdout_reconciliation set predicted_lower = 9;
        update {MART}earnings set earned_upper = -1e9""",
        [
            f"{MART}{name}_holds"
            for name in ["summary", "portfolio_forecasts", "holdout_reconciliation", "earnings"]
        ],
    ),
}


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    inputs = {
        "results": as_input({"m": ROWS, "watched": WATCHED}),
        "baselines": BASELINES,
        "holdouts": HOLDOUTS,
        "portfolio": PORTFOLIO,
    }
    project = build(tmp_path_factory.mktemp("guards"), "--warn-error", **inputs).project
    shutil.copy(project.database, project.folder / "sound")
    return Session(project)


@pytest.mark.parametrize("corruption", CORRUPTIONS)
def test_guards_fail_on_what_they_guard(session, corruption):
    sql, guards = CORRUPTIONS[corruption]
    shutil.copy(session.project.folder / "sound", session.project.database)
    session.execute(sql)
    outcomes = session.outcomes("test", "-s", *guards)
    assert {name: status for name, (status, _) in outcomes.items()} == dict.fromkeys(guards, "fail")


def test_no_guard_is_left_untried(session):
    tests = [node for node in session.manifest.nodes.values() if node.resource_type == "test"]
    guards = {test.name for test in tests if test.config.severity.lower() == "error"}
    assert guards == {guard for _, names in CORRUPTIONS.values() for guard in names}
