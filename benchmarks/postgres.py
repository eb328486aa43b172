"""A Postgres server on this machine, for as long as it is needed."""

import os
import shutil
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

HOST = "127.0.0.1"
# The locale sorts `a` before `B`, as most servers' do, and unlike DuckDB.
LOCALE = ["--encoding=UTF8", "--locale=C.UTF-8", "--locale-provider=icu", "--icu-locale=en-US"]


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return int(probe.getsockname()[1])


@contextmanager
def server() -> Iterator[dict[str, Any]]:
    """Gives dbt's target for it. The server has Postgres's default settings."""
    programs = Path(shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb")))
    user, port = "postgres" if os.geteuid() == 0 else None, free_port()  # It refuses to be root.
    with TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program: str, *arguments: str) -> None:
            command = [str(programs.with_name(program)), "--pgdata=data", *arguments]
            subprocess.run(command, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--username=dbt", "--auth=trust", "--no-sync", *LOCALE)
        run("pg_ctl", "start", "--log=log", f"--options=-h {HOST} -p {port} -k ''")
        try:
            yield {
                "type": "postgres",
                "host": HOST,
                "port": port,
                "user": "dbt",
                "password": "",
                "dbname": "postgres",
                "schema": "analytics",
                "threads": 2,
            }
        finally:
            run("pg_ctl", "stop", "--mode=immediate")
