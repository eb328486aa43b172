"""A measured figure beside the range in which it should lie."""

from dataclasses import dataclass
from math import inf

import pandas as pd


@dataclass(frozen=True)
class Target:
    name: str
    figures: "pd.Series[float]"  # One per case. All must lie in the range.
    low: float = -inf
    high: float = inf

    @property
    def misses(self) -> "pd.Series[float]":
        return self.figures[~self.figures.between(self.low, self.high)]

    @property
    def is_met(self) -> bool:
        return len(self.figures) > 0 and self.misses.empty

    def __str__(self) -> str:
        ends = dict.fromkeys(f"{end:.3f}" for end in (self.figures.min(), self.figures.max()))
        wanted = [f"at least {self.low:g}"] * (self.low > -inf)
        wanted += [f"at most {self.high:g}"] * (self.high < inf)
        line = f"{'pass' if self.is_met else 'FAIL'}  {self.name}: {' to '.join(ends)}"
        cases = "".join(f"\n        {case}: {value:.3f}" for case, value in self.misses.items())
        return f"{line} ({', '.join(wanted)}){cases if len(self.figures) > 1 else ''}"
