"""Builds each model when it is first referred to, and then runs the guards."""

import json
import runpy
from collections.abc import Callable, Collection, Mapping
from functools import partial
from types import SimpleNamespace
from typing import Any

import duckdb

from cumulative_impact.contract import MARTS, PACKAGE_FOLDER, PREFIX
from cumulative_impact.embedded.context import dbt_names
from cumulative_impact.embedded.database import (
    INPUT_SCHEMA,
    MART_SCHEMA,
    WORKING_SCHEMA,
    Relation,
    store,
)
from cumulative_impact.embedded.templates import BuildError, Templates
from cumulative_impact.mart_schemas import properties, quoted

MODEL_FILES = {
    path.stem: path
    for pattern in ("models/**/*.sql", "python_models/*.py")
    for path in PACKAGE_FOLDER.glob(pattern)
}


class Disabled(Exception):
    """The settings turn off the model that is its argument."""


class Config(dict[str, Any]):
    def __call__(self, **stated: Any) -> str:
        self.update(stated)
        if not self.get("enabled", True):
            raise Disabled(self["name"])
        return ""


def build_marts(
    connection: duckdb.DuckDBPyConnection,
    inputs: Collection[str],
    settings: Mapping[str, Any],
    *,
    project: str = "notebook",
    on_model: Callable[[str], object] = str,
) -> list[str]:
    """From inputs that `load_input` stored, in a database with no other table but the history.

    `settings` go by their short names. Gives the names of the guards that passed.
    """
    sources = {name: {"source": INPUT_SCHEMA, "table": name} for name in inputs}
    # As dbt would read them from YAML.
    settings = json.loads(json.dumps({**sources, **settings}, default=str))
    build = Build(connection, dbt_names(connection, settings, project), on_model)
    connection.execute(f"create schema {WORKING_SCHEMA}")
    for name in (f"int_{PREFIX}settings", *(PREFIX + mart for mart in MARTS)):
        try:
            build.ref("cumulative_impact", name)
        except Disabled as disabled:
            if disabled.args != (name,):
                raise
    return build.run_guards()


class Build:
    def __init__(
        self,
        connection: duckdb.DuckDBPyConnection,
        names: dict[str, Any],
        on_model: Callable[[str], object],
    ) -> None:
        self._connection, self._on_model, self._built = connection, on_model, dict[str, Relation]()
        self._nodes = {f"model.cumulative_impact.{name}": _node(name) for name in MODEL_FILES}
        self._names = names | {"ref": self.ref, "graph": SimpleNamespace(nodes=self._nodes)}

    def ref(self, _package: str, name: str) -> Relation:
        if name not in self._built:
            node = self._nodes[f"model.cumulative_impact.{name}"]
            relation = Relation(node["schema"], name)
            is_python = MODEL_FILES[name].suffix == ".py"
            (self._build_python if is_python else self._build_sql)(relation, node)
            self._built[name] = relation
            self._on_model(name)
        return self._built[name]

    def run_guards(self) -> list[str]:
        """The data tests that can fail. Those that only warn are for the caller to word."""
        templates, queries = self._templates({}), {}
        for name, relation in list(self._built.items()):
            for stated in properties()[name].get("data_tests", []):
                ((macro, test),) = stated.items()
                rows = f"(from {relation} where {test.get('config', {}).get('where', 'true')})"
                arguments = test.get("arguments", {})
                queries[test["name"]] = templates.call(f"test_{macro}", rows, **arguments)
        for path in sorted(PACKAGE_FOLDER.glob("tests/data/*.sql")):
            queries[path.stem] = templates.render(path.read_text(encoding="utf-8"))
        for name, query in queries.items():
            if self._connection.execute(f"select count(*) from ({query}\n)").fetchall() != [(0,)]:
                raise BuildError(
                    f"The package's own check `{name.removeprefix(PREFIX)}` failed, so nothing was "
                    "published. This is a fault in the package: please report it."
                )
        return list(queries)

    def _build_python(self, relation: Relation, _node: dict[str, Any]) -> None:
        model = runpy.run_path(str(MODEL_FILES[relation.identifier]))["model"]
        dbt = SimpleNamespace(ref=lambda *name: self._connection.sql(f"from {self.ref(*name)}"))
        store(self._connection, relation, model(dbt, self._connection))

    def _build_sql(self, relation: Relation, node: dict[str, Any]) -> None:
        run, config = self._connection.execute, Config(name=node["name"], materialized="table")
        exists = partial(relation.exists, self._connection)
        templates = self._templates(node, this=relation, config=config, is_incremental=exists)
        query = templates.render(MODEL_FILES[node["name"]].read_text(encoding="utf-8"))
        run(templates.render(config.get("pre_hook", "")))
        if relation.schema == MART_SCHEMA:
            templates.call("adapt_contract")
            columns = [f"{quoted(name)} {it['data_type']}" for name, it in node["columns"].items()]
            run(f"create table if not exists {relation} ({', '.join(columns)})")
            run(f"insert into {relation} by name ({query}\n)")
        else:
            run(f"create {config['materialized']} {relation} as ({query}\n)")
        run(templates.render(config.get("post_hook", "")))

    def _templates(self, model: dict[str, Any], **names: Any) -> Templates:
        return Templates(self._names | {"model": {"depends_on": {"nodes": []}, **model}, **names})


def _node(name: str) -> dict[str, Any]:
    return {
        "name": name,
        "alias": name,
        "schema": MART_SCHEMA if name.startswith(PREFIX) else WORKING_SCHEMA,
        "columns": {column["name"]: dict(column) for column in properties()[name]["columns"]},
    }
