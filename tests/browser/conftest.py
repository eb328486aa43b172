import shutil
from pathlib import Path

import duckdb
import pandas as pd
import pytest
from playwright.sync_api import sync_playwright

from browser.reader import Reader
from cumulative_impact.contract import INPUTS
from cumulative_impact.report import write_report
from harness import build
from harness.awkward import awkward_programme

SEEDS = Path(__file__).parents[2] / "seeds"


def demo_input(name):
    return pd.read_csv(SEEDS / f"cumulative_impact_demo_{name}.csv", dtype=str)


@pytest.fixture(scope="session")
def build_marts(tmp_path_factory):
    skip_tests = ["--exclude", "resource_type:test", "resource_type:unit_test"]
    return lambda **given: build(tmp_path_factory.mktemp("build"), *skip_tests, **given)


@pytest.fixture(scope="session")
def demo(build_marts):
    return build_marts(**{name: demo_input(name) for name in INPUTS})


@pytest.fixture(scope="session")
def awkward(build_marts):
    return build_marts(**awkward_programme())


@pytest.fixture(scope="session")
def classical(build_marts):
    return build_marts(**awkward_programme(), model="moments")


@pytest.fixture(scope="session")
def no_results(build_marts):
    return build_marts(results=demo_input("results").iloc[:0], portfolio=demo_input("portfolio"))


@pytest.fixture(scope="session")
def chromium():
    program = shutil.which("chromium")
    assert program, "The browser tests need `chromium` on the PATH."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def read(chromium, tmp_path):
    """Opens a build's report, after any SQL that alters its marts.

    Every test also holds the page to making no request and logging no error.
    """
    context = chromium.new_context(offline=True, timezone_id="America/Los_Angeles")
    problems = []
    report = tmp_path / "report.html"
    context.on("request", lambda r: r.url == report.as_uri() or problems.append(r.url))
    context.on("weberror", lambda error: problems.append(error.error))
    context.on("console", lambda message: message.type == "error" and problems.append(message.text))

    def open_report(built, *alterations, width=1280):
        with duckdb.connect(shutil.copy(built.project.database, tmp_path)) as connection:
            for sql in alterations:
                connection.execute(sql)
            write_report(connection, report, schema="main")
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 900})
        page.goto(report.as_uri())
        return Reader(page, problems).settled()

    yield open_report
    context.close()
    assert problems == []
