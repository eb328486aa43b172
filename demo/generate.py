"""Writes seeds/: two simulated years of an online shop's experiments.

Run `python -m demo.generate`. The output is the same on every run.
"""

import calendar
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
WEEKS = 4
NOISE_CORRELATION = 0.6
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
    metrics: tuple[Metric, ...]  # The first decides what ships. The others are only watched.
    ideas: tuple[str, ...]
    peeks: bool = False  # Its team looks every week, and stops at significance.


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
        peeks=True,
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
        0.001,
        0.007,
        (CONVERSION, REVENUE, BASKET, LOAD_TIME),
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


@dataclass(frozen=True)
class Change:
    key: str
    category: Category
    name: str
    coverage: float
    effects: dict[Metric, dict[str, float]]  # By variant.


class Programme:
    """Draws experiments, and remembers their true effects so that holdouts can measure them."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.results: list[Row] = []
        self.diagnostics: list[Row] = []
        self.live: list[tuple[Metric, date, date, float]] = []
        self.near_miss: Change | None = None

    def run(self, number: int) -> None:
        draw, experiment_id = self.random, f"EXP-{1001 + number}"
        change, self.near_miss = self.near_miss or self._new_change(number), None
        end = FIRST_DAY + (LAST_DAY - FIRST_DAY) * number / (EXPERIMENTS - 1)
        end += timedelta(days=draw.randint(-3, 3))
        planned, deciding = draw.uniform(0.003, 0.013), change.category.metrics[0]
        error, lifts = self._measure(change, planned)

        sign = 1 if deciding.higher_is_better else -1
        best = max(lifts[deciding], key=lambda variant: sign * lifts[deciding][variant])
        z = sign * lifts[deciding][best] / (error * deciding.unit)
        # Teams also ship some promising results that miss significance, and rerun some others.
        winner = best if z > (1.0 if draw.random() < 0.35 else 1.8) else None
        is_undecided = (LAST_DAY - end).days < 18 or draw.random() < 0.02
        if is_undecided or (REVENUE in lifts and lifts[REVENUE][best] < -2 * error * REVENUE.unit):
            winner = None
        if winner is None and z > 1.4:
            self.near_miss = change
        ship = end + timedelta(days=draw.randint(2, 14))
        rollback = ship + timedelta(days=draw.randint(20, 70)) if draw.random() < 0.1 else None

        shared: Row = {
            "experiment_id": experiment_id,
            "experiment_name": change.name,
            "experiment_url": f"https://experiments.example.com/{experiment_id}",
            "change_id": change.key,
            "category": change.category.name,
            "end_date": end,
            "coverage": change.coverage if draw.random() > 0.08 else None,
        }
        for metric, arms in lifts.items():
            for variant, lift in arms.items():
                self.results.append(
                    shared
                    | {
                        "variant": variant,
                        "metric": metric.name,
                        "lift_type": metric.lift_type,
                        "is_target": metric == deciding,
                        "higher_is_better": metric.higher_is_better,
                        "lift": round(lift, 6),
                        "standard_error": round(error * metric.unit, 6),
                        "planned_mde": round(2.8 * planned * metric.unit, 3),
                        "shipped": None if is_undecided else variant == winner,
                        "ship_date": ship if variant == winner else None,
                        "rolled_back_date": rollback if variant == winner else None,
                    }
                )
            if winner:
                effect = change.coverage * change.effects[metric][winner]
                self.live.append((metric, ship, rollback or date.max, effect))
        self._diagnose(experiment_id, tuple(lifts))

    def _new_change(self, number: int) -> Change:
        draw = self.random
        category = draw.choices(CATEGORIES, [each.share for each in CATEGORIES])[0]
        page, deciding = draw.choice(list(PAGES)), category.metrics[0]
        variants = "BCD"[: draw.choices([1, 2, 3], [0.82, 0.13, 0.05])[0]]
        merits = {variant: draw.gauss(category.mean, category.spread) for variant in variants}

        def effect(metric: Metric, merit: float) -> float:
            if draw.random() < metric.breakage:
                return -metric.unit * draw.uniform(0.05, 0.12)
            # What sells tends to make pages heavier, so a watched load time rises with merit.
            sign = -1 if metric == deciding and not metric.higher_is_better else 1
            return sign * metric.unit * (merit + draw.gauss(0, 0.001))

        metrics = category.metrics + ((REFERRALS,) if number % 70 == 35 else ())
        return Change(
            f"CHG-{number + 1}",
            category,
            f"{draw.choice(category.ideas)}: {page}",
            round(PAGES[page] * draw.uniform(0.7, 1.1), 2),
            {metric: {v: effect(metric, merits[v]) for v in variants} for metric in metrics},
        )

    def _measure(
        self, change: Change, planned: float
    ) -> tuple[float, dict[Metric, dict[str, float]]]:
        """The error and the lifts when the test ends. Arms share a control, and metrics users."""
        draw, deciding = self.random, change.category.metrics[0]
        arms = ["control", *change.effects[deciding]]
        luck = {(metric, arm): 0.0 for metric in change.effects for arm in arms}
        for week in range(1, WEEKS + 1):
            buying = {arm: draw.gauss(0, 1) for arm in arms}
            for metric, arm in luck:
                share = {CONVERSION: 1, REVENUE: NOISE_CORRELATION}.get(metric, 0)
                luck[metric, arm] += share * buying[arm] + draw.gauss(0, math.sqrt(1 - share**2))
            error = planned * math.sqrt(WEEKS / week)
            per_luck = error / math.sqrt(2 * week)
            lifts = {
                metric: {
                    arm: effect
                    + metric.unit * per_luck * (luck[metric, arm] - luck[metric, "control"])
                    for arm, effect in effects.items()
                }
                for metric, effects in change.effects.items()
            }
            if change.category.peeks and max(lifts[deciding].values()) > 1.96 * error:
                break
        return error, lifts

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


def baselines(seed: int) -> list[Row]:
    """Monthly actuals, with a peak at the end of each year. December's are not in yet."""
    draw = random.Random(seed)
    rows: list[Row] = []
    for number in range(35):
        year, month = 2024 + number // 12, number % 12 + 1
        orders = round(52_000 * 1.008**number * (1.4 if month > 10 else 1) * draw.gauss(1, 0.03))
        period = {
            "start_date": date(year, month, 1),
            "end_date": date(year, month, calendar.monthrange(year, month)[1]),
        }
        for metric, total, units, unit in [
            (CONVERSION, orders, None, "orders"),
            (REVENUE, round(orders * draw.gauss(61, 1)), None, "GBP"),
            (BASKET, None, orders, "items"),
        ]:
            rows.append(
                {"metric": metric.name, **period, "total": total, "units": units, "unit": unit}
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
        "baselines": baselines(SEED),
    }
    for name, rows in tables.items():
        with (folder / f"cumulative_impact_demo_{name}.csv").open("w", newline="") as file:
            writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
            writer.writeheader()
            writer.writerows(rows)


if __name__ == "__main__":
    write_seeds(SEEDS_FOLDER)
