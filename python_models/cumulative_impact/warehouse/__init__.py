"""What the dbt Python models call. Only this package knows of DuckDB and Spark."""

from dataclasses import fields
from types import ModuleType
from typing import Any

from cumulative_impact import __version__
from cumulative_impact.stats.results import Options
from cumulative_impact.warehouse import duckdb_engine, spark_engine


def fit_cohorts(settings: Any, members: Any) -> Any:
    """Takes and gives the engine's own kind of table."""
    engine = _engine_of(members)
    given = _checked(engine.only_row(settings))
    options = Options(**{field.name: given[field.name] for field in fields(Options)})
    return engine.fit_cohorts(members, options)


def _engine_of(table: Any) -> ModuleType:
    return spark_engine if hasattr(table, "sparkSession") else duckdb_engine


def _checked(settings: dict[str, Any]) -> dict[str, Any]:
    if settings["package_version"] != __version__:
        raise RuntimeError(
            f"The cumulative_impact dbt package is version {settings['package_version']}, but its "
            f"Python library is {__version__}. From your dbt project, run:  "
            "pip install ./dbt_packages/cumulative_impact"
        )
    return settings
