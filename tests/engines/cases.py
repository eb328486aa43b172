"""The inputs and settings that every engine must agree on."""

from pathlib import Path

import pandas as pd

from cumulative_impact.contract import INPUTS
from harness.hard_inputs import text_inputs, value_inputs
from harness.programmes import company

SEEDS = Path(__file__).parents[2] / "seeds"
FRAME = {"name": "It's a \\ ${frame}", "start": "2025-02-10", "end": "2025-09-05"}


def demo():
    return {name: pd.read_csv(SEEDS / f"cumulative_impact_demo_{name}.csv") for name in INPUTS}


def groupings():
    years = {"start_date": ["2024-01-01", "2026-01-01"], "end_date": ["2025-12-31", "2026-10-31"]}
    return {
        "results": company(seed=12).rename(columns={"Owning Team": "team"}),
        "baselines": pd.DataFrame({"metric": "orders", **years, "total": 5e6, "units": 7e4}),
        "model": "normal",
        "groupings": ["category", "team"],
        "time_frames": ["halves", "years", FRAME],
        "fiscal_year_start_month": 4,
        "half_life_months": 18,
    }


CASES = {
    "demo": demo,
    "hard_values": value_inputs,
    "hard_text": text_inputs,
    "groupings": groupings,
}
