"""What the page says when there is no figure, or when the figure needs a warning."""

import pytest

from browser.reader import shows
from cumulative_impact.report import budget


@pytest.mark.parametrize(
    ("metric", "scope", "words"),
    [
        ("Few", "local", "takes 5 usable"),
        ("Per cent", "local", "lift_unit"),
        ("No coverage", "global", "share of users"),
    ],
)
def test_explanation_stands_in_place_of_the_charts(read, awkward, metric, scope, words):
    reader = read(awkward).pick(metric=metric, scope=scope).unfold()
    assert words in reader.text("#headline .explanation")
    assert not any(map(reader.sees, ["#impact", "#timeline", "#distribution", "#planning"]))


def test_verdict_reads_the_metrics_direction_and_what_shipped(read, awkward):
    reader = read(awkward)
    verdicts = {
        "Latency": "✓ Improved",
        "Nothing shipped": "Nothing counted",
        "Rolled back": "All rolled back",
    }
    for metric, verdict in verdicts.items():
        assert reader.pick(metric=metric).text("#headline .badge") == verdict
    assert reader.pick(metric="Latency").text("#impact").startswith("\N{MINUS SIGN}")
    flipped = read(awkward, "update cumulative_impact__summary set higher_is_better = true")
    assert flipped.pick(metric="Latency").text("#headline .badge") == "✕ Worsened"


def test_nothing_shipped_is_said_only_where_there_was_no_launch(read, demo):
    reader = read(demo).pick(frame="2025-Q3")
    assert reader.text("#headline .badge") == "Nothing shipped"
    assert reader.figures("#headline")["Launches"] == "0"


def test_winners_only_is_flagged_beside_the_headline(read, awkward):
    reader = read(awkward).pick(metric="Winners")
    assert "load the flat and losing results" in reader.text("#headline .flag.severe")
    assert "Improved" not in reader.text("#headline")
    assert not reader.pick(metric="Plain").sees("#headline .flag.severe")


def test_one_launch_that_carries_the_total_is_flagged(read, awkward):
    reader = read(awkward).unfold()
    for metric, is_carried in {"One launch": True, "One reaches all": True, "Plain": False}.items():
        reader.pick(metric=metric)
        assert ("One launch carries the total" in reader.text("#headline")) == is_carried
        assert ("No single launch carries" in reader.text("#health")) != is_carried


def test_a_holdout_that_disagrees_reaches_the_headline_with_its_direction(read, awkward):
    reader = read(awkward).pick(metric="Same day").unfold()
    holdout = awkward.mart("holdout_reconciliation", holdout_id="Finished").iloc[0]
    warning = reader.text("#headline .flag")
    assert shows(warning.split(". ")[1], -0.15, holdout.predicted_impact)
    assert "worse than predicted" in warning
    total = awkward.total("Same day", "global")
    assert shows(reader.text("#adjusted"), total.holdout_adjusted_impact)
    # Two later holdouts are still running.
    assert reader.text(".holdout h3").startswith("Finished")
    assert reader.text(".holdout .badge") == "✕ Below the prediction"
    shown = " ".join(reader.chart_figures("#holdouts").values())
    assert shows(shown, -0.15, holdout.predicted_impact, holdout.naive_impact)
    assert len(reader.rows("#holdouts")) == 2


def test_a_noisy_holdout_does_not_agree(read, awkward):
    reader = read(awkward).pick(metric="Layout only").unfold()
    assert reader.text(".holdout .badge") == "Too noisy to tell"
    assert "Cannot tell" in reader.text("#health li:has-text('Holdouts')")


def test_absent_diagnostics_are_not_blamed_on_the_files_size(read, demo):
    marts = ["effect_distributions", "planning", "health_checks", "method_comparison", "history"]
    reader = read(demo, *(f"drop table cumulative_impact__{mart}" for mart in marts)).unfold()
    assert reader.sees("#impact")
    assert not any(map(reader.sees, [".trimmed", "#distribution", "#health", "#history"]))
    assert "fitted on its own" not in reader.text("#groups")


def test_classical_model_shows_a_total_and_no_range(read, classical):
    reader = read(classical).pick(group="(all)", grouping="overall", scope="local").unfold()
    assert shows(reader.text("#impact"), classical.total("Plain").cumulative_impact)
    assert "gives no range" in reader.text("#headline")
    assert reader.sees("#timeline svg")
    assert "95% range" not in reader.text("#timeline") + reader.text("#results")


def test_rows_left_out_are_listed_with_their_reasons(read, awkward):
    reader = read(awkward).pick(metric="Faulty", scope="global").unfold()
    rows = reader.rows("#exclusions details")
    reasons = {row["Experiment"].split()[0]: row["Reason"] for row in rows}
    assert "uncertainty" in reasons["E0"]
    assert "impossible" in reasons["E1"]
    assert "share of users" in reasons["E2"]
    assert "No metric" in reader.text("#unplaced")
    assert "No experiment measured this metric" in reader.text("#unplaced")
    assert "ends before it starts" in reader.pick(metric="Plain").text("#holdouts")


def test_a_portfolio_alone_is_the_report_and_names_its_periods(read, no_results):
    reader = read(no_results)
    assert reader.text("h1") == "Portfolio forecasts"
    assert "No experiments" not in reader.text("main")
    assert "for the period after 2026" in reader.text("#portfolio")
    rows = {row["Name"].splitlines()[0]: row for row in reader.rows("#portfolio")}
    assert [title for title in rows["A"] if "orecast" in title] == ["Forecast"]
    assert "2019 is missing" in rows["Gappy"]["Name"]
    assert rows["Closed"]["Latest period"] == "2021"
    assert shows(rows["Closed"]["Forecast"])
    for row in no_results.mart("portfolio_forecasts").itertuples():
        assert shows(rows[row.entity]["Forecast"], row.shrunk_forecast)


def test_no_rows_at_all_gives_one_plain_panel(read, no_results):
    reader = read(no_results, "delete from cumulative_impact__portfolio_forecasts")
    assert reader.page.locator("main h2:visible").all_inner_texts() == ["No experiments to add up"]
    assert not reader.sees("#pickers")


def test_mixed_builds_are_announced(read, demo):
    reader = read(demo, "update cumulative_impact__timeline set build_id = 'older'")
    assert "different builds" in reader.text("#mixed-builds")


def test_page_says_what_it_had_no_room_for(read, demo, monkeypatch):
    whole = read(demo).unfold()
    assert not whole.sees("#omitted")
    assert not whole.sees(".trimmed")
    answer = whole.text("#headline .hero")
    for name in budget.BUDGETS:
        monkeypatch.setitem(budget.BUDGETS, name, budget.Budget(rows=20, fewest=4, most=4))
    for name, limit in {"metrics": 4, "views": 60, "fits": 1, "entities": 3, "findings": 9}.items():
        monkeypatch.setitem(budget.LIMITS, name, limit)

    reader = read(demo, "select 'drawn afresh'").unfold()
    assert reader.text("#headline .hero") == answer
    assert "the pickers and comparisons offer" in reader.text("#headline .trimmed")
    assert reader.figures("#omitted")["Metrics (the busiest)"] == "4 of 5"
    assert "drawn through 2 of its" in reader.text("#timeline .trimmed")
    assert "lists 4 of" in reader.text("#results .trimmed")
    assert "largest 3 of 10" in reader.text("#portfolio .trimmed")
    assert "60 of" in reader.text("#omitted")
    assert reader.sees("#overview")
    reader.search("nonesuch")
    assert "This file holds" in reader.text("#search")
    reader.pick(frame="last_12_months")
    for panel in ["#timeline", "#distribution", "#results"]:
        assert "left out" in reader.text(f"{panel} .trimmed")
