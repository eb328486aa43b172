"""The models by name."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cumulative_impact.stats import classical, normal
from cumulative_impact.stats.estimates import Estimates, Evidence, Fit
from cumulative_impact.stats.results import Options, Results
from cumulative_impact.stats.shrinkage import apply_prior

CLASSICAL = {
    "moments": classical.moments,
    "moments_zero": classical.moments_zero,
    "james_stein": classical.james_stein,
}
MODELS = ("auto", "normal", "adaptive", *CLASSICAL)


@dataclass(frozen=True)
class Models:
    """Every model of one set of results. Work that models share is done once."""

    results: Results
    options: Options

    def estimates(self, model: str) -> Estimates:
        results = self.results
        if model in CLASSICAL:
            return CLASSICAL[model](results.cohorts, results.lift, results.standard_error)
        return self._normal

    def fit(self) -> Fit:
        """The model that the options choose."""
        model, count = self.options.model, len(self.results.cohorts)
        unknown = np.full(count, np.nan)
        used = np.full(count, model if model in CLASSICAL else "normal")
        return Fit(used, self.estimates(model), None, Evidence(unknown, unknown, unknown))

    @cached_property
    def _normal(self) -> Estimates:
        measured = (self.results.cohorts, self.results.lift, self.results.standard_error)
        return apply_prior(*measured, normal.fit_prior(*measured, self.options))
