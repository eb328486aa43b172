"""Writes seeds/: two simulated years of an online shop's experiments.

Run `python -m demo.generate`. The output is the same on every run.
"""

import csv
import math
import random
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

Row = dict[str, object]

SEED = 2025
FIRST_DAY, LAST_DAY = date(2025, 1, 13), date(2026, 12, 22)
EXPERIMENTS = 204
SEEDS_FOLDER = Path(__file__).parents[1] / "seeds"


@dataclass(frozen=True)
class Metric:
    name: str
    unit: float  # Its effects and errors, as a multiple of conversion's.
    lift_type: str = "relative"
    higher_is_better: bool = True
    breakage: float = 0.0  # How often a release breaks it.


@dataclass(frozen=True)
class Category:
    name: str
    share: float
    mean: float
    spread: float
    metrics: tuple[Metric, ...]  # The first decides what ships.
    ideas: tuple[str, ...]


CONVERSION = Metric("Conversion rate", 1.0)
REVENUE = Metric("Revenue per visitor", 1.5, breakage=0.04)
BASKET = Metric("Items per order", 2.4, lift_type="absolute")
LOAD_TIME = Metric("Page load time", 2.0, higher_is_better=False)
REFERRALS = Metric("Referral sign-ups", 4.0)

CATEGORIES = (
    Category(
        "copy",
        0.36,
        0.0,
        0.002,
        (CONVERSION, REVENUE),
        ("Shorter headline", "Delivery promise", "Plainer button text", "Returns reassurance"),
    ),
    Category(
        "pricing",
        0.22,
        -0.001,
        0.011,
        (CONVERSION, REVENUE, BASKET),
        ("Free-shipping threshold", "Bundle discount", "Member price", "Pay in instalments"),
    ),
    Category(
        "layout",
        0.27,
        0.0,
        0.004,
        (CONVERSION, REVENUE, BASKET),
        ("Sticky basket", "Larger photos", "Reviews first", "Fewer form fields"),
    ),
    Category(
        "performance",
        0.15,
        0.002,
        0.005,
        (LOAD_TIME, CONVERSION),
        ("Lazy images", "Edge caching", "Smaller script bundle", "Prefetch"),
    ),
)
PAGES = {"home page": 0.9, "search": 0.6, "product page": 0.8, "basket": 0.45, "checkout": 0.35}
VENUES = {
    "Amsterdam": 8600, "Berlin": 14200, "Bristol": 5100, "Dublin": 6900, "Leeds": 7400,
    "Lisbon": 4300, "Lyon": 6100, "Madrid": 11800, "Milan": 9700, "Oslo": 3900,
}  # fmt: skip


class Programme:
    """Draws experiments, and remembers their true effects so that holdouts can measure them."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.results: list[Row] = []
        self.diagnostics: list[Row] = []
        self.live: list[tuple[Metric, date, date, float]] = []

    def run(self, number: int) -> None:
        draw = self.random
        category = draw.choices(CATEGORIES, [each.share for each in CATEGORIES])[0]
        page = draw.choice(list(PAGES))
        end = FIRST_DAY + (LAST_DAY - FIRST_DAY) * number / (EXPERIMENTS - 1)
        end += timedelta(days=draw.randint(-3, 3))
        experiment_id = f"EXP-{1001 + number}"
        variants = "BCD"[: draw.choices([1, 2, 3], [0.82, 0.13, 0.05])[0]]
        error = draw.uniform(0.003, 0.013)
        coverage = round(PAGES[page] * draw.uniform(0.7, 1.1), 2)
        metrics = category.metrics + ((REFERRALS,) if number % 70 == 35 else ())

        truths = {variant: draw.gauss(category.mean, category.spread) for variant in variants}
        measured = {metric: self._measure(metric, truths, error) for metric in metrics}
        deciding = measured[metrics[0]]
        sign = 1 if metrics[0].higher_is_better else -1
        best = max(variants, key=lambda variant: sign * deciding[variant][1])
        z = sign * deciding[best][1] / (error * metrics[0].unit)
        # Teams also ship some promising results that miss significance.
        winner = best if z > (1.0 if draw.random() < 0.35 else 1.8) else None
        is_undecided = (LAST_DAY - end).days < 18 or draw.random() < 0.02
        hurts_revenue = (
            REVENUE in measured and measured[REVENUE][best][1] < -2 * error * REVENUE.unit
        )
        if is_undecided or hurts_revenue:
            winner = None
        rollback = end + timedelta(days=draw.randint(20, 70)) if draw.random() < 0.1 else None

        shared: Row = {
            "experiment_id": experiment_id,
            "experiment_name": f"{draw.choice(category.ideas)}: {page}",
            "experiment_url": f"https://experiments.example.com/{experiment_id}",
            "category": category.name,
            "end_date": end,
            "coverage": coverage if draw.random() > 0.14 else None,
        }
        for metric, arms in measured.items():
            for variant, (truth, lift) in arms.items():
                self.results.append(
                    shared
                    | {
                        "variant": variant,
                        "metric": metric.name,
                        "lift_type": metric.lift_type,
                        "higher_is_better": metric.higher_is_better,
                        "lift": round(lift, 6),
                        "standard_error": round(error * metric.unit, 6),
                        "planned_mde": round(2.8 * error * metric.unit, 3),
                        "shipped": None if is_undecided else variant == winner,
                        "rolled_back_date": rollback if variant == winner else None,
                    }
                )
                if variant == winner:
                    self.live.append((metric, end, rollback or date.max, coverage * truth))
        self._diagnose(experiment_id, metrics)

    def _measure(
        self, metric: Metric, truths: dict[str, float], error: float
    ) -> dict[str, tuple[float, float]]:
        """Each arm's true and measured lift. The arms share the control's noise."""
        draw, half = self.random, error / math.sqrt(2)
        control_noise = draw.gauss(0, half)
        scale = metric.unit * (1 if metric.higher_is_better else -1)
        arms = {}
        for variant, truth in truths.items():
            is_broken = draw.random() < metric.breakage
            effect = -draw.uniform(0.05, 0.12) if is_broken else truth + draw.gauss(0, 0.001)
            arms[variant] = (scale * effect, scale * (effect + draw.gauss(0, half) - control_noise))
        return arms

    def _diagnose(self, experiment_id: str, metrics: tuple[Metric, ...]) -> None:
        draw = self.random
        checks = [
            ("sample_ratio", None, 0.04),
            ("pre_period_bias", draw.choice(metrics).name, 0.02),
        ]
        for check_name, metric, failure_rate in checks:
            status = draw.choices(["fail", "warn", "pass"], [failure_rate, 0.05, 0.9])[0]
            self.diagnostics.append(
                {
                    "experiment_id": experiment_id,
                    "metric": metric,
                    "check_name": check_name,
                    "status": status,
                }
            )

    def holdouts(self) -> list[Row]:
        rows: list[Row] = []
        for year in (2025, 2026):
            start, end = date(year, 1, 1), date(year, 12, 31)
            for metric in (CONVERSION, REVENUE, LOAD_TIME):
                truth = math.prod(
                    1 + effect
                    for changed, shipped_on, removed_on, effect in self.live
                    if changed == metric and start <= shipped_on <= end < removed_on
                )
                error = 0.009 * metric.unit
                rows.append(
                    {
                        "holdout_id": f"{year} holdout",
                        "metric": metric.name,
                        "start_date": start,
                        "end_date": end,
                        "lift": round(self.random.gauss(truth - 1, error), 6),
                        "standard_error": round(error, 6),
                    }
                )
        return rows


def portfolio(seed: int) -> list[Row]:
    """Yearly visitors to the shop's pop-up stores, one of which moved."""
    draw = random.Random(seed)
    rows: list[Row] = []
    for city, visitors in VENUES.items():
        trend, value = draw.gauss(0.05, 0.07), float(visitors)
        for year in range(2020, 2027):
            has_moved = city == "Oslo" and year == 2026
            value *= 1.8 if has_moved else 1 + draw.gauss(trend, 0.04)
            rows.append(
                {
                    "portfolio": "Pop-up store visitors",
                    "entity": city,
                    "period": year,
                    "value": round(value),
                    "exclusion_reason": "Moved to a larger site" if has_moved else None,
                }
            )
    return rows


def write_seeds(folder: Path) -> None:
    programme = Programme(SEED)
    for number in range(EXPERIMENTS):
        programme.run(number)
    tables = {
        "results": programme.results,
        "diagnostics": programme.diagnostics,
        "holdouts": programme.holdouts(),
        "portfolio": portfolio(SEED),
    }
    for name, rows in tables.items():
        with (folder / f"cumulative_impact_demo_{name}.csv").open("w", newline="") as file:
            writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
            writer.writeheader()
            writer.writerows(rows)


if __name__ == "__main__":
    write_seeds(SEEDS_FOLDER)
