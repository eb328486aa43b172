"""What the page says when there is no figure, or when the figure needs a warning."""

import pytest

from browser.reader import shows
from cumulative_impact.report import budget


@pytest.mark.parametrize(
    ("metric", "scope", "words"),
    [
        ("Few", "local", "at least five"),
        ("Per cent", "local", "lift_unit"),
        ("No coverage", "global", "share of users"),
    ],
)
def test_explanation_stands_in_place_of_the_charts(read, awkward, metric, scope, words):
    reader = read(awkward).pick(metric=metric, scope=scope)
    assert words in reader.text("#headline .explanation")
    assert not any(map(reader.sees, ["#impact", "#timeline", "#distribution", "#planning"]))


@pytest.mark.parametrize(
    ("status", "words"), [("fit_failed", "no usable fit"), ("total_too_large", "compound")]
)
def test_rare_statuses_are_explained(read, awkward, status, words):
    reader = read(awkward, f"update cumulative_impact__summary set status = '{status}'")
    assert words in reader.text("#headline .explanation")


def test_verdict_reads_the_metrics_direction_and_what_shipped(read, awkward):
    reader = read(awkward)
    verdicts = {
        "Latency": "✓ Improved",
        "Nothing shipped": "Nothing shipped",
        "Rolled back": "All rolled back",
    }
    for metric, verdict in verdicts.items():
        assert reader.pick(metric=metric).text("#headline .badge") == verdict
    assert reader.pick(metric="Latency").text("#impact").startswith("\N{MINUS SIGN}")
    flipped = read(awkward, "update cumulative_impact__summary set higher_is_better = true")
    assert flipped.pick(metric="Latency").text("#headline .badge") == "✕ Worsened"


def test_winners_only_is_flagged_beside_the_headline(read, awkward):
    reader = read(awkward).pick(metric="Winners")
    assert "load the flat and losing results" in reader.text("#headline .flag.severe")
    assert "Improved" not in reader.text("#headline")
    assert not reader.pick(metric="Plain").sees("#headline .flag.severe")


def test_classical_model_shows_a_total_and_no_range(read, classical):
    reader = read(classical).pick(metric="Plain", grouping="overall")
    assert shows(reader.text("#impact"), classical.total("Plain").cumulative_impact)
    assert "gives no range" in reader.text("#headline")
    assert reader.sees("#timeline svg")
    assert "95% range" not in reader.text("#timeline") + reader.text("#results")


def test_rows_left_out_are_listed_with_their_reasons(read, awkward):
    reader = read(awkward).pick(metric="Faulty", scope="global")
    assert reader.figures("#headline")["Shipped but not counted"] == "3"
    assert "In this total (6)" in reader.text("#results")
    reader.page.click("#exclusions summary")
    rows = reader.rows("#exclusions details")
    reasons = {row["Experiment"].split()[0]: row["Reason"] for row in rows}
    assert "uncertainty" in reasons["E0"]
    assert "impossible" in reasons["E1"]
    assert "share of users" in reasons["E2"]
    assert "No metric" in reader.text("#unplaced")
    assert "No experiment measured this metric" in reader.text("#unplaced")
    assert "ends before it starts" in reader.pick(metric="Plain").text("#holdouts")


def test_portfolio_is_shown_without_any_experiment(read, no_results):
    reader = read(no_results)
    assert "No experiments to add up" in reader.text("#headline")
    assert len(reader.rows("#portfolio")) == len(no_results.mart("portfolio_forecasts"))


def test_no_rows_at_all_gives_one_plain_panel(read, no_results):
    reader = read(no_results, "delete from cumulative_impact__portfolio_forecasts")
    assert reader.page.locator("main h2:visible").all_inner_texts() == ["No experiments to add up"]
    assert not reader.sees("#pickers")


def test_mixed_builds_are_announced(read, demo):
    reader = read(demo, "update cumulative_impact__timeline set build_id = 'older'")
    assert "different builds" in reader.text("#mixed-builds")


def test_page_says_what_it_had_no_room_for(read, demo, monkeypatch):
    whole = read(demo)
    assert not whole.sees("#omitted")
    assert not whole.sees(".trimmed")
    for name in budget.BUDGETS:
        monkeypatch.setitem(budget.BUDGETS, name, budget.Budget(rows=20, fewest=4, most=4))
    for name, limit in {"metrics": 4, "views": 60, "fits": 1, "entities": 3}.items():
        monkeypatch.setitem(budget.LIMITS, name, limit)

    reader = read(demo)
    assert reader.text("#headline .hero") == whole.text("#headline .hero")
    assert "the pickers and comparisons offer" in reader.text("#headline .trimmed")
    assert reader.figures("#omitted")["Metrics (the busiest)"] == "4 of 5"
    assert "drawn through 2 of its" in reader.text("#timeline .trimmed")
    assert "lists 4 of" in reader.text("#results .trimmed")
    assert "largest 3 of 10" in reader.text("#portfolio .trimmed")
    assert "60 of" in reader.text("#omitted")
    assert reader.sees("#overview")
    reader.pick(frame="last_12_months")
    for panel in ["#timeline", "#distribution", "#results"]:
        assert "left out" in reader.text(f"{panel} .trimmed")
