"""Many short dbt commands on one parsed project, without the cost of a process each."""

import json
from contextlib import chdir

from dbt.adapters.duckdb.connections import DuckDBConnectionManager
from dbt.cli.main import dbtRunner

from cumulative_impact.contract import PREFIX


class Session:
    def __init__(self, project):
        self.project = project
        self.manifest = self._invoke(None, "parse").result

    def outcomes(self, *arguments, **settings):
        """{model or test: (status, message)}. The settings must not change what depends on what."""
        given = json.dumps({PREFIX + name: value for name, value in settings.items()})
        run = self._invoke(self.manifest, *arguments, "--vars", given)
        assert run.exception is None
        return {result.node.name: (result.status, result.message) for result in run.result}

    def execute(self, sql):
        with self.project.connect(read_only=False) as connection:
            connection.execute(sql)

    def _invoke(self, manifest, *arguments):
        with chdir(self.project.folder):
            run = dbtRunner(manifest).invoke([*arguments, "--log-level", "none"])
            DuckDBConnectionManager.close_all_connections()
        return run
