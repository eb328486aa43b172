"""What the dbt Python models call. They take and give the engine's own kind of table."""

from dataclasses import fields
from functools import partial
from typing import Any

from cumulative_impact import __version__
from cumulative_impact.fitting import columns, portfolio, table
from cumulative_impact.stats.results import Options
from cumulative_impact.warehouse.engines import DuckDB, Job, Spark


def fit_cohorts(settings: Any, members: Any) -> Any:
    engine = _engine_of(members)
    given = engine.only_row(settings)
    if given["package_version"] != __version__:
        raise RuntimeError(
            f"The cumulative_impact dbt package is version {given['package_version']}, but its "
            f"Python library is {__version__}. From your dbt project, run:  "
            "pip install ./dbt_packages/cumulative_impact"
        )
    options = Options(**{field.name: given[field.name] for field in fields(Options)})
    fit = partial(table.fit_sorted, options=options, threads=engine.threads)
    return engine.apply(Job(fit, "cohort_key", table.ROW_ORDER, columns.SCHEMA), members)


def fit_portfolios(entities: Any) -> Any:
    job = Job(portfolio.fit_sorted, "portfolio_key", portfolio.ROW_ORDER, portfolio.SCHEMA)
    return _engine_of(entities).apply(job, entities)


def _engine_of(rows: Any) -> DuckDB | Spark:
    return Spark() if type(rows).__module__.startswith("pyspark") else DuckDB()
