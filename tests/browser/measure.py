"""Measures the report's size, and its time to write and to open, for simulated programmes.

PYTHONPATH=tests python -m browser.measure 100x1000 5x20000  # metrics x results
"""

import shutil
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import duckdb
import numpy as np
import pandas as pd
from playwright.sync_api import sync_playwright

from cumulative_impact.report import write_report
from harness import build_embedded


def programme(metrics, results):
    """Two years and five categories. Ids and links are random, so that they compress badly."""
    random, size = np.random.default_rng(1), metrics * results
    error = random.uniform(0.003, 0.02, size)
    lift = random.normal(0, 0.008, size) + random.normal(0, error)
    ids = pd.Series([random.bytes(8).hex() for _ in range(size)])
    return pd.DataFrame(
        {
            "experiment_id": ids,
            "experiment_name": "Test of " + ids.str[:6],
            "experiment_url": "https://example.com/" + ids,
            "metric": np.repeat([f"Metric {number}" for number in range(metrics)], results),
            "end_date": np.datetime64("2025-01-01") + random.integers(0, 730, size),
            "shipped": lift > 1.3 * error,
            "lift": lift,
            "standard_error": error,
            "coverage": random.uniform(0.1, 1, size),
            "category": random.choice(list("abcde"), size),
        }
    )


def seconds_to_open(report):
    """Until every chart is drawn; the median of three."""
    times = []
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(3):
            with chromium.new_page() as page:
                start = time.perf_counter()
                page.goto(report.as_uri())
                page.wait_for_selector("body[aria-busy=false] #timeline svg")
                times.append(time.perf_counter() - start)
    return median(times)


def measure(shape, folder):
    built = build_embedded(folder, results=programme(*map(int, shape.split("x"))))
    report = folder / "report.html"
    start = time.process_time()
    with duckdb.connect(built.project.database, read_only=True) as connection:
        write_report(connection, report, schema="main")
    writing = time.process_time() - start
    return (
        f"{shape}: {report.stat().st_size / 1e6:.1f} MB, written in {writing:.1f} CPU s,"
        f" opens in {seconds_to_open(report):.1f} s"
    )


if __name__ == "__main__":
    for shape in sys.argv[1:]:
        with TemporaryDirectory() as folder:
            print(measure(shape, Path(folder)), flush=True)
