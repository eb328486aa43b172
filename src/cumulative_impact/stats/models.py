"""The models by name."""

from dataclasses import dataclass

import numpy as np

from cumulative_impact.stats import auto, classical, normal, normal_posterior, screening
from cumulative_impact.stats.adaptive import model as adaptive
from cumulative_impact.stats.caching import cached_property
from cumulative_impact.stats.cohorts import Bools, Floats
from cumulative_impact.stats.estimates import Estimates, Evidence, Fit
from cumulative_impact.stats.results import Options, Results
from cumulative_impact.stats.shrinkage import NormalPrior, apply_prior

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
        measured = (results.cohorts, results.lift, results.standard_error)
        if model in CLASSICAL:
            return CLASSICAL[model](*measured)
        if model == "normal":
            return apply_prior(*measured, self._prior)
        if model == "adaptive":
            return self._adaptive.estimates
        screened = apply_prior(*measured, self._screened_prior)
        return auto.choose(results.cohorts, self._is_adaptive, self._adaptive.estimates, screened)

    def fit(self) -> Fit:
        """The model that the options choose."""
        results, options, count = self.results, self.options, len(self.results.cohorts)
        estimates, used = self.estimates(options.model), np.full(count, options.model)
        unknown = np.full(count, np.nan)
        evidence = Evidence(self._mean_se(estimates), unknown, unknown)
        if options.model in CLASSICAL:
            return Fit(used, estimates, None, evidence)
        if options.model == "normal":
            posterior = normal_posterior.fit(results, options)
        else:
            posterior = self._adaptive.posterior
            evidence = Evidence(
                evidence.effect_mean_se, self._adaptive.probability_normal, self._precision_link_z
            )
        if options.model == "auto":
            used = np.where(self._is_adaptive, "adaptive", "normal")
        shown = estimates.corrected_lift
        uncertainty = posterior.uncertainty(results, options.credible_level, shown)
        return Fit(used, estimates, uncertainty, evidence)

    def _mean_se(self, estimates: Estimates) -> Floats:
        cohorts = self.results.cohorts
        variance = cohorts.per_result(estimates.distribution.sd**2) + self.results.standard_error**2
        return cohorts.sum(1 / variance) ** -0.5

    @cached_property
    def _prior(self) -> NormalPrior:
        results = self.results
        return normal.fit_prior(results.cohorts, results.lift, results.standard_error, self.options)

    @cached_property
    def _is_informative(self) -> Bools:
        return screening.is_informative(self.results)

    @cached_property
    def _screened_prior(self) -> NormalPrior:
        results, kept = self.results, self._is_informative
        if kept.all():
            return self._prior
        measured = results.cohorts.keep(kept), results.lift[kept], results.standard_error[kept]
        return normal.fit_prior(*measured, self.options)

    @cached_property
    def _adaptive(self) -> adaptive.AdaptiveFit:
        return adaptive.fit(self.results, self._is_informative)

    @cached_property
    def _precision_link_z(self) -> Floats:
        z = auto.precision_link_z(self.results, self._screened_prior, self._is_informative)
        return z * np.sqrt(self._adaptive.independence)

    @cached_property
    def _is_adaptive(self) -> Bools:
        return auto.rejects_normal(
            self.results.cohorts, self._adaptive.probability_normal, self._precision_link_z
        )
