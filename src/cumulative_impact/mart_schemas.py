"""The marts' contracts, in DuckDB's SQL."""

import yaml

from cumulative_impact.contract import MART_FILES


def no_rows(mart: str) -> str:
    """A query with the mart's columns and no row."""
    (model,) = yaml.safe_load(MART_FILES[mart].read_text(encoding="utf-8"))["models"]
    columns = (
        f"null::{column['data_type']} as {quoted(column['name'])}" for column in model["columns"]
    )
    return f"select {', '.join(columns)} where false"


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
