"""The page is safe to open, and legible at any width."""

import pytest

from harness.awkward import HOSTILE


def test_hostile_names_stay_text(read, awkward):
    reader = read(awkward).pick(metric=HOSTILE).unfold()
    reader.search("onerror")
    reader.page.click("#results >> text=All usable results")
    for panel in [
        "headline",
        "overview",
        "search",
        "results",
        "exclusions",
        "holdouts",
        "portfolio",
    ]:
        assert HOSTILE in reader.text(f"#{panel}")
    assert "constructor" in reader.chart_figures("#groups")
    reader.page.locator("#shrinkage .mark-symbol path").last.hover(force=True)
    assert HOSTILE in reader.text("#shrinkage .tip")

    links = reader.page.locator("a").evaluate_all("links => links.map(a => a.protocol)")
    assert set(links) == {"https:"}
    assert reader.pick(group=HOSTILE).text("#headline h2").count(HOSTILE) == 2
    assert reader.page.locator("img").count() == 0
    assert reader.page.evaluate("window.hacked") is None


def test_policy_stops_added_scripts_and_forbids_the_network(read, awkward):
    reader = read(awkward)
    policy = reader.page.get_attribute("meta[http-equiv=Content-Security-Policy]", "content")
    assert policy.startswith("default-src 'none';")
    assert not any(source in policy for source in ["*", "http", "unsafe-eval"])
    with reader.page.expect_console_message(lambda message: "Security Policy" in message.text):
        reader.page.evaluate(
            "document.body.append(Object.assign(document.createElement('script'),"
            " {text: 'window.hacked = 1'}))"
        )
    assert reader.page.evaluate("window.hacked") is None
    reader.problems.pop()


@pytest.mark.parametrize("width", [340, 1120])
@pytest.mark.parametrize("programme", ["demo", "awkward"])
def test_no_metric_overflows_or_shows_a_broken_value(read, request, programme, width):
    reader = read(request.getfixturevalue(programme), width=width).unfold()
    for metric in reader.page.locator("select[name=metric] option").all_inner_texts():
        reader.pick(metric=metric)
        overflowing = reader.page.locator(".card:visible").evaluate_all(
            "cards => cards.filter(c => c.scrollWidth > c.clientWidth).map(c => c.id)"
        )
        assert overflowing == []
        assert reader.page.evaluate("document.documentElement.scrollWidth") <= width
        text = reader.page.text_content("main")
        assert not any(word in text for word in ["NaN", "undefined", "null", "∞", "[object"])


@pytest.mark.parametrize("width", [375, 768, 1120])
def test_no_word_is_broken(read, demo, width):
    reader = read(demo, width=width).unfold()
    reader.search("instalments")
    assert reader.broken_words() == []


def test_first_screen_holds_the_answer_and_the_diagnostics_are_folded(read, demo):
    reader = read(demo)
    assert reader.picked()[-1] == "All users"
    assert reader.page.locator("#history").bounding_box()["y"] > 800
    folded = ["#results", "#holdouts", "#health", "#methods", "#shrinkage", "#planning"]
    assert not any(map(reader.sees, folded))
    assert reader.click("text=Checks on this total").sees("#shrinkage svg")


def test_charts_follow_the_window(read, demo):
    reader = read(demo)
    reader.page.set_viewport_size({"width": 400, "height": 900})
    reader.page.wait_for_function(
        "() => document.querySelector('#timeline svg')?.clientWidth < 400"
    )
    assert reader.settled().page.evaluate("document.documentElement.scrollWidth") == 400


def test_lines_differ_without_colour(read, demo):
    lines = read(demo).page.locator("#timeline .mark-line path")
    assert sorted(bool(line.get_attribute("stroke-dasharray")) for line in lines.all()) == [0, 1]
