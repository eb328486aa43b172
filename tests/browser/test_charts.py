"""A chart's details, by mouse, by touch and by keyboard."""

import numpy as np
import pytest

from browser.reader import shows


def steps_of(built, metric):
    wanted = {"time_frame": "all_time", "is_headline": True, "scope": "global"}
    return built.mart("timeline", metric=metric, **wanted).sort_values("step")


def risers(reader):
    """The middle of each upright stroke of the corrected line, read from the drawing itself."""
    reader.page.locator("#timeline .chart").scroll_into_view_if_needed()
    corners = reader.page.locator("#timeline .mark-line path:not([stroke-dasharray])").evaluate(
        """path => [...path.getAttribute('d').matchAll(/([-\\d.e]+),([-\\d.e]+)/g)]
            .map(([, x, y]) => new DOMPoint(+x, +y).matrixTransform(path.getScreenCTM()))
            .map(({x, y}) => [x, y])"""
    )
    return np.reshape(corners[1:-2], (-1, 2, 2)).mean(axis=1)


@pytest.mark.parametrize(
    ("programme", "metric"), [("demo", "Conversion rate"), ("awkward", "Same day")]
)
def test_pointing_at_any_step_marks_it_and_gives_its_own_size(read, request, programme, metric):
    built = request.getfixturevalue(programme)
    reader, steps = read(built).pick(metric=metric), steps_of(built, metric)
    terms = built.mart("contributions", metric=metric).set_index(["experiment_id", "event"])
    for step, (x, y) in zip(steps.itertuples(), risers(reader), strict=True):
        reader.page.mouse.move(x, y)
        tip = reader.figures("#timeline .tip")
        assert tip["Id"] == step.experiment_id
        assert ("Rolled back" in tip) == (step.event == "rolled_back")
        assert tip["On"] == f"{step.end_date.day} {step.end_date:%b %Y}"
        term = terms.global_contribution[step.experiment_id, step.event]
        assert shows(tip["This step"], np.expm1(term))
        assert shows(tip["Corrected total"], step.cumulative_impact)
        mark = reader.page.locator("#timeline .mark").bounding_box()
        centre = mark["x"] + mark["width"] / 2, mark["y"] + mark["height"] / 2
        assert centre == pytest.approx((x, y), abs=1.5)
    markers = reader.page.locator("#timeline .mark-symbol path")
    assert markers.count() == (steps.event == "rolled_back").sum()


def test_a_tap_shows_a_step_and_another_its_neighbour(read, demo):
    reader = read(demo, width=375, touch=True)
    steps, places = steps_of(demo, "Conversion rate"), risers(reader)
    crowded = np.hypot(*np.diff(places, axis=0).T).argmin()
    reader.page.touchscreen.tap(*places[-1])
    assert reader.figures("#timeline .tip")["Id"] == steps.experiment_id.iloc[-1]
    tip = reader.page.locator("#timeline .tip").bounding_box()
    assert 0 <= tip["x"] <= 375 - tip["width"]
    seen = set()
    for _ in range(6):
        reader.page.touchscreen.tap(*places[crowded])
        seen.add(reader.figures("#timeline .tip")["Id"])
    assert seen >= set(steps.experiment_id.iloc[crowded : crowded + 2])


def test_arrow_keys_go_through_every_step(read, demo):
    reader = read(demo)
    reader.page.focus("select[name=scope]")
    reader.page.keyboard.press("Tab")
    for experiment_id in steps_of(demo, "Conversion rate").experiment_id:
        reader.page.keyboard.press("ArrowRight")
        assert reader.figures("#timeline .tip")["Id"] == experiment_id
    reader.page.keyboard.press("Escape")
    assert not reader.sees("#timeline .tip")


def test_every_chart_has_a_name_of_its_own(read, demo):
    reader = read(demo).unfold()
    names = reader.page.locator(".chart").evaluate_all("all => all.map(one => one.ariaLabel)")
    assert len(set(names)) == len(names) == reader.page.locator(".chart svg").count() > 5
    assert reader.page.locator("[aria-label='Vega visualization']").count() == 0
