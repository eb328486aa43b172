import pytest
from pyspark.sql import SparkSession


@pytest.mark.usefixtures("target")
def test_the_cluster_has_two_executor_processes():
    spark = SparkSession.builder.getOrCreate()

    def parent(batches):
        import time

        import psutil
        import pyarrow as pa

        time.sleep(1)
        jvm = next(p for p in psutil.Process().parents() if p.name() == "java")
        yield pa.record_batch({"jvm": [jvm.pid]})

    assert spark.range(20, numPartitions=20).mapInArrow(parent, "jvm long").distinct().count() == 2
