"""Groups, quarters and trends: partly pooled terms in the centre and in the log of the scale."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np

from cumulative_impact.stats.auto.family import cells, half_cauchy
from cumulative_impact.stats.caching import cached_property
from cumulative_impact.stats.cohorts import Cohorts, Floats, Ints

# How far a term's levels differ: at even odds next to nothing, else as the scale of effects does.
_edges, SPREADS = cells(0.08, 0.4, 8)
SPREAD_PRIOR = half_cauchy(_edges) + np.eye(len(SPREADS))[0]


@dataclass(frozen=True)
class Coefficients:
    """The posterior of one term, a value per level."""

    mean: Floats
    variance: Floats


@dataclass(frozen=True)
class Term:
    """Adds `predictor` times its level's coefficient to each result.

    A grouping has a level for each group and a predictor of 1. A trend has one level a cohort.
    """

    cohorts: Cohorts
    levels: Cohorts  # Which levels are one cohort's.
    level: Ints
    predictor: Floats

    @classmethod
    def grouping(cls, cohorts: Cohorts, keys: Ints) -> Self:
        codes = np.unique(keys, return_inverse=True)[1]
        pairs, level = np.unique(cohorts.owner * len(keys) + codes, return_inverse=True)
        levels = Cohorts.from_sorted_keys(pairs // len(keys))
        # A lone group is the whole cohort.
        return cls(cohorts, levels, level, cohorts.per_result(levels.sizes > 1).astype(float))

    @classmethod
    def trend(cls, cohorts: Cohorts, predictor: Floats) -> Self:
        centred = predictor - cohorts.per_result(cohorts.mean(predictor))
        return cls(cohorts, Cohorts(np.ones(len(cohorts), dtype=np.int64)), cohorts.owner, centred)

    @property
    def zeros(self) -> Coefficients:
        return Coefficients(*np.zeros((2, self.levels.sizes.sum())))

    def sum(self, values: Floats) -> Floats:
        if self.levels.sizes.max() == 1:  # Then a level's results lie together, which is quicker.
            return self.cohorts.sum(values)
        return np.asarray(np.bincount(self.level, values), dtype=float)

    def effect(self, coefficients: Coefficients) -> Floats:
        return self.predictor * coefficients.mean[self.level]

    def loading(self, coefficients: Coefficients) -> Floats:
        """How far one posterior sd of its level's coefficient moves each result's effect."""
        return np.asarray(self.predictor * np.sqrt(coefficients.variance[self.level]))

    def fit(self, score: Floats, information: Floats, unit: Floats) -> Coefficients:
        """From each result's normal likelihood at 0. The cohort's own level has a flat prior.

        The coefficients are Normal(0, (spread * unit)^2), and the spread is integrated out.
        """
        levels, each = self.levels, self.levels.per_result
        pull = self.sum(self.predictor * score)[:, None]
        overlap = self.sum(self.predictor * information)[:, None]
        prior = (each(unit)[:, None] * SPREADS) ** 2
        pooling = 1 / (1 + prior * self.sum(self.predictor**2 * information)[:, None])
        variance = prior * pooling

        precision = self.cohorts.sum(information)[:, None] - levels.sum(variance * overlap**2)
        common_pull = self.cohorts.sum(score)[:, None] - levels.sum(variance * overlap * pull)
        common = common_pull / precision
        evidence = levels.sum(variance * pull**2 + np.log(pooling))
        evidence += common * common_pull - np.log(precision)
        mass = np.exp((evidence - evidence.max(axis=1, keepdims=True)) / 2) * SPREAD_PRIOR
        mass = each(mass / mass.sum(axis=1, keepdims=True))

        means = variance * (pull - overlap * each(common))
        mean = (mass * means).sum(axis=1)
        return Coefficients(mean, (mass * (variance + (means - mean[:, None]) ** 2)).sum(axis=1))


@dataclass(frozen=True)
class Regression:
    """The sum of the terms, as fitted to the centre or to the log of the scale."""

    terms: Mapping[str, Term]
    coefficients: Mapping[str, Coefficients]
    # Each result's likelihood, as a normal about the fitted value.
    score: Floats
    information: Floats

    @classmethod
    def flat(cls, terms: Mapping[str, Term], results: int) -> Self:
        return cls(
            terms, {name: term.zeros for name, term in terms.items()}, *np.zeros((2, results))
        )

    @cached_property
    def fitted(self) -> Floats:
        effects = (term.effect(self.coefficients[name]) for name, term in self.terms.items())
        return sum(effects, np.zeros(len(self.score)))

    @cached_property
    def loadings(self) -> dict[str, Floats]:
        return {name: term.loading(self.coefficients[name]) for name, term in self.terms.items()}

    def improved(self, score: Floats, information: Floats, unit: Floats, longest: float) -> Self:
        """One step of Fisher scoring, a term at a time. No coefficient moves past `longest`."""
        coefficients = {}
        for name, term in self.terms.items():
            old = self.coefficients[name]
            score = score + information * term.effect(old)
            new = term.fit(score, information, unit)
            mean = np.clip(new.mean, old.mean - longest, old.mean + longest)
            coefficients[name] = Coefficients(mean, new.variance)
            score -= information * term.effect(coefficients[name])
        return type(self)(self.terms, coefficients, score, information)

    def from_others(self, arms: Cohorts) -> Floats:
        """What would be fitted without each result's own experiment, to first order."""
        variance = sum(loading**2 for loading in self.loadings.values())
        return np.asarray(self.fitted - variance * arms.per_result(arms.sum(self.score)))

    def level_variance(self, cohorts: Cohorts) -> Floats:
        """What the terms' independent loadings imply for the level of the whole cohort."""
        total = np.maximum(cohorts.sum(self.information), np.finfo(float).tiny)
        share = self.information / cohorts.per_result(total)
        variances = (
            term.levels.sum(term.sum(share * self.loadings[name]) ** 2)
            for name, term in self.terms.items()
        )
        return sum(variances, np.zeros(len(cohorts)))
