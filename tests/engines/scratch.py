"""A consumer project that builds in schemas of its own, which are dropped afterwards."""

from contextlib import contextmanager
from uuid import uuid4

from benchmarks.project import Project
from benchmarks.warehouses import load
from cumulative_impact.cli.marts import copy_marts
from cumulative_impact.contract import INPUTS
from cumulative_impact.warehouse.profile import open_project
from harness import AS_OF

HERE = ["--profiles-dir", ".", "--target", "main"]


@contextmanager
def scratch_project(folder, target, **given):
    schema, project = f"conformance_{uuid4().hex[:8]}", Project(folder)
    inputs = {name: given.pop(name) for name in INPUTS if name in given}
    output = target | {"dataset" if "dataset" in target else "schema": schema}
    project.configure(inputs, {"as_of_date": AS_OF, **given}, output, schema)
    try:
        with open_project(folder, HERE) as warehouse:
            load(warehouse, schema, inputs)
        yield project
    finally:
        with open_project(folder, HERE) as warehouse:
            for name in (f"{schema}_cumulative_impact", schema):
                warehouse.connection.adapter.drop_schema(warehouse.relation(name))


def marts_of(project):
    """As the report would read them."""
    with copy_marts(project.folder, HERE) as marts:
        return {
            name: marts.connection.sql(f"from {marts.table(name)}").df() for name in marts.names
        }


def succeed(project, *arguments):
    run = project.dbt(*arguments)
    assert run.returncode == 0, run.stdout.rpartition("Finished running")[2][:6000]
    return run.stdout
