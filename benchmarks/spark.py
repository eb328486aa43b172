"""A Spark cluster on this machine: a Spark Connect server and two executor processes."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psutil
import pyspark
from pyspark.sql import SparkSession

from benchmarks.postgres import HOST, free_port

START_SECONDS = 180


def target() -> dict[str, Any]:
    return {
        "type": "sparkpython",
        "method": "session",
        "host": HOST,
        "schema": "analytics",
        "threads": 2,
    }


@contextmanager
def cluster(folder: Path) -> Iterator[SparkSession]:
    """While it is open, dbt's `sparkpython` targets reach the cluster through SPARK_REMOTE."""
    port = free_port()
    home = Path(pyspark.__file__).parent
    options = {
        "spark.connect.grpc.binding.address": HOST,
        "spark.connect.grpc.binding.port": port,
        "spark.driver.bindAddress": HOST,
        "spark.driver.host": HOST,
        "spark.driver.memory": "3g",
        "spark.executor.memory": "3g",
        "spark.ui.enabled": "false",
        "spark.sql.session.timeZone": "UTC",
        "spark.sql.shuffle.partitions": 4,
        "spark.sql.warehouse.dir": folder / "warehouse",
    }
    command = [
        str(home / "bin/spark-submit"),
        "--master=local-cluster[2,1,3072]",
        "--class=org.apache.spark.sql.connect.service.SparkConnectServer",
        *(f"--conf={name}={value}" for name, value in options.items()),
        "spark-internal",
    ]
    environment = {
        **os.environ,
        "SPARK_HOME": str(home),
        "SPARK_SCALA_VERSION": "2.13",
        "SPARK_LOCAL_IP": HOST,
        "SPARK_LOCAL_HOSTNAME": HOST,
        "PYSPARK_PYTHON": sys.executable,
    }
    log = folder / "spark.log"
    with log.open("w") as output:
        server = psutil.Popen(
            command, cwd=folder, env=environment, stdout=output, stderr=subprocess.STDOUT
        )
    try:
        _await_port(server, port, log)
        os.environ["SPARK_REMOTE"] = f"sc://{HOST}:{port}"
        spark = SparkSession.builder.getOrCreate()
        yield spark
        spark.stop()
    finally:
        os.environ.pop("SPARK_REMOTE", None)
        _stop(server)


def _await_port(server: psutil.Popen, port: int, log: Path) -> None:
    deadline = time.monotonic() + START_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex((HOST, port)) == 0:
                return
        time.sleep(0.5)
    raise RuntimeError(
        f"Spark did not start. It needs Java 17 or later.\n{log.read_text()[-3000:]}"
    )


def _stop(server: psutil.Popen) -> None:
    processes = [] if server.poll() is not None else [server, *server.children(recursive=True)]
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    server.wait()
