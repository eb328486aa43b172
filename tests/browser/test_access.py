"""The page works without a mouse, and passes an accessibility audit."""

import pytest
from axe_playwright_python.sync_playwright import Axe

FOCUS = "document.activeElement"


@pytest.mark.parametrize(
    ("width", "metric"), [(1280, "Revenue per visitor"), (375, "Referral sign-ups")]
)
def test_axe_finds_no_serious_fault(read, demo, width, metric):
    reader = read(demo, width=width).pick(metric=metric).unfold()
    reader.search("instalments")
    audit = Axe().run(reader.page).response
    assert audit["passes"]
    serious = [fault for fault in audit["violations"] if fault["impact"] in ("serious", "critical")]
    assert [(fault["id"], fault["nodes"][0]["html"]) for fault in serious] == []


def test_focus_survives_each_choice(read, demo):
    reader = read(demo).unfold()

    def press(selector, key="Enter", times=1):
        reader.page.locator(selector).first.focus()
        for _ in range(times):
            reader.page.keyboard.press(key)
        return reader.settled().page.evaluate(f"{FOCUS}.id || {FOCUS}.name || {FOCUS}.innerText")

    assert press("#results >> text=Next", times=4) == "Next"
    assert press("#results th >> text=Weight") == "Weight"
    assert press("select[name=frame]", "ArrowDown") == "frame"
    assert reader.picked()[1] != "All time"
    assert press("#overview >> text=Page load time") == "headline"
    assert reader.text("#headline h2").startswith("Page load time")
    reader.page.focus("#overview th button")
    reader.page.go_back()
    assert reader.settled().page.evaluate(f"{FOCUS}.id") == "overview"


def test_focus_never_hides_under_the_pickers(read, demo):
    reader = read(demo)
    reader.page.locator("summary").last.focus()
    while reader.page.evaluate(f"!{FOCUS}.closest('#pickers')"):
        top = reader.page.evaluate(f"{FOCUS}.getBoundingClientRect().top")
        assert top >= reader.page.evaluate("pickers.getBoundingClientRect().bottom")
        reader.page.keyboard.press("Shift+Tab")
