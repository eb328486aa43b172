"""What the dbt Python models call. They take and give the engine's own kind of table."""

import gc
import sys
from typing import Any

from cumulative_impact import __version__
from cumulative_impact.fitting import cohorts, comparison, deciding, portfolio, results
from cumulative_impact.stats.results import NormalOptions
from cumulative_impact.warehouse.engines import InProcess, Spark

# dbt's parsed project lasts the whole run. Searching it for garbage takes a tenth of a small build.
if "dbt.task.run" in sys.modules:
    gc.freeze()


def fit_results(settings: Any, rows: Any) -> Any:
    given = _read(settings)
    job = results.job(rows.columns, given["model"], given["credible_level"], _options(given))
    return _engine_of(rows).apply(job, rows, deciding.LOOKUP if given["model"] == "auto" else None)


def fit_other_models(settings: Any, rows: Any) -> Any:
    given = _read(settings)
    job = comparison.job(given["model"], _options(given))
    return _engine_of(rows).apply(job, rows, deciding.LOOKUP if given["model"] != "auto" else None)


def describe_cohorts(rows: Any) -> Any:
    return _engine_of(rows).apply(cohorts.FIGURES, rows)


def draw_curves(rows: Any) -> Any:
    return _engine_of(rows).apply(cohorts.CURVES, rows)


def fit_portfolios(entities: Any) -> Any:
    return _engine_of(entities).apply(portfolio.JOB, entities)


def _read(settings: Any) -> dict[str, Any]:
    given = _engine_of(settings).only_row(settings)
    if given["package_version"] != __version__:
        raise RuntimeError(
            f"The cumulative_impact dbt package is version {given['package_version']}, but its "
            f"Python library is {__version__}. From your dbt project, run:  "
            "pip install ./dbt_packages/cumulative_impact"
        )
    return given


def _options(given: dict[str, Any]) -> NormalOptions:
    return NormalOptions(given["mu_prior_sd"], given["tau_prior_scale"])


def _engine_of(rows: Any) -> InProcess | Spark:
    return Spark() if type(rows).__module__.startswith("pyspark") else InProcess()
