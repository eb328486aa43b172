"""Inputs for builds. Each case is one metric, so that one build holds many."""

import numpy as np
import pandas as pd

ORDINARY_LIFTS = [0.031, -0.012, 0.004, 0.022, -0.025, 0.009, 0.045, -0.003]


def result(experiment_id, **values):
    defaults = {"end_date": "2026-06-15", "shipped": False, "lift": 0.01, "standard_error": 0.01}
    return {"experiment_id": experiment_id, "coverage": 0.5, **defaults, **values}


def ordinary(lifts=ORDINARY_LIFTS, **values):
    """Sound results, of which those above 2% shipped."""
    return [
        result(
            f"e{number}",
            **{
                "lift": lift,
                "standard_error": 0.008 + 0.001 * (number % 5),
                "shipped": bool(lift > 0.02),
                **values,
            },
        )
        for number, lift in enumerate(lifts)
    ]


def as_input(cases):
    """One table from {metric: rows}. A row may name its own spelling of the metric."""
    rows = [{"metric": metric, **row} for metric, rows in cases.items() for row in rows]
    return pd.DataFrame(rows).assign(end_date=lambda table: table["end_date"].astype(object))


def simulated(metric, effects, draw, *, direction=1, errors=None, **values):
    """One two-arm test of each true effect. A test ships if it wins."""
    count = len(effects)
    errors = draw.uniform(0.004, 0.02, count) if errors is None else errors
    lifts = draw.normal(effects, errors)
    return pd.DataFrame(
        {
            "metric": metric,
            "experiment_id": [f"{metric} {number:04}" for number in range(count)],
            "end_date": pd.Timestamp("2026-06-15"),
            "lift": lifts,
            "standard_error": errors,
            "shipped": direction * lifts > 1.96 * errors,
            "higher_is_better": direction > 0,
            "coverage": 1.0,
            "true_effect": effects,
            **values,
        }
    )


def company(seed):
    """Three years of results with everything that bears on which cohort and total they are in."""
    draw = np.random.default_rng(seed)
    rows = []
    for number in range(170):
        end = pd.Timestamp("2024-07-01") + pd.Timedelta(days=int(draw.integers(0, 930)))
        category = draw.choice(["copy", "pricing", "rare", None], p=[0.5, 0.35, 0.05, 0.1])
        variants = list("bcd"[: draw.choice([1, 2, 3], p=[0.7, 0.2, 0.1])])
        released = draw.choice(variants) if draw.random() < 0.35 else None
        shared = {
            "experiment_id": f"x{number:03}",
            "end_date": end,
            "category": category,
            "Owning Team": draw.choice(["web", "app"]),
            "coverage": None if draw.random() < 0.15 else draw.uniform(0.05, 1.4),
            "rolled_back_date": (
                end + pd.Timedelta(days=int(draw.integers(0, 200)))
                if draw.random() < 0.25
                else None
            ),
        }
        is_decided = released or draw.random() < 0.9
        for metric, lift_type, unit in [
            ("orders", "relative", 1),
            ("orders", "absolute", 300),
            ("latency", "relative", 2),
        ]:
            status = draw.choice(["pass", "warn", "fail", None], p=[0.6, 0.1, 0.05, 0.25])
            for variant in variants:
                error = draw.uniform(0.004, 0.02)
                spread = 0.03 if category == "pricing" else 0.006
                rows.append(
                    {
                        **shared,
                        "variant": variant,
                        "metric": metric,
                        "lift_type": lift_type,
                        "higher_is_better": metric != "latency",
                        "shipped": variant == released if is_decided else None,
                        "lift": unit * draw.normal(0.002, np.hypot(spread, error)),
                        "standard_error": unit * error,
                        "diagnostic_status": status if variant == variants[-1] else None,
                    }
                )
    return pd.DataFrame(rows)
