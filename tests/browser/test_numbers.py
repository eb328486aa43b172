"""Every picker works, and every panel shows the marts' numbers."""

import numpy as np
import pytest

from browser.reader import shows

CONVERSION = {"metric": "Conversion rate", "time_frame": "all_time"}
PARTS_OF_LAUNCHES = ["counted", "left out", "not measured on this metric"]


def headline_row(built, metric, scope="local"):
    wanted = {"time_frame": "all_time", "is_headline": True, "scope": scope}
    (row,) = built.mart("summary", metric=metric, **wanted).itertuples()
    return row


def test_page_opens_on_the_busiest_metrics_headline(read, demo):
    reader = read(demo)
    assert reader.text("#headline h2") == "Conversion rate · All time"
    (lead,) = demo.mart("summary", **CONVERSION, is_headline=True, is_lead_scope=True).itertuples()
    assert lead.scope == "global"
    assert shows(reader.text("#impact"), lead.cumulative_impact)


def test_every_address_leads_to_its_summary_row(read, demo):
    reader = read(demo)
    shuffled = demo.mart("summary").sample(frac=1, random_state=1)
    pickers = ["metric", "time_frame", "group_name", "grouped_by", "scope", "status"]
    chosen = {index for column in pickers for index in shuffled.drop_duplicates(column).index}
    for row in shuffled.loc[sorted(chosen | set(shuffled.index[:8]))].itertuples():
        choice = {"metric": f"{row.lift_type}:{row.metric}", "frame": row.time_frame}
        choice |= {"grouping": row.grouped_by, "group": row.group_name, "scope": row.scope}
        reader.page.evaluate("choice => { location.hash = new URLSearchParams(choice) }", choice)
        counts = reader.settled().figures("#headline")
        assert counts["Ran"] == str(row.experiments_run)
        assert counts["Launches"] == str(row.launches)
        parts = [counts.get(name, "0") for name in PARTS_OF_LAUNCHES]
        if row.status == "ok":
            expected = row.experiments_shipped, row.shipped_not_counted, row.launches_not_measured
            assert parts == list(map(str, expected))
        else:
            assert parts == ["0"] * 3
        assert reader.sees("#impact") == (row.status == "ok")
        if row.status == "ok":
            assert shows(reader.text("#impact"), row.cumulative_impact)
            assert shows(reader.text("#naive"), row.naive_impact)
        if row.status == "ok" and row.experiments_shipped > row.experiments_rolled_back:
            assert shows(reader.text("#interval"), row.impact_lower, row.impact_upper)
            assert reader.sees("#timeline svg")


def test_overview_lists_each_metric_and_opens_it(read, demo):
    reader = read(demo)
    rows = reader.rows("#overview")
    assert len(rows) == demo.mart("summary").metric.nunique()
    for shown in rows:
        row = headline_row(demo, shown["Metric"].splitlines()[0], "global")
        assert shows(shown["Corrected"], row.cumulative_impact)
        assert shows(shown["95% range"], row.impact_lower, row.impact_upper)
    reader.page.click("#overview >> text=Page load time")
    assert reader.settled().text("#headline h2") == "Page load time · All time"


def test_rollup_shows_the_pooled_distribution_and_says_so(read, demo):
    reader = read(demo).unfold()
    (fit,) = demo.pooled("effect_distributions", "Conversion rate").itertuples()
    (plan,) = demo.pooled("planning", "Conversion rate").itertuples()
    shown = reader.figures("#distribution")
    assert "all groups pooled" in reader.text("#distribution")
    assert shows(shown["Average effect"], fit.effect_mean)
    assert shows(shown["Spread (standard deviation)"], fit.effect_sd)
    assert shows(shown["Planned to detect (MDE)"], plan.median_planned_mde)


def test_groups_quarters_and_methods_are_compared(read, demo):
    reader = read(demo).unfold()
    totals = demo.mart("summary", metric="Conversion rate", scope="global", grouped_by="category")
    groups, quarters = reader.chart_figures("#groups"), reader.chart_figures("#periods")
    expected = totals.query("time_frame == 'all_time' and not is_rollup")
    assert groups.keys() == set(expected.group_name)
    assert all(
        shows(groups[row.group_name], row.cumulative_impact) for row in expected.itertuples()
    )
    details = reader.chart_figures("#groups", line=2)
    for row in expected.itertuples():
        bounds, counted = details[row.group_name].split(" · ")
        assert shows(bounds, row.impact_lower, row.impact_upper)
        assert counted == f"{row.experiments_shipped} of {row.launches} launches counted"
    expected = totals.query("time_frame_type == 'quarter' and is_rollup and launches > 0")
    expected = expected.sort_values("time_frame")
    assert shows(" ".join(quarters.values()), *expected.cumulative_impact)
    methods = demo.mart("method_comparison", **CONVERSION, is_headline=True).global_impact
    assert shows(reader.text("#bracket"), methods.min(), methods.max())
    terms = demo.mart("contributions", metric="Conversion rate", is_target=False, event="shipped")
    assert f"others leave out {terms.global_contribution.count()} of" in reader.text("#methods")


def test_each_grouping_is_shown_side_by_side(read, classical):
    teams = read(classical).chart_figures("#groups", chart=1)
    wanted = {"grouped_by": "team", "time_frame": "all_time", "scope": "global", "is_rollup": False}
    expected = classical.mart("summary", **wanted).set_index("group_name").cumulative_impact
    assert teams.keys() == {"Web", "App", "Checkout"}
    assert all(shows(teams[team], impact) for team, impact in expected.items())


@pytest.mark.parametrize("scope", ["global", "local"])
def test_launches_are_listed_by_what_they_really_contribute(read, demo, scope):
    rows = read(demo).pick(scope=scope).unfold().all_rows("#results")
    terms = demo.mart("contributions", metric="Conversion rate")
    logs = terms.groupby("experiment_id")[f"{scope}_contribution"].sum(min_count=1).dropna()
    expected = np.expm1(logs).sort_values(key=abs, ascending=False)
    listed = {row["Experiment"].splitlines()[1].split(" · ")[0]: row for row in rows}
    assert list(listed) == list(expected.index)
    assert (rows[-1]["Outcome"].splitlines()[0], rows[-1]["Contribution"]) == ("Rolled back", "0%")
    for row in demo.mart("experiments", metric="Conversion rate", shipped=True).itertuples():
        if shown := listed.get(row.experiment_id):
            assert shows(shown["Contribution"], expected[row.experiment_id])
            assert shows(shown["Measured"], row.lift)
            assert shows(shown["Corrected"], row.corrected_lift)


def test_a_classical_contribution_comes_from_the_totals_own_fit(read, classical):
    reader = read(classical).pick(group="Web", grouping="team").unfold()
    sizes = [float(row["Contribution"].rstrip("%")) / 100 for row in reader.all_rows("#results")]
    wanted = {"group_name": "Web", "time_frame": "all_time", "scope": "global"}
    total = classical.mart("summary", **wanted).cumulative_impact.item()
    assert np.prod(np.add(sizes, 1)) - 1 == pytest.approx(total, abs=0.002)


@pytest.mark.parametrize(("metric", "unit"), [("Tiny", "e\N{MINUS SIGN}8"), ("Huge", "B")])
def test_absolute_lifts_of_any_size_keep_their_digits(read, awkward, metric, unit):
    reader = read(awkward).pick(metric=metric, scope="local")
    assert shows(reader.text("#impact"), headline_row(awkward, metric).cumulative_impact)
    assert reader.text("#impact").endswith(unit)
    assert "%" not in reader.page.text_content("#timeline svg")
