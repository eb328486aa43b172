"""Google's SQL analyser accepts every model and test as BigQuery would be sent it.

Nothing runs. dbt compiles through the real adapter, whose calls to the warehouse are answered here.
"""

import json
from contextlib import chdir
from graphlib import TopologicalSorter
from unittest.mock import patch

import pytest
from dbt.adapters.bigquery import BigQueryAdapter, BigQueryColumn, BigQueryConnectionManager
from dbt.cli.main import dbtRunner
from zetasql.api import Analyzer, CatalogBuilder, TableBuilder
from zetasql.types import (
    AnalyzerOptions,
    LanguageOptions,
    ProductMode,
    TypeKind,
    ZetaSQLBuiltinFunctionOptions,
)

from benchmarks.project import Project, arguments_for
from cumulative_impact.contract import INPUTS, PREFIX
from cumulative_impact.fitting import cohorts, comparison, portfolio, results

TARGET = {"type": "bigquery", "method": "oauth", "project": "p", "dataset": "d", "threads": 1}
TYPES = {"double": "DOUBLE", "bigint": "INT64", "int64": "INT64", "boolean": "BOOL"}
KINDS = {
    "number": "double",
    "lift": "double",
    "count": "bigint",
    "flag": "boolean",
    "date": "date",
    "timestamp": "timestamp",
}
PYTHON_MODELS = {
    "result_fits": results.job(["group_1_key"], "auto", 0.95, None).schema,
    "comparison_fits": comparison.SCHEMA,
    "cohort_fits": cohorts.FIGURES.schema,
    "curve_points": cohorts.CURVES.schema,
    "portfolio_fits": portfolio.JOB.schema,
}


def kind(name):
    return TypeKind[f"TYPE_{TYPES.get(name, name.upper())}"]


def input_columns(name, is_typed):
    layout = INPUTS[name]
    kinds = {n: k for n, k in layout["columns"].items() if n not in layout.get("sources", {})}
    return {n: KINDS.get(k, "string") if is_typed else "string" for n, k in kinds.items()} | {
        "note": "string"
    }


def compiled_nodes(folder, is_typed, settings):
    def columns_of(_, query):
        (name,) = (name for name in INPUTS if f"`{name}`" in query)
        names = {"double": "FLOAT64", "bigint": "INT64"}
        return [
            BigQueryColumn(n, names.get(k, k.upper()))
            for n, k in input_columns(name, is_typed).items()
        ]

    def stored(adapter, database, schema, identifier):
        exists = is_typed and "history" in identifier and identifier.startswith(PREFIX)
        return adapter.Relation.create(database, schema, identifier, "table") if exists else None

    Project(folder).configure(INPUTS, settings, TARGET)
    with (
        chdir(folder),
        patch.object(BigQueryConnectionManager, "open", side_effect=ConnectionError),
        patch.object(BigQueryConnectionManager, "close"),
        patch.object(BigQueryAdapter, "get_column_schema_from_query", columns_of),
        patch.object(BigQueryAdapter, "get_columns_in_relation", lambda *_: ["any"]),
        patch.object(BigQueryAdapter, "get_relation", stored),
    ):
        run = dbtRunner().invoke(arguments_for("compile", "--no-populate-cache", "--quiet"))
    assert run.success, run.exception
    return json.loads((folder / "target/manifest.json").read_text())["nodes"]


def analyse(sql, tables):
    """The query's columns, with their types."""
    language = LanguageOptions.maximum_features()
    language.product_mode = ProductMode.PRODUCT_EXTERNAL
    # BigQuery documents this alias, which the open analyser lacks.
    sql, catalog = sql.replace("as bigint", "as int64"), CatalogBuilder("warehouse")
    for number, (relation, columns) in enumerate(tables.items()):
        if relation in sql:
            table, sql = TableBuilder(f"table_{number}"), sql.replace(relation, f"table_{number}")
            for name, type_kind in columns.items():
                table.add_column(name, type_kind)
            catalog.add_table(table.build())
    catalog.with_builtin_functions(ZetaSQLBuiltinFunctionOptions(language_options=language))
    statement = Analyzer(
        AnalyzerOptions(language_options=language), catalog.build()
    ).analyze_statement(sql)
    return {it.name: it.column.type.type_kind for it in statement.output_column_list}


@pytest.mark.parametrize(
    ("is_typed", "settings"),
    [(True, {}), (False, {"model": "normal", "half_life_months": 6, "fiscal_year_start_month": 4})],
    ids=["typed, with a history", "text, with other settings"],
)
def test_the_analyser_accepts_every_model_and_test(tmp_path, is_typed, settings):
    nodes = compiled_nodes(tmp_path, is_typed, settings)
    tables = {
        f"`p`.`inputs`.`{name}`": {n: kind(k) for n, k in input_columns(name, is_typed).items()}
        for name in INPUTS
    }
    contracts = {
        node["relation_name"]: {name: kind(it["data_type"]) for name, it in node["columns"].items()}
        for node in nodes.values()
        if node["config"].get("contract", {}).get("enforced")
    }
    tables |= contracts
    faults = {}
    order = TopologicalSorter({key: node["depends_on"]["nodes"] for key, node in nodes.items()})
    for node in (nodes[key] for key in order.static_order() if key in nodes):
        relation = node["relation_name"]
        if node["language"] == "python":
            schema = PYTHON_MODELS[node["name"].partition("__")[2]]
            tables[relation] = {field.name: kind(str(field.type)) for field in schema}
            continue
        try:
            columns = analyse(node["compiled_code"], tables)
        except Exception as error:
            faults[node["name"]] = str(error)[:300]
            continue
        if columns != contracts.get(relation, columns):
            faults[node["name"]] = set(columns.items()) ^ set(contracts[relation].items())
        if relation:
            tables[relation] = columns
    assert len(nodes) > 100
    assert not faults, "\n".join(f"{name}: {fault}" for name, fault in faults.items())
