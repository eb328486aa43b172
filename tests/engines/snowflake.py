"""fakesnow, an emulator that stock dbt-snowflake can reach."""

import subprocess
import sys
import time
from contextlib import contextmanager

import psutil

from benchmarks.postgres import HOST, free_port


@contextmanager
def emulator(folder):
    port = free_port()
    command = [
        sys.executable,
        "-m",
        "uvicorn",
        "fakesnow.server:app",
        f"--host={HOST}",
        f"--port={port}",
    ]
    with (folder / "log").open("w") as log:
        server = psutil.Popen(command, stdout=log, stderr=subprocess.STDOUT)
    try:
        while server.poll() is None and not server.net_connections():
            time.sleep(0.1)
        yield {
            "type": "snowflake",
            **dict.fromkeys(["account", "user", "password", "database", "schema"], "fake"),
            "protocol": "http",
            "host": HOST,
            "port": port,
            "threads": 1,
            # Else the connector would look for the metadata services of clouds.
            "platform_detection_timeout_seconds": 0.0,
        }
    finally:
        server.kill()
        server.wait()
