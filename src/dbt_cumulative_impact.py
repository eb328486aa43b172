"""A dbt plugin. It runs the package's Python models in dbt's process, if the warehouse cannot.

dbt imports this module in every run. It touches only those warehouses' adapters, and no model but
the package's own, and loads nothing else until one of those runs.
"""

from typing import Any

from dbt.adapters.factory import FACTORY
from dbt.plugins.manager import dbtPlugin

WAREHOUSES = ("postgres", "bigquery", "snowflake")


def cumulative_impact_run(adapter: Any, compiled_code: str, relation: Any) -> None:
    from cumulative_impact.warehouse.in_process import run_model

    run_model(adapter, compiled_code, relation)


def _route_python_models() -> None:
    """A model could name the materialization itself, but dbt 2.0 would then refuse to parse it."""
    from dbt.task.run import ModelRunner

    execute = ModelRunner.execute

    def routed(runner: Any, model: Any, manifest: Any) -> Any:
        is_ours = model.package_name == "cumulative_impact" and model.language == "python"
        if is_ours and runner.adapter.type() in WAREHOUSES:
            model.config.materialized = "cumulative_impact_fit"
        return execute(runner, model, manifest)

    ModelRunner.execute = routed


class InProcessModels(dbtPlugin):  # type: ignore[misc]
    def initialize(self) -> None:
        for name in FACTORY.plugins.keys() & WAREHOUSES:
            adapter = FACTORY.plugins[name].adapter
            if not hasattr(adapter, cumulative_impact_run.__name__):
                adapter.cumulative_impact_run = cumulative_impact_run
                adapter._available_ |= {cumulative_impact_run.__name__}
                _route_python_models()


plugins = [InProcessModels]
