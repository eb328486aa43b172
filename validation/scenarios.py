"""The kinds of programme that are simulated."""

from dataclasses import dataclass
from typing import Literal

from validation.effects import (
    Effects,
    crash,
    in_errors,
    laplace,
    lopsided,
    mixed,
    normal,
    one_sided,
    pareto,
    student,
)
from validation.stopping import Stopping, always_valid, obrien_fleming

# Which targets a scenario has. validation/simulated.py lists them.
Kind = Literal[
    "normal", "heavy", "other", "stopping", "faint_stopping", "unplanned", "two_sizes", "null"
]


@dataclass(frozen=True)
class Scenario:
    name: str
    effects: Effects
    kind: Kind = "other"
    error_range: tuple[float, float] = (0.004, 0.02)
    has_log_uniform_errors: bool = False
    arms: int = 1
    resemblance: float = 0.0  # The correlation of true effects within an experiment.
    is_binomial: bool = False
    stopping: Stopping | None = None
    has_planned_mde: bool = False
    # Each team's effects are scaled, then shifted.
    teams: tuple[tuple[float, float], ...] = ()
    # Likewise at evenly spaced times, from the first day to the last, and in between.
    drift: tuple[tuple[float, float], ...] = ((1, 0),)
    large_share: float = 0.0  # Of absolute lifts that are in a unit 100 times smaller.


BELL = normal(0, 0.01)
FAINT = normal(0, 0.004)
FAT = student(0.002, 1.5)
BUGS = mixed(normal(0.001, 0.005), 0.04, one_sided(-1, normal(0.12, 0.05)))
LINKED = in_errors(normal(0, 0.8))
BOLD = in_errors(normal(0.3, 0.9))
DAILY = Stopping(looks=28)
UNLIKE_TEAMS = ((0.4, 0), (0.7, -0.004), (1, 0.002), (1.3, 0.005), (2, -0.002))

_SHAPES = (
    Scenario("normal", BELL, "normal"),
    Scenario("faint", FAINT, "normal"),
    Scenario("shifted", normal(0.006, 0.008), "normal"),
    Scenario("t3", student(0.005, 3)),
    Scenario("fat", FAT, "heavy"),
    Scenario("rare_hits", mixed(normal(0, 0.002), 0.1, normal(0, 0.04)), "heavy"),
    Scenario("bugs", BUGS, "heavy"),
    Scenario("jackpots", mixed(normal(0, 0.003), 0.03, one_sided(1, normal(0.1, 0.04)))),
    Scenario("lopsided", lopsided),
    Scenario("crashes", mixed(normal(0, 0.006), 0.07, crash)),
    Scenario("pareto", pareto),
    Scenario("two_camps", mixed(normal(-0.012, 0.003), 0.5, normal(0.01, 0.003))),
    Scenario("laplace", laplace),
    Scenario("mostly_null", mixed(normal(0, 0), 0.15, normal(0.015, 0.015))),
    Scenario("mostly_harmful", mixed(normal(-0.008, 0.006), 0.2, normal(0.01, 0.01))),
    Scenario("uneven_fat", student(0.003, 1.7), "other", (0.002, 0.04), True),
    Scenario("no_effect", normal(0, 0), "null"),
    Scenario("no_effect_binomial", normal(0, 0), "null", (0.15, 0.45), is_binomial=True),
)
_SHARED_CONTROLS = (
    Scenario("three_arms", BELL, "normal", arms=3),
    Scenario("similar_arms", BELL, arms=3, resemblance=0.9),
    Scenario("broken_arms", mixed(normal(0.002, 0.007), 0.05, crash), arms=2),
    Scenario("conversions", student(0.03, 4), "other", (0.02, 0.1), arms=2, is_binomial=True),
)
_EARLY_STOPPING = (
    Scenario("daily_peeks", BELL, "stopping", stopping=DAILY),
    Scenario("weekly_peeks", BELL, "stopping", stopping=Stopping(looks=4)),
    Scenario("wins_only", BELL, "stopping", stopping=Stopping(28, stops_losers=False)),
    Scenario("futility", BELL, "stopping", stopping=Stopping(14, futility_z=0)),
    Scenario("some_peek", BELL, "stopping", stopping=Stopping(28, share=0.3)),
    Scenario("obrien_fleming", BELL, "stopping", stopping=Stopping(5, obrien_fleming)),
    Scenario("always_valid", BELL, "stopping", stopping=Stopping(28, always_valid)),
    Scenario("faint_peeks", FAINT, "faint_stopping", stopping=DAILY),
    Scenario("fat_peeks", FAT, "stopping", stopping=DAILY),
    Scenario("uneven_peeks", BELL, "stopping", (0.002, 0.04), True, stopping=DAILY),
    Scenario("planned_peeks", LINKED, "stopping", stopping=DAILY, has_planned_mde=True),
)
_PRECISION = (
    Scenario("linked", LINKED, "unplanned"),
    Scenario("bold_small_tests", BOLD, "unplanned", (0.002, 0.06), True),
    Scenario("linked_planned", LINKED, has_planned_mde=True),
    Scenario("bold_planned", BOLD, "other", (0.002, 0.06), True, has_planned_mde=True),
    Scenario("idle_plans", BELL, "normal", has_planned_mde=True),
    Scenario("buggy_plans", BUGS, has_planned_mde=True),
    Scenario("fat_planned", in_errors(student(0.25, 2)), has_planned_mde=True),
    Scenario("two_sizes", BELL, "two_sizes", large_share=0.5),
    Scenario("few_large", normal(0.003, 0.01), "two_sizes", large_share=0.15),
)
_TEAMS_AND_TIME = (
    Scenario("like_teams", BELL, "normal", teams=((1, 0),) * 5),
    Scenario("faint_teams", FAINT, "normal", teams=((1, 0),) * 5),
    Scenario("two_teams", BELL, teams=((0.4, 0), (2, 0))),
    Scenario("unlike_teams", BELL, teams=UNLIKE_TEAMS),
    Scenario("buggy_teams", BUGS, teams=((1, 0),) * 5),
    Scenario("heavy_teams", student(0.006, 4), teams=((0.5, 0), (1, 0), (2.5, 0))),
    Scenario("falling_centre", BELL, drift=((1, 0.006), (1, -0.006))),
    Scenario("shrinking_spread", BELL, drift=((1.8, 0), (0.5, 0))),
    Scenario("good_year", BELL, drift=((0.8, -0.002), (1.4, 0.005), (0.8, -0.002))),
    Scenario("drifting_teams", BELL, teams=UNLIKE_TEAMS, drift=((1.4, 0.003), (0.7, -0.003))),
)
# These were written after the model's last change, and had no part in tuning it.
HELD_OUT = (
    Scenario(
        "impatient_teams",
        mixed(student(0.006, 5), 0.03, crash),
        "stopping",
        (0.003, 0.03),
        has_log_uniform_errors=True,
        stopping=Stopping(10, futility_z=-0.5, share=0.7),
        teams=((0.6, 0.001), (1, 0), (1.8, -0.002)),
    ),
    Scenario(
        "maturing_product",
        mixed(normal(-0.001, 0.006), 0.12, one_sided(1, student(0.015, 4))),
        arms=2,
        resemblance=0.4,
        drift=((1.6, 0.003), (1, 0), (0.7, -0.001), (0.7, -0.001)),
    ),
    Scenario(
        "planned_funnels",
        in_errors(student(0.6, 4)),
        error_range=(0.008, 0.08),
        has_log_uniform_errors=True,
        is_binomial=True,
        has_planned_mde=True,
        teams=((0.7, 0), (1, 0), (1, 0.005), (1.5, 0)),
    ),
)
_TUNED_ON = _SHAPES + _SHARED_CONTROLS + _EARLY_STOPPING + _PRECISION + _TEAMS_AND_TIME
SCENARIOS = {scenario.name: scenario for scenario in _TUNED_ON + HELD_OUT}
