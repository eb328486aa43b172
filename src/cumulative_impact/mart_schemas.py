"""What the package's YAML says of its models, and the marts' contracts in DuckDB's SQL."""

from functools import cache
from typing import Any

import yaml

from cumulative_impact.contract import PACKAGE_FOLDER, PREFIX


@cache
def properties() -> dict[str, dict[str, Any]]:
    """By the model's name."""
    files = (
        yaml.load(path.read_bytes(), yaml.CSafeLoader)
        for folder in ("models", "python_models")
        for path in (PACKAGE_FOLDER / folder).rglob("*.yml")
    )
    return {model["name"]: model for file in files for model in file.get("models", [])}


def no_rows(mart: str) -> str:
    """A query with the mart's columns and no row."""
    columns = (
        f"null::{column['data_type']} as {quoted(column['name'])}"
        for column in properties()[PREFIX + mart]["columns"]
    )
    return f"select {', '.join(columns)} where false"


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
