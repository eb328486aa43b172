"""dbt-spark, with Python models on open-source Spark. Its profile type is `sparkpython`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dbt.adapters.base import AdapterPlugin, PythonJobHelper
from dbt.adapters.spark import SparkAdapter, SparkConnectionManager, SparkCredentials
from dbt.adapters.spark.connections import SparkConnectionMethod
from dbt_common.exceptions import DbtRuntimeError

TYPE = "sparkpython"


@dataclass
class SparkPythonCredentials(SparkCredentials):
    @property
    def type(self) -> str:
        return TYPE

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.method != SparkConnectionMethod.SESSION:
            raise DbtRuntimeError(
                f"A `{TYPE}` target needs `method: session` to run Python models."
            )


class SparkPythonConnectionManager(SparkConnectionManager):
    TYPE = TYPE


class SessionJobHelper(PythonJobHelper):
    """Runs a compiled model in the Spark session that runs the SQL."""

    def __init__(self, parsed_model: dict[str, Any], credentials: SparkPythonCredentials) -> None:
        self.name = parsed_model["name"]

    def submit(self, compiled_code: str) -> None:
        from pyspark.sql import SparkSession

        exec(
            compile(compiled_code, self.name, "exec"), {"spark": SparkSession.builder.getOrCreate()}
        )


class SparkPythonAdapter(SparkAdapter):
    ConnectionManager = SparkPythonConnectionManager

    @property
    def default_python_submission_method(self) -> str:
        return "session"

    @property
    def python_submission_helpers(self) -> dict[str, type[PythonJobHelper]]:
        return {"session": SessionJobHelper}


Plugin = AdapterPlugin(
    adapter=SparkPythonAdapter,
    credentials=SparkPythonCredentials,
    include_path=str(Path(__file__).parent / "include"),
    dependencies=["spark"],
)
