"""One sound programme of 30 tests, and the ordinary ways to write it down that mislead."""

from datetime import date, timedelta

import numpy as np

_draw = np.random.default_rng(21)
_errors = _draw.uniform(0.006, 0.013, 30).round(4)
_lifts = _draw.normal(0.006, np.hypot(0.016, _errors)).round(4)
SOUND = [
    {
        "experiment_id": f"t{number}",
        "end_date": str(date(2025, 1, 10) + timedelta(20 * number)),
        "shipped": bool(lift > 1.96 * error),
        "lift": float(lift),
        "standard_error": float(error),
    }
    for number, (lift, error) in enumerate(zip(_lifts, _errors, strict=True))
]
WINNERS = [row for row in SOUND if row["shipped"]]
STAMP = "2026-12-20 10:00:0"


def each(rows=SOUND, **values):
    """The rows with these values, each of which may be a function of the row."""
    return [row | {k: v(row) if callable(v) else v for k, v in values.items()} for row in rows]


def times(column, factor, shift=0.0):
    return lambda row: row[column] * factor + shift


def bounds(z):
    return {
        "ci_lower": lambda row: row["lift"] - z * row["standard_error"],
        "ci_upper": lambda row: row["lift"] + z * row["standard_error"],
    }


def slices(column, *labels, stamp=STAMP):
    """The first label has the sound rows. The others follow a second apart, with other lifts."""
    return [
        row
        for n, label in enumerate(labels)
        for row in each(
            lift=times("lift", 1, n / 100), updated_at=stamp and f"{stamp}{n}", **{column: label}
        )
    ]


def beside_arm(name, **values):
    return [*each(variant="B"), *each(variant=name, shipped=lambda r: not r["shipped"], **values)]


def earlier(row):
    return str(date.fromisoformat(row["end_date"]) - timedelta(9))


def counted(size, arms, rate, effects, seed):
    """Tests given as conversions, of which the best arm ships if it is well ahead."""
    draw, rows = np.random.default_rng(seed), []
    for number, effect in enumerate(effects):
        control, *others = draw.binomial(size, rate * (1 + np.r_[0, effect * np.ones(arms)])) + 1
        best = int(np.argmax(others))
        for arm, events in enumerate(others):
            rows.append(
                {
                    "experiment_id": f"c{number}",
                    "variant": f"v{arm}",
                    "end_date": "2026-06-15",
                    "shipped": bool(arm == best and events - control >= control**0.5),
                    "control_n": size,
                    "variant_n": size,
                    "control_conversions": int(control),
                    "variant_conversions": int(events),
                }
            )
    return rows


def significant_only(direction):
    draw = np.random.default_rng(5)
    lifts = [lift for lift in draw.normal(0, 0.014, 600) if lift > 0.0196][:25]
    rows = each(SOUND[:25], shipped=True, standard_error=0.01)
    return [row | {"lift": direction * lift} for row, lift in zip(rows, lifts, strict=True)]


stale = {"lift": times("lift", 2)}

# {case: (its rows, the reasons for which rows are set aside)}. Each must give SOUND's total.
SAME = {
    "segments": (slices("segment", "All users", "mobile", "desktop"), {"segment"}),
    "segments beside a blank": (slices("segment", None, "new", stamp=None), {"segment"}),
    "a lone segment": (each(segment="mobile"), set()),
    "a failed segment": (
        [*each(segment="Total"), *each(segment="tablet", diagnostic_status="fail")],
        {"segment"},
    ),
    **{
        f"stamps at {offset}": (
            [
                *each(updated_at=f"2026-12-20 05:00:00{utc}"),
                *each(WINNERS, updated_at=f"2026-12-20T09:00:00{offset}", **stale),
            ],
            {"superseded"},
        )
        for utc, offset in [(" +0000", " +0900"), ("Z", "+09:00"), (" UTC", "+09")]
    },
    "revisions with notes": (
        [
            *each(updated_at="2026-12-02 09:00", note="final"),
            *each(updated_at="2026-12-01 09:00", note="draft", **stale),
        ],
        {"superseded"},
    ),
    "a revision from the future": (
        [*each(updated_at="2026-12-31 23:00"), *each(updated_at="2027-01-01 01:00", **stale)],
        {"superseded"},
    ),
    "only revisions from the future": (
        [*each(updated_at="2027-01-02"), *each(updated_at="2027-02-01", **stale)],
        {"superseded"},
    ),
    "an earlier phase": (
        [*SOUND, *each(WINNERS, end_date=earlier, lift=0.003, shipped=False)],
        {"superseded"},
    ),
    "the baseline as an arm": (beside_arm("A", lift=0.0), {"control"}),
    "the baseline without a lift": (beside_arm("Original", lift=None), {"control"}),
    "baselines of many names": (
        beside_arm(lambda row: f"old {row['experiment_id']}", lift=0.0, standard_error=None),
        {"control"},
    ),
    **{
        f"an arm named {name}": (beside_arm(name, lift=times("lift", -0.7)), {"control"})
        for name in ["holdout", "Hold-back group", "A (control)"]
    },
    "ids in two cases": (
        [*SOUND, *each(WINNERS, experiment_id=lambda row: row["experiment_id"].upper())],
        {"duplicate"},
    ),
    "ids with a point": (
        [
            row
            for end in ("", ".0")
            for row in each(experiment_id=lambda row, end=end: row["experiment_id"][1:] + end)
        ],
        {"duplicate"},
    ),
    **{
        f"an alpha of {alpha}": (
            each(standard_error=None, confidence_level=alpha, **bounds(1.959964)),
            set(),
        )
        for alpha in [0.05, 5]
    },
    "margins": (
        each(standard_error=None, margin_of_error=times("standard_error", 1.959964)),
        set(),
    ),
    "open above": (
        each(standard_error=None, **bounds(1.644854) | {"ci_upper": np.inf}),
        set(),
    ),
    "open below": (
        each(standard_error=None, **bounds(1.644854) | {"ci_lower": -np.inf}),
        set(),
    ),
    "errors given twice": (each(**bounds(1.96)), set()),
}

# {case: (its rows, the status, words in its sentence)}
WITHHELD = {
    "unnamed slices": (slices("note", "all", "18-24", "ios"), "incomplete_input", "`note`"),
    "unstamped slices": (slices("note", "web", "app", stamp=None), "incomplete_input", "`note`"),
    "segments with no overall row": (slices("segment", "a", "b"), "incomplete_input", "`segment`"),
    "pairs both ways round": (
        beside_arm("A", lift=lambda row: round(1 / (1 + row["lift"]) - 1, 5)),
        "incomplete_input",
        "the reverse",
    ),
    "winners without errors": (
        each(standard_error=lambda row: None if row in WINNERS[:3] else row["standard_error"]),
        "incomplete_input",
        "3 of its launches",
    ),
    "losers without lifts": (
        each(lift=lambda row: row["lift"] if row["lift"] > 0 else None),
        "incomplete_input",
        "`lift`",
    ),
    "small percentages in a long programme": (
        each(lift=times("lift", 12), standard_error=times("standard_error", 12)),
        "check_lift_unit",
        "cumulative_impact__lift_unit: fraction",
    ),
    "dollars": (
        each(lift=times("lift", 90), standard_error=times("standard_error", 90)),
        "check_lift_unit",
        "absolute",
    ),
    "variances": (
        each(standard_error=lambda row: row["standard_error"] ** 2),
        "check_uncertainty",
        "not variances",
    ),
    "errors in per cent": (
        each(standard_error=times("standard_error", 100)),
        "check_uncertainty",
        "same unit",
    ),
    "sequential bounds": (
        each(
            standard_error=None,
            z_score=lambda row: row["lift"] / row["standard_error"],
            **bounds(3),
        ),
        "check_uncertainty",
        "Sequential",
    ),
    "rises only": (significant_only(1), "winners_only", "25 of 25"),
    "falls only": (significant_only(-1), "winners_only", "25 of 25"),
}

# These look a little like the above, and must get their totals.
UNUSUAL = {
    "a few conversions": counted(100, 1, 0.012, [0] * 40, seed=1),
    "fifty arms": counted(40_000, 50, 0.05, [0.02] * 12, seed=2),
    "huge wins": each(SOUND[:12], shipped=True, lift=times("standard_error", 6, -0.025)),
    "precise": each(
        standard_error=times("standard_error", 0.01),
        z_score=lambda row: 100 * row["lift"] / row["standard_error"],
    ),
    "one team with bad rows": [
        *each(category="sound"),
        *each(SOUND[:4], experiment_id=lambda row: "x" + row["experiment_id"], category="other"),
        *each(
            SOUND[4:7],
            experiment_id=lambda row: "x" + row["experiment_id"],
            category="other",
            shipped=False,
            lift=None,
        ),
    ],
    "little coverage": each(coverage=lambda row: 0.5 if row in WINNERS[:2] else None),
    "coverage in per cent": each(coverage=lambda row: 50 if row in WINNERS[:3] else 0.5),
}

CASES = {
    "sound": SOUND,
    **{case: rows for case, (rows, *_) in (SAME | WITHHELD).items()},
    **UNUSUAL,
}
