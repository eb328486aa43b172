"""Money, side effects, history and planning."""

import numpy as np

from browser.reader import shows


def test_earnings_and_the_run_rate_follow_the_choice(read, demo):
    reader = read(demo).pick(metric="Revenue per visitor", frame="2026-Q3", group="pricing")
    wanted = {"metric": "Revenue per visitor", "time_frame": "2026-Q3", "group_name": "pricing"}
    row = demo.mart("earnings", **wanted).iloc[0]
    earned, run_rate = (text.replace("95% range", "") for text in reader.figures("#money").values())
    sums = ["earned", "earned_lower", "earned_upper", "naive_earned", "earned_by_own_launches"]
    rates = ["run_rate", "run_rate_lower", "run_rate_upper"]
    for text, names in [(earned, sums), (run_rate, rates)]:
        assert shows(text, *(float(f"{row[name]:.3g}") for name in names))
    assert "GBP" in earned
    assert f"{row.experiments_shipped} of {row.launches} launches" in reader.text("#money")
    assert not reader.pick(metric="Page load time", frame="all_time", group="(all)").sees("#money")


def test_costs_are_the_metrics_that_moved_the_wrong_way(read, demo):
    reader = read(demo)
    total = demo.total("Page load time", "global")
    assert total.cumulative_impact > 0
    (cost,) = reader.page.locator("#costs li").all_inner_texts()
    assert cost.startswith("Page load time")
    figures = total.impact_lower, total.impact_upper, total.experiments_shipped, total.launches
    assert shows(cost.replace("95% range", ""), total.cumulative_impact, *figures)
    slope = demo.mart("metric_relations", metric="Page load time").effect_slope.item()
    assert shows(reader.text(".trade-off strong"), slope / 100)


def test_the_change_since_the_last_publication_is_split_by_cause(read, demo):
    reader = read(demo)
    wanted = {"metric": "Conversion rate", "time_frame": "all_time", "scope": "global"}
    before, latest = demo.mart("history", **wanted).sort_values("recording").itertuples()
    published = " ".join(reader.page.locator("#history strong").all_inner_texts())
    assert shows(published, before.cumulative_impact, latest.cumulative_impact)
    causes = reader.figures("#history")
    assert shows(causes["New launches"], np.expm1(latest.change_from_launches))
    assert shows(causes["Refit"], np.expm1(latest.change_from_refit))
    assert not reader.pick(group="layout").sees("#history")


def test_a_first_publication_explains_no_change(read, awkward):
    assert not read(awkward).sees("#history")


def test_a_total_that_was_not_recorded_does_not_borrow_anothers_causes(read, demo):
    reader = read(demo, "update cumulative_impact__summary set cumulative_impact = 0.11")
    assert "not on record" in reader.text("#history")
    assert reader.figures("#history") == {}


def test_planning_says_what_more_sample_buys_only_where_it_can_tell(read, demo):
    reader = read(demo).unfold()
    plan = demo.pooled("planning", "Conversion rate").iloc[0]
    assert shows(reader.figures("#planning")["Today's typical error"], plan.typical_error)
    for row, sample in zip(reader.rows("#planning"), ["", "_2x", "_4x"], strict=True):
        gain = f"gain_from_ten_more{sample}"
        assert shows(row["Real improvements found"], plan[f"real_power{sample}"])
        assert shows(row["Gain from ten more tests"], plan[gain])
        assert shows(row["Gain, 95% range"], plan[f"{gain}_lower"], plan[f"{gain}_upper"])
    reader.pick(frame="2026-Q1", group="copy")
    assert "cannot support a forecast" in reader.text("#planning")
    assert reader.rows("#planning") == []
