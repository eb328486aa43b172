from typing import Any


def model(dbt: Any, session: Any) -> Any:
    cohorts = dbt.ref("cumulative_impact", "int_cumulative_impact__cohort_input")

    from cumulative_impact.warehouse import describe_cohorts

    return describe_cohorts(cohorts)
