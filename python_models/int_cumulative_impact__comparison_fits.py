from typing import Any


def model(dbt: Any, session: Any) -> Any:
    settings = dbt.ref("cumulative_impact", "int_cumulative_impact__settings")
    results = dbt.ref("cumulative_impact", "int_cumulative_impact__comparison_input")

    from cumulative_impact.warehouse import fit_other_models

    return fit_other_models(settings, results)
