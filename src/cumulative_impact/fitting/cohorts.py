"""Describes each cohort's true effects, from the priors of its results."""

import numpy as np
import pyarrow as pa

from cumulative_impact.contract import PARTS
from cumulative_impact.fitting.arrow import Columns, doubles
from cumulative_impact.fitting.job import Job
from cumulative_impact.fitting.results import SHAPE_COLUMNS
from cumulative_impact.stats import planning
from cumulative_impact.stats.cohorts import Floats
from cumulative_impact.stats.distribution import EffectDistribution

QUANTILES = {f"effect_p{level:02}": level / 100 for level in (5, 25, 50, 75, 95)}
DISTRIBUTION_FIGURES = ["effect_mean", "effect_sd", *QUANTILES, "share_improving"]


def _distribution(column: Columns) -> EffectDistribution:
    parts = np.array([column[name] for name in SHAPE_COLUMNS]).reshape(3, PARTS, -1)
    shape = EffectDistribution.of_parts(parts, column["is_log"])
    return shape.placed(column["prior_mean"], column["prior_sd"], column["prior_mean_variance"])


def _direction(column: Columns) -> Floats:
    return np.where(column["higher_is_better"], 1.0, -1.0)


def _describe(column: Columns) -> Columns:
    distribution, direction = _distribution(column), _direction(column)
    quantiles = distribution.quantiles(np.array(list(QUANTILES.values())))
    return {
        "cohort_key": column["cohort_key"],
        "effect_mean": distribution.mean,
        "effect_sd": distribution.sd,
        **dict(zip(QUANTILES, quantiles.T, strict=True)),
        "share_improving": distribution.share_beyond(np.zeros(len(direction)), direction),
    }


def _describe_and_plan(column: Columns) -> Columns:
    evidence = planning.Evidence(
        experiments=column["experiments"].astype(float),
        mean_error=column["effect_mean_se"],
        kurtosis=column["fourth_moment"] / column["second_moment"] ** 2,
        z=column["credible_z"],
    )
    test = column["typical_error"], _direction(column), column["median_planned_mde"]
    return _describe(column) | planning.plan_with_ranges(_distribution(column), *test, evidence)


def _draw(column: Columns) -> Columns:
    effects, densities = _distribution(column).curve()
    # A distribution with no spread has no curve.
    cohort, point = np.nonzero(np.isfinite(effects + densities))
    return {
        "cohort_key": column["cohort_key"][cohort],
        "point": point + 1,
        "effect": effects[cohort, point],
        "density": densities[cohort, point],
    }


_KEY = ("cohort_key", pa.int64())
_FIGURES = [*DISTRIBUTION_FIGURES, *planning.COLUMNS]

DISTRIBUTIONS = Job(_describe, ["cohort_key"], pa.schema([_KEY, *doubles(DISTRIBUTION_FIGURES)]))
FIGURES = Job(_describe_and_plan, ["cohort_key"], pa.schema([_KEY, *doubles(_FIGURES)]))
CURVES = Job(
    _draw, ["cohort_key"], pa.schema([_KEY, ("point", pa.int64()), *doubles(["effect", "density"])])
)
