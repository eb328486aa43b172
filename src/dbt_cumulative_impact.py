"""A dbt plugin. It lets the package run its Python models in dbt's own process.

dbt imports this module in every run. It adds one method to the adapter, which only this package
calls, and loads nothing else until then.
"""

from typing import Any

from dbt.adapters.factory import FACTORY
from dbt.plugins.manager import dbtPlugin


def cumulative_impact_run(adapter: Any, compiled_code: str, relation: Any) -> None:
    from cumulative_impact.warehouse.in_process import run_model

    run_model(adapter, compiled_code, relation)


class InProcessModels(dbtPlugin):  # type: ignore[misc]
    def initialize(self) -> None:
        for plugin in FACTORY.plugins.values():
            plugin.adapter.cumulative_impact_run = cumulative_impact_run
            plugin.adapter._available_ |= {cumulative_impact_run.__name__}


plugins = [InProcessModels]
