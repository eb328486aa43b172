"""A slice of `make validate`. Its ranges allow for the luck of a few hundred programmes."""

import pandas as pd
import pytest

from validation import simulated
from validation.scenarios import SCENARIOS
from validation.simulated import Trial
from validation.targets import Target

TRIALS = [
    Trial(SCENARIOS["normal"], 40, 600),
    Trial(SCENARIOS["three_arms"], 40, 400),
    Trial(SCENARIOS["rare_hits"], 200, 300),
    Trial(SCENARIOS["bugs"], 200, 300),
]


@pytest.fixture(scope="module")
def scores():
    return simulated.score(TRIALS, seed=0).droplevel("experiments")


def test_the_headline_interval_holds_the_truth(scores):
    assert scores["covered"].between(0.9, 0.99).all()


def test_the_default_costs_little_where_effects_are_normal(scores):
    assert scores["gain"][["normal", "three_arms"]].min() > 0.9


def test_the_default_beats_every_rival_under_heavy_tails(scores):
    heavy = scores.loc[["rare_hits", "bugs"]]
    best_rival = heavy[["raw", "fixed_prior", "one_factor", "normal"]].min(axis=1)
    assert (best_rival / heavy["auto"] > [1.3, 4]).all()


@pytest.mark.parametrize("figures", [[0.95, 0.99], [0.95, float("nan")], []])
def test_a_target_fails_on_any_stray_or_missing_figure(figures):
    assert str(Target("Coverage", pd.Series(figures, dtype=float), 0.92, 0.98)).startswith("FAIL")
