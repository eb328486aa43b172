"""Every picker works, and every panel shows the marts' numbers."""

import pytest

from browser.reader import shows

CONVERSION = {"metric": "Conversion rate", "time_frame": "all_time"}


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


def test_every_picker_leads_to_its_summary_row(read, demo):
    reader = read(demo)
    shuffled = demo.mart("summary").sample(frac=1, random_state=1)
    pickers = ["metric", "time_frame", "group_name", "grouped_by", "scope", "status"]
    chosen = {index for column in pickers for index in shuffled.drop_duplicates(column).index}
    for row in shuffled.loc[sorted(chosen | set(shuffled.index[:15]))].itertuples():
        reader.pick(metric=row.metric, frame=row.time_frame, grouping=row.grouped_by)
        reader.pick(group=row.group_name, scope=row.scope)
        counts = reader.figures("#headline")
        assert counts["Ran"] == str(row.experiments_run)
        assert counts.get("Shipped and counted", counts.get("Shipped")) == str(
            row.experiments_shipped
        )
        assert counts["Shipped but not counted"] == str(row.shipped_not_counted)
        assert reader.sees("#impact") == (row.status == "ok")
        if row.status == "ok":
            assert shows(reader.text("#impact"), row.cumulative_impact)
            assert shows(reader.text("#naive"), row.naive_impact)
        if row.status == "ok" and row.experiments_shipped > row.experiments_rolled_back:
            assert shows(reader.text("#interval"), row.impact_lower, row.impact_upper)
            assert reader.sees("#timeline svg")


def test_overview_lists_each_metric_and_opens_it(read, demo):
    reader = read(demo).pick(scope="global")
    rows = reader.rows("#overview")
    assert len(rows) == demo.mart("summary").metric.nunique()
    for shown in rows:
        row = headline_row(demo, shown["Metric"].splitlines()[0], "global")
        assert shows(shown["Corrected"], row.cumulative_impact)
        assert shows(shown["95% range"], row.impact_lower, row.impact_upper)
    reader.page.click("#overview >> text=Page load time")
    assert reader.settled().text("#headline h2") == "Page load time · All time"


def test_address_restores_the_view(read, demo):
    reader = read(demo).pick(metric="Items per order", frame="last_12_months", scope="global")
    before = reader.text("#headline")
    reader.page.reload()
    assert reader.settled().text("#headline") == before


def test_timeline_has_every_step_and_marks_rollbacks(read, demo):
    reader = read(demo).pick(scope="local")
    steps = demo.mart("timeline", **CONVERSION, is_headline=True, scope="local").sort_values("step")
    targets = reader.page.locator("#timeline .mark-rule.role-mark line[opacity='0']")
    assert targets.count() == len(steps)
    markers = reader.page.locator("#timeline .mark-symbol path")
    assert markers.count() == (steps.event == "rolled_back").sum() > 0

    box = targets.last.bounding_box()
    reader.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    _, day, total, *_ = reader.page.locator("#vg-tooltip-element td.value").all_inner_texts()
    last = steps.iloc[-1]
    assert day == f"{last.end_date.day} {last.end_date:%b %Y}"
    assert shows(total, last.cumulative_impact)


def test_rollup_shows_the_pooled_distribution_and_says_so(read, demo):
    reader = read(demo)
    (fit,) = demo.pooled("effect_distributions", "Conversion rate").itertuples()
    (plan,) = demo.pooled("planning", "Conversion rate").itertuples()
    shown = reader.figures("#distribution")
    assert "all groups pooled" in reader.text("#distribution")
    assert shows(shown["Average effect"], fit.effect_mean)
    assert shows(shown["Spread (standard deviation)"], fit.effect_sd)
    assert shows(shown["Planned to detect (MDE)"], plan.median_planned_mde)
    winner = reader.figures("#planning")["A typical winner truly gives"]
    assert shows(winner, plan.winner_true_lift, plan.winner_measured_lift)


def test_groups_quarters_and_methods_are_compared(read, demo):
    reader = read(demo).pick(scope="global")
    totals = demo.mart("summary", metric="Conversion rate", scope="global", grouped_by="category")
    groups, quarters = reader.chart_figures("#groups"), reader.chart_figures("#periods")
    expected = totals.query("time_frame == 'all_time' and not is_rollup")
    assert groups.keys() == set(expected.group_name)
    assert all(
        shows(groups[row.group_name], row.cumulative_impact) for row in expected.itertuples()
    )
    expected = totals.query("time_frame_type == 'quarter' and is_rollup").sort_values("time_frame")
    assert shows(" ".join(quarters.values()), *expected.cumulative_impact)
    methods = demo.mart("method_comparison", **CONVERSION, is_headline=True).global_impact
    assert shows(reader.text("#bracket"), methods.min(), methods.max())


def test_results_page_through_everything_in_the_total(read, demo):
    reader = read(demo).pick(scope="local")
    shipped = demo.mart("experiments", metric="Conversion rate", shipped=True)
    rows = reader.rows("#results")
    while (turn := reader.page.locator("#results >> text=Next")).is_enabled():
        turn.click()
        rows += reader.rows("#results")
    listed = {row["Experiment"].splitlines()[1].split(" · ")[0]: row for row in rows}
    assert listed.keys() == set(shipped.experiment_id)
    for row in shipped.itertuples():
        assert shows(listed[row.experiment_id]["Measured"], row.lift)
        assert shows(listed[row.experiment_id]["Corrected"], row.corrected_lift)


def test_results_sort_search_and_link(read, demo):
    reader = read(demo).pick(grouping="overall")
    results = demo.mart("experiments", metric="Conversion rate")
    best = results.loc[results.weight.idxmax()]
    reader.page.click("#results >> text=All usable results")
    reader.page.click("#results th >> text=Weight")
    assert shows(reader.rows("#results")[0]["Weight"], best.weight)
    reader.page.fill("#results input", best.experiment_id.lower())
    assert len(reader.rows("#results")) == (results.experiment_id == best.experiment_id).sum()
    assert reader.page.locator("#results a").first.get_attribute("href") == best.experiment_url


def test_holdouts_and_portfolio_show_their_marts(read, demo):
    reader = read(demo)
    holdouts = demo.mart("holdout_reconciliation", metric="Conversion rate")
    latest = holdouts.loc[holdouts.end_date.idxmax()]
    shown = " ".join(reader.chart_figures("#holdouts").values())
    assert shows(shown, latest.measured_impact, latest.predicted_impact, latest.naive_impact)
    assert f"lacks {latest.shipped_not_counted} shipped change" in reader.text("#holdouts")
    forecasts = {row["Name"].splitlines()[0]: row["Forecast"] for row in reader.rows("#portfolio")}
    for row in demo.mart("portfolio_forecasts").itertuples():
        assert shows(forecasts[row.entity], row.shrunk_forecast)


@pytest.mark.parametrize(("metric", "unit"), [("Tiny", "e\N{MINUS SIGN}8"), ("Huge", "B")])
def test_absolute_lifts_of_any_size_keep_their_digits(read, awkward, metric, unit):
    reader = read(awkward).pick(metric=metric, scope="local")
    assert shows(reader.text("#impact"), headline_row(awkward, metric).cumulative_impact)
    assert reader.text("#impact").endswith(unit)
    assert "%" not in reader.page.text_content("#timeline svg")
