"""Uses the page as a reader does, and reads figures back from its text."""

import json
import re
from dataclasses import dataclass
from decimal import Decimal

import pandas as pd
from playwright.sync_api import Page

FIGURE = re.compile(r"[+−]?\d[\d,]*(?:\.\d+)?(?:e−?\d+)?[MBT]?%?")  # noqa: RUF001
MULTIPLES = {"%": "0.01", "M": "1e6", "B": "1e9", "T": "1e12"}


@dataclass
class Reader:
    page: Page
    problems: list

    def settled(self):
        # Unfolding, resizing and going back all tell the page a moment later.
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        self.page.wait_for_selector("body[aria-busy=false]")
        return self

    def pick(self, grouping="category", **choices):
        """A metric goes by its name, the rest by their values in the marts."""
        for name, choice in choices.items():
            select = self.page.locator(f"select[name={name}]")
            if name == "group":
                choice = json.dumps([grouping, choice], separators=(",", ":"))
            select.select_option(**{"label" if name == "metric" else "value": choice})
            self.settled()
        return self

    def picked(self):
        return self.page.locator("#pickers option:checked").all_inner_texts()

    def unfold(self):
        self.page.locator("details").evaluate_all("all => all.forEach(one => one.open = true)")
        return self.settled()

    def click(self, selector):
        self.page.click(selector)
        return self.settled()

    def search(self, query):
        self.page.fill("#search input", query)
        return self.settled().all_rows("#search")

    def text(self, selector):
        return self.page.inner_text(selector)

    def sees(self, selector):
        return self.page.locator(selector).first.is_visible()

    def figures(self, panel):
        """The panel's labelled figures."""
        labels, values = (self.page.locator(f"{panel} {t}").all_inner_texts() for t in ("dt", "dd"))
        return dict(zip(labels, values, strict=True))

    def rows(self, panel):
        """The rows of the panel's tables, as {column title: text}."""
        return self.page.locator(f"{panel} tbody tr").evaluate_all(
            "rows => rows.map(row => Object.fromEntries("
            "[...row.cells].map(cell => [cell.dataset.label, cell.innerText])))"
        )

    def all_rows(self, panel):
        """The rows of every page of the panel's table."""
        rows = self.rows(panel)
        turn = self.page.locator(f"{panel} button[aria-disabled=false]", has_text="Next")
        while turn.count():
            turn.dispatch_event("click")
            rows += self.rows(panel)
        return rows

    def broken_words(self):
        """The words that are split over two lines."""
        return self.page.evaluate("""() => {
            const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
            const broken = [], range = new Range();
            while (texts.nextNode()) if (texts.currentNode.parentElement.closest('main'))
                for (const word of texts.currentNode.data.matchAll(/[A-Za-z]+/g)) {
                    range.setStart(texts.currentNode, word.index);
                    range.setEnd(texts.currentNode, word.index + word[0].length);
                    if (range.getClientRects().length > 1) broken.push(word[0]);
                }
            return broken;
        }""")

    def chart_figures(self, panel, chart=0, line=1):
        """{label: figure} of an interval chart, as it is drawn. Line 2 is the one underneath."""
        marks = self.page.locator(f"{panel} .chart").nth(chart).locator(".mark-text.role-mark")
        labels, values = (marks.nth(n).locator("text").all_text_contents() for n in (0, line))
        return dict(zip(labels, values, strict=True))


def shows(text, *values):
    """Whether the text holds just these numbers, correctly rounded and to two digits or more."""
    values = [value for value in values if not pd.isna(value)]
    figures = FIGURE.findall(text)
    return len(figures) == len(values) and all(map(_rounds_to, values, figures))


def _rounds_to(value, figure):
    digits = figure.rstrip("MBT%")
    number = Decimal(digits.replace(",", "").replace("\N{MINUS SIGN}", "-"))
    unit = Decimal(1)
    for suffix in figure[len(digits) :]:
        unit *= Decimal(MULTIPLES[suffix])
    error = abs(float(number * unit) - value)
    half_a_digit = float(unit.scaleb(number.as_tuple().exponent)) / 2
    return error <= half_a_digit + 1e-5 * abs(value) and error <= 0.05 * abs(value)
