from typing import Any


def model(dbt: Any, session: Any) -> Any:
    settings = dbt.ref("cumulative_impact", "int_cumulative_impact__settings")
    results = dbt.ref("cumulative_impact", "int_cumulative_impact__fit_input")

    try:
        from cumulative_impact.warehouse import fit_results
    except ImportError as error:
        raise RuntimeError(
            "The cumulative_impact package needs its Python library, where dbt runs Python models. "
            "From your dbt project, run:  pip install ./dbt_packages/cumulative_impact  "
            "On Spark or Databricks, install it on the cluster: see its docs/warehouses.md."
        ) from error
    return fit_results(settings, results)
