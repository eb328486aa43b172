from typing import Any


def model(dbt: Any, session: Any) -> Any:
    entities = dbt.ref("cumulative_impact", "int_cumulative_impact__portfolio_entities")
    # The main fit goes first: it says what to do if the library is missing or of another version.
    dbt.ref("cumulative_impact", "int_cumulative_impact__result_fits")

    from cumulative_impact.warehouse import fit_portfolios

    return fit_portfolios(entities.filter("is_shrunk"))
