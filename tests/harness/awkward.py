"""A simulated programme with one metric for each case that the report must put into words."""

import numpy as np
import pandas as pd

HOSTILE = '</script><img src=x onerror=window.hacked=1> "it\'s" {{ x }} =1+1 <!--'


def metric(name, size=40, scale=1.0, **columns):
    """Results over 2026, of which the clear rises shipped. Each call draws the same lifts."""
    random = np.random.default_rng(7)
    error = random.uniform(0.005, 0.02, size)
    lift = random.normal(0.004, 0.02, size) + random.normal(0, error)
    rows = pd.DataFrame(
        {
            "experiment_id": [f"E{number}" for number in range(size)],
            "metric": name,
            "end_date": pd.date_range("2026-01-05", "2026-12-20", size).date,
            "shipped": lift > 1.5 * error,
            "lift": lift * scale,
            "standard_error": error * scale,
            "coverage": 0.5,
            "category": np.where(np.arange(size) % 5, "layout", "copy"),
        }
    )
    return rows.assign(**columns)


def awkward_programme():
    """The inputs of a build."""
    urls = ["https://example.com/a?b='c'", "javascript:window.hacked=1", "data:text/html,x", None]
    hostile = metric(
        HOSTILE,
        experiment_id=lambda rows: rows.experiment_id + HOSTILE,
        experiment_name=HOSTILE,
        variant="__proto__",
        experiment_url=urls * 10,
        category=[HOSTILE, "constructor"] * 20,
    )
    hostile.loc[0, "standard_error"] = 0
    faulty = metric("Faulty", shipped=lambda rows: rows.index < 10)
    faulty.loc[0, "standard_error"] = 0
    faulty.loc[1, "lift"] = -2
    faulty.loc[2, "coverage"] = None
    faulty.loc[3, "metric"] = None
    named = metric("Named", experiment_name=None, shipped=lambda rows: rows.index < 10)
    names = ["Crème brûlée: Søren's banner", "=1+1", "-2+3", "007", "a;@b\tc", "Épuisé notice"]
    named.loc[: len(names) - 1, "experiment_name"] = names
    named.loc[5, "standard_error"] = 0
    results = [
        metric("Plain", size=60),
        hostile,
        faulty,
        metric("Few", size=4),
        metric("No coverage", coverage=np.nan),
        metric("Per cent", scale=100),
        metric("Nothing shipped", shipped=False),
        metric("Winners", lift=lambda rows: rows.lift.abs() / 2 + 0.035, shipped=True),
        metric("Latency", lift=lambda rows: -rows.lift, higher_is_better=False),
        metric("Tiny", scale=1e-7, lift_type="absolute"),
        metric("Huge", scale=1e11, lift_type="absolute"),
        metric("Identical", size=5, lift=0.01, standard_error=0.02, shipped=True),
        metric("Compounding", size=600),
        metric("Rolled back", rolled_back_date="2026-12-28"),
        metric("One launch", shipped=lambda rows: rows.lift == rows.lift.max()),
        metric("One reaches all", coverage=lambda rows: np.where(rows.lift.rank() == 40, 1, 0.01)),
        metric("Same day", end_date=lambda rows: rows.end_date[rows.index // 10 * 10].to_numpy()),
        metric("Layout only", category="layout"),
        named,
    ]
    holdouts = pd.DataFrame(
        [
            (HOSTILE, HOSTILE, "2026-01-01", "2026-12-31", 0.1, 0.02),
            ("Reversed", "Plain", "2026-12-01", "2026-02-01", 0.1, 0.02),
            ("Stray", "Unheard of", "2026-01-01", "2026-12-31", 0.1, 0.02),
            ("Finished", "Same day", "2026-01-01", "2026-12-31", -0.15, 0.01),
            ("Running", "Same day", "2026-06-01", "2027-06-30", 0.1, 0.02),
            ("Just begun", "Same day", "2026-12-01", "2027-12-31", 0.1, 0.02),
            ("Vague", "Layout only", "2026-01-01", "2026-12-31", -0.15, 0.3),
        ],
        columns=["holdout_id", "metric", "start_date", "end_date", "lift", "standard_error"],
    )
    portfolio = pd.DataFrame(
        {
            "portfolio": [HOSTILE, HOSTILE, "Shops"],
            "entity": [HOSTILE, HOSTILE, "Leeds"],
            "period": [1, 2, 1],
            "value": [100, 110, 50],
        }
    )
    return {
        "results": pd.concat(results, ignore_index=True),
        "holdouts": holdouts,
        "portfolio": portfolio,
    }


def stores():
    """A portfolio of 2016 to 2026, in which Gappy lacks 2019 and Closed stops at 2021."""
    random = np.random.default_rng(7)
    names = [*"ABCDEF", "Gappy", "Closed"]
    rows = pd.DataFrame(
        (name, year, value)
        for name in names
        for year, value in enumerate(1000 * random.normal(1.05, 0.05, 11).cumprod(), start=2016)
    ).set_axis(["entity", "period", "value"], axis=1)
    return rows.query(
        "not (entity == 'Gappy' and period == 2019 or entity == 'Closed' and period > 2021)"
    )
