"""Inputs that break tools of this kind. DuckDB's and Spark's tests both build them."""

import math
from statistics import NormalDist

import numpy as np
import pandas as pd
import pyarrow as pa

from harness import misleading
from harness.programmes import ORDINARY_LIFTS, as_input, ordinary, result

NAN, INF = math.nan, math.inf
Z95 = NormalDist().inv_cdf(0.975)
ARMS = {
    "control_n": 1000,
    "control_mean": 2.0,
    "control_variance": 1.5,
    "variant_n": 1200,
    "variant_mean": 2.1,
    "variant_variance": 1.8,
}
HUGE_ARMS = ARMS | {"variant_mean": 2002.0}
ARM_ERROR = math.sqrt(1.8 / 1200 / 2.0**2 + 2.1**2 * 1.5 / 1000 / 2.0**4)
HOSTILE = ['O\'Brien "x" \\', "{{ x }} {% raw %}", "</script><b>", "=1+1", "a'); drop table x; --"]

# One more row beside the ordinary ones: {case: (its values, its reason)}. Each raises a warning.
BAD_ROWS = {
    **{
        f"error {error}": ({"standard_error": error}, "no_usable_standard_error")
        for error in [0.0, -0.01, None, NAN, INF]
    },
    "lift null": ({"lift": None}, "missing_lift"),
    "lift nan": ({"lift": NAN}, "missing_lift"),
    "lift infinite": ({"lift": -INF}, "invalid_lift"),
    "all zero": (
        {"lift": 0.0, "standard_error": None, "ci_lower": 0.0, "ci_upper": 0.0, "p_value": 0.0},
        "no_usable_standard_error",
    ),
    "p of 0": ({"standard_error": None, "p_value": 0.0}, "no_usable_standard_error"),
    "p of 1": ({"standard_error": None, "p_value": 1.0}, "no_usable_standard_error"),
    "p of no lift": (
        {"lift": 0.0, "standard_error": None, "p_value": 0.5},
        "no_usable_standard_error",
    ),
    "bounds that miss the lift": (
        {"standard_error": None, "ci_lower": 0.5, "ci_upper": 1.5},
        "no_usable_standard_error",
    ),
    "total loss": ({"lift": -1.0}, "impossible_relative_lift"),
    "more than total loss": ({"lift": -1.5}, "impossible_relative_lift"),
    **{
        f"control mean {mean}": (
            {"lift": None, "standard_error": None, **ARMS, "control_mean": mean},
            "control_mean_not_positive",
        )
        for mean in [0.0, -2.0]
    },
    "lift against its arms": (
        {"lift": 0.02, "standard_error": None, **ARMS},
        "lift_disagrees_with_arms",
    ),
    "no end date": ({"end_date": None}, "missing_end_date"),
    "no id": ({"experiment_id": None}, "missing_experiment_id"),
    "rollback first": ({"rolled_back_date": "2026-01-01"}, "rolled_back_before_end"),
    "odd lift type": ({"lift_type": "percent"}, "invalid_lift_type"),
}

# The same, for rows that are normal and raise no warning.
NORMAL_ROWS = {
    "named control": ({"variant": " Control"}, "control"),
    "flagged control": ({"is_control": True}, "control"),
    "ends later": ({"end_date": "2027-01-01"}, "unfinished"),
    "still running": ({"end_date": None, "shipped": None}, "unfinished"),
    "failed": ({"diagnostic_status": "Error", "lift": 0.5}, "failed_diagnostic"),
}

# A lift of 5% whose error is given another way: {case: (values, the error meant)}.
UNCERTAINTIES = {
    "z": ({"z_score": 2.5}, 0.02),
    "arms": ({"lift": None, **ARMS}, ARM_ERROR),
    "arms and their lift": (ARMS, ARM_ERROR),
    "absolute arms": (
        {"lift": None, "lift_type": "absolute", **ARMS},
        math.sqrt(1.8 / 1200 + 1.5 / 1000),
    ),
    "bounds": ({"ci_lower": 0.01, "ci_upper": 0.09}, 0.04 / Z95),
    **{
        f"bounds at {level}": (
            {"ci_lower": 0.01, "ci_upper": 0.09, "confidence_level": level},
            0.04 / NormalDist().inv_cdf(0.95),
        )
        for level in [0.9, 90]
    },
    **{
        f"p {p}": ({"p_value": p}, -0.05 / NormalDist().inv_cdf(p / 2))
        for p in [0.999, 0.4, 0.15, 0.05, 1e-9, 1e-40, 1e-300]
    },
    "the first usable": ({"standard_error": 0.0, "z_score": 5, "p_value": 0.5}, 0.01),
    "arms that disagree, then bounds": (
        {**ARMS, "variant_mean": 2.5, "ci_lower": 0.01, "ci_upper": 0.09},
        0.04 / Z95,
    ),
}

TWENTY = list(np.random.default_rng(3).normal(0.005, 0.018, 20))
MANY = np.random.default_rng(4).normal(0.002, 0.012, 5000)


def _scaled(unit):
    return [
        row | {"lift": row["lift"] * unit, "standard_error": row["standard_error"] * unit}
        for row in ordinary(lift_type="absolute")
    ]


def _with(*rows):
    return [*ordinary(), *rows]


def value_cases():
    first = ordinary()[0]
    revised = [first | {"lift": 0.3, "updated_at": "2026-06-16 09:00", "diagnostic_status": "fail"}]
    return {
        "ordinary": ordinary(),
        **{
            case: _with(result("extra", shipped=True) | values)
            for case, (values, _) in (BAD_ROWS | NORMAL_ROWS).items()
        },
        **{
            case: [result("only", lift=0.05, standard_error=None) | values]
            for case, (values, _) in UNCERTAINTIES.items()
        },
        "identical": ordinary([0.01] * 5, standard_error=0.02, shipped=True),
        "close together": ordinary([0.01 + 1e-6 * n for n in range(8)], standard_error=0.05),
        **{f"absolute {unit}": _scaled(unit) for unit in [1e-9, 1, 1e9]},
        "twenty": ordinary(TWENTY),
        "twenty and a worthless one": [*ordinary(TWENTY), result("w", lift=30, standard_error=50)],
        "five arms": [result("one", variant=variant) for variant in "bcdef"],
        "lower arm shipped": _with(
            result("arms", variant="B", lift=0.06), result("arms", variant="C", shipped=True)
        ),
        "two arms shipped": _with(*(result("arms", variant=v, shipped=True) for v in "BC")),
        "control shipped": [
            *ordinary(shipped=False),
            result("e0", variant="control", shipped=True, lift=None),
        ],
        "latency": [
            row | {"shipped": number < 2}
            for number, row in enumerate(ordinary([-0.1] * 5, higher_is_better=False))
        ],
        "repeated": _with(first),
        "revised": [*revised, first | {"updated_at": "2026-06-16 17:00"}, *ordinary()[1:]],
        "conflicting": _with(result("twice", lift=0.05), result("twice", lift=0.06)),
        "conflicting decisions": _with(result("twice"), result("twice", shipped=True)),
        "percentages": ordinary([100 * lift for lift in ORDINARY_LIFTS], standard_error=1.0),
        "small percentages": ordinary([0.3, -1.2, 0.4, 0.2, -1.1, 0.15, 0.6], standard_error=0.3),
        "noisy": ordinary(
            [1.4, -0.45, 0.3, 0.8, -0.3, 2.1, -0.6, 0.1], standard_error=0.5, shipped=False
        ),
        **{f"coverage {c}": _with(result("extra", shipped=True, coverage=c)) for c in [50, -0.1]},
        "coverage missing": _with(result("extra", shipped=True, coverage=None)),
        "no coverage at all": ordinary(coverage=None),
        "failed elsewhere": _with(*(result("bad", variant=v, shipped=v == "B") for v in "BC")),
        "failed on the control": _with(
            result("srm", shipped=True), result("srm", variant="control", diagnostic_status="fail")
        ),
        "unknown status": ordinary(diagnostic_status="amber"),
        "all rolled back": ordinary(rolled_back_date="2026-07-01"),
        "five thousand": ordinary(MANY, shipped=True),
        "overflowing": ordinary([1e3] * 200, shipped=True, standard_error=None, **HUGE_ARMS),
        "beyond doubles": ordinary([1e300, -1e300, 2e300, 1e299, 0], lift_type="absolute"),
        **{name: ordinary(category=name, experiment_name=name) for name in HOSTILE},
        "group named all": ordinary(category="(all)"),
        **misleading.CASES,
    }


def value_inputs():
    """Typed columns. Arrow, unlike pandas, keeps NaN apart from null."""
    rows = [{"metric": case, **row} for case, rows in value_cases().items() for row in rows]
    names = dict.fromkeys(name for row in rows for name in row)
    diagnostics = pd.DataFrame(
        [("bad", "Failed Elsewhere ", status) for status in ["pass", "FAILED", "warn", "fail"]]
        + [("e1", None, "ok"), ("e1", "ordinary", "warning")],
        columns=["experiment_id", "metric", "status"],
    )
    results = pa.table({name: [row.get(name) for row in rows] for name in names})
    return {"results": results, "diagnostics": diagnostics}


# {column: {text: the value meant}}
TEXTS = {
    "lift": {
        **dict.fromkeys(["4.2%", " 0.042 ", "+0.042", "4.2E-2", "4.2 %", ".042"], 0.042),
        "-4.2%": -0.042,
    },
    "coverage": {"50%": 0.5, "NA": None},
    "shipped": {
        **dict.fromkeys(["yes", "TRUE", "1", "Y", "1.0"], True),
        **dict.fromkeys(["no", "0", "False"], False),
        **dict.fromkeys(["", " "], None),
    },
    "end_date": dict.fromkeys(
        ["2026-12-31", "2026-12-31 18:00:00", "2026-12-31T23:30:00-08:00"],
        pd.Timestamp("2026-12-31"),
    ),
}
# The command reads most of these. A warehouse's user casts them.
UNREADABLE = [
    *(("lift", text) for text in ["about 4", "0,042", "1,234", "(4.2%)"]),
    *(("end_date", text) for text in ["2026-02-30", "03/04/2026", "46387"]),
    ("shipped", "launched"),
]
IDS = ["00123", "123", "1.10", "1.1", "1E5"]


def text_inputs():
    """Every column as text, under headers as people write them."""
    plain = {"shipped": "no", "lift": "0.01", "standard_error": "0.01", "coverage": "1"}
    spellings = [(" Conversion", "copy"), ("Conversion", "Copy "), ("CONVERSION", "Copy")] * 2
    cases = {
        **{
            f"text {column}": [
                result(f"<{text}>", **plain | {column: text}) for text in TEXTS[column]
            ]
            for column in TEXTS
        },
        "unreadable": [result(text, **plain | {name: text}) for name, text in UNREADABLE],
        "ids": [result(name, **plain) for name in IDS],
        "spelled": [
            result(f"e{number}", metric=metric, category=category, **plain)
            for number, (metric, category) in enumerate(spellings)
        ],
        "timed": [
            result("e", **plain | {"lift": lift, "updated_at": time})
            for lift, time in [("0.1", "2026-07-01 11:00"), ("0.2", "2026-07-01T13:05:00.5")]
        ],
        "half timed": [
            result("e", **plain | {"lift": lift, "updated_at": time})
            for lift, time in [("0.1", "2026-07-01 11:00:00 PST"), ("0.2", "2026-07-01 13:05")]
        ],
        "launched": [
            result(f"e{n}", **plain | {"shipped": "launched" if n < 2 else "no"}) for n in range(30)
        ],
        "signed": [
            result(f"e{n}", **plain | {"shipped": "yes", "lift": "90%", "standard_error": "40%"})
            for n in range(6)
        ],
        "other names": [
            result("watched", **plain, Guardrail="yes"),
            result("undone", **plain | {"shipped": "yes"}, rollback_date="2026-07-01"),
            result("broken", **plain, srm_check="FAIL"),
            result(
                "bounded",
                **plain | {"standard_error": None},
                ci_lower="0",
                ci_upper="0.02",
                ci_level="90%",
            ),
        ],
    }
    headers = {"experiment_id": "Experiment ID", "standard_error": "STANDARD_ERROR"}
    return {"results": as_input(cases).rename(columns=headers)}
