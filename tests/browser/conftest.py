import shutil
from functools import cache
from pathlib import Path

import duckdb
import pandas as pd
import pytest
from playwright.sync_api import sync_playwright

from browser.reader import Reader
from cumulative_impact.contract import INPUTS
from cumulative_impact.report import write_report
from harness import build, build_embedded
from harness.awkward import awkward_programme, metric, stores

SEEDS = Path(__file__).parents[2] / "seeds"


def demo_input(name):
    return pd.read_csv(SEEDS / f"cumulative_impact_demo_{name}.csv", dtype=str)


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    """Built a quarter earlier too, so that it has a history."""
    folder, inputs = tmp_path_factory.mktemp("demo"), {name: demo_input(name) for name in INPUTS}
    build(folder, **inputs, as_of_date="2026-09-30")
    return build(folder, **inputs)


@pytest.fixture(scope="session")
def awkward(tmp_path_factory):
    return build_embedded(tmp_path_factory.mktemp("awkward"), **awkward_programme())


@pytest.fixture(scope="session")
def classical(tmp_path_factory):
    results = metric("Plain", size=60, team=["Web", "App", "Checkout"] * 20)
    settings = {"model": "moments", "groupings": ["category", "team"]}
    return build_embedded(tmp_path_factory.mktemp("classical"), results=results, **settings)


@pytest.fixture(scope="session")
def no_results(tmp_path_factory):
    return build_embedded(tmp_path_factory.mktemp("no_results"), portfolio=stores())


@pytest.fixture(scope="session")
def draw(tmp_path_factory):
    """The address of a build's report, after any SQL that alters its marts."""

    @cache
    def address(built, *alterations):
        folder = tmp_path_factory.mktemp("report")
        with duckdb.connect(shutil.copy(built.project.database, folder)) as connection:
            for sql in alterations:
                connection.execute(sql)
            write_report(connection, folder / "report.html", schema="main")
        return (folder / "report.html").as_uri()

    return address


@pytest.fixture(scope="session")
def tab():
    """A reader's tab, with or without a touch screen. Tests share them, to save time."""
    program = shutil.which("chromium")
    assert program, "The browser tests need `chromium` on the PATH."

    @cache
    def reader(touch):
        context = chromium.new_context(
            offline=True,
            timezone_id="America/Los_Angeles",
            permissions=["clipboard-read", "clipboard-write"],
            has_touch=touch,
            is_mobile=touch,
        )
        context.set_default_timeout(15_000)
        problems = []
        context.on("request", lambda r: r.url.endswith("/report.html") or problems.append(r.url))
        context.on("weberror", lambda error: problems.append(error.error))
        context.on("console", lambda m: m.type == "error" and problems.append(m.text))
        return Reader(context.new_page(), problems)

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program)
        yield reader


@pytest.fixture
def read(tab, draw):
    """Opens a report. Every test also holds the page to making no request and logging no error."""
    used = []

    def open_report(built, *alterations, width=1280, choice="", touch=False):
        reader, address = tab(touch), draw(built, *alterations)
        if not used:
            reader.problems.clear()
        used.append(reader)
        reader.page.goto("about:blank")
        reader.page.mouse.move(0, 0)
        reader.page.set_viewport_size({"width": width, "height": 900})
        reader.page.goto(f"{address}#{choice}" if choice else address)
        return reader.settled()

    yield open_report
    assert [problem for reader in used for problem in reader.problems] == []
