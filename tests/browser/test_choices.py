"""The page shows what the reader chose, and nothing else in its place."""

import pytest

from browser.reader import shows


def test_a_metric_with_no_experiments_in_the_group_says_so(read, awkward):
    reader = read(awkward).pick(metric="Plain", group="copy").pick(metric="Layout only").unfold()
    assert reader.picked() == ["Layout only", "All time", "copy", "All users"]
    assert reader.text("#headline h3") == "No experiments"
    assert not any(map(reader.sees, ["#impact", "#timeline", "#results", "#groups"]))
    assert reader.click("text=Show all groups").picked()[2] == "All groups"
    assert shows(reader.text("#impact"), awkward.total("Layout only", "global").cumulative_impact)


def test_scope_stays_when_a_metric_leads_with_the_other(read, awkward):
    reader = read(awkward).pick(metric="No coverage")
    assert reader.picked()[-1] == "All users"
    assert not reader.sees("#impact")
    reader.click("text=Show tested users")
    assert shows(reader.text("#impact"), awkward.total("No coverage").cumulative_impact)


@pytest.mark.parametrize("picker", ["metric", "frame", "grouping", "group", "scope"])
def test_a_bookmark_that_names_something_missing_shows_no_figure(read, demo, picker):
    reader = read(demo, choice=f"{picker}=Nonesuch")
    assert "Nonesuch" in reader.text("#headline")
    assert sum("Nonesuch" in text for text in reader.picked()) == 1
    assert "%" not in reader.text("main")
    assert reader.click("text=Show the headline").sees("#impact")


def test_back_and_forward_undo_and_redo_and_reloading_keeps_the_view(read, demo):
    reader = read(demo)
    views = [(reader.picked(), reader.text("#headline"))]
    for choice in [{"metric": "Items per order"}, {"group": "layout"}, {"scope": "local"}]:
        views.append((reader.pick(**choice).picked(), reader.text("#headline")))
    assert len({text for _, text in views}) == 4
    back, forward, reload = reader.page.go_back, reader.page.go_forward, reader.page.reload
    for move, place in [(back, 2), (back, 1), (back, 0), (forward, 1), (forward, 2), (reload, 2)]:
        move()
        assert (reader.settled().picked(), reader.text("#headline")) == views[place]


def test_all_metrics_follows_the_group(read, demo):
    reader = read(demo).pick(group="performance")
    wanted = {"group_name": "performance", "time_frame": "all_time", "scope": "global"}
    totals = demo.mart("summary", **wanted).set_index("metric").cumulative_impact
    rows = {row["Metric"].splitlines()[0]: row for row in reader.rows("#overview")}
    assert rows["Items per order"]["Verdict"] == "No experiments"
    assert all(shows(row["Corrected"], totals.get(metric)) for metric, row in rows.items())
    assert reader.text("#overview .chosen .key-figure") == reader.text("#impact")
    assert reader.click("#overview >> text=Page load time").picked()[2] == "performance"


def test_advice_offers_only_what_would_give_a_total(read, awkward):
    reader = read(awkward).pick(metric="Few")
    assert "time frame" not in reader.text(".explanation")
    assert not reader.sees(".explanation button")
    reader.pick(metric="Plain", frame="2026-Q1", group="copy")
    offered = reader.page.locator(".explanation button").all_inner_texts()
    assert offered == ["Show all time", "Show all groups"]
