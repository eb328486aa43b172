"""Bulk reads and loads, over the connection that dbt's adapter already has.

Rows pass through a temporary file, so memory stays bounded, and no read is open during a load.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any, ClassVar

import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet

TEXT, WHOLE, DOUBLE, FLAG = pa.string(), pa.int64(), pa.float64(), pa.bool_()
DAY, INSTANT = pa.date32(), pa.timestamp("us")
TYPE_NAMES = {TEXT: "text", WHOLE: "bigint", FLAG: "boolean", DAY: "date", INSTANT: "timestamp"}


@dataclass(frozen=True)
class Connection:
    adapter: Any

    type_names: ClassVar[dict[pa.DataType, str]] = TYPE_NAMES | {DOUBLE: "double precision"}

    @property
    def handle(self) -> Any:
        return self.adapter.connections.get_thread_connection().handle

    def quoted(self, name: str) -> str:
        """A table's name for SQL, from the one that a Python model is given."""
        return name

    def columns(self, query: str) -> list[str]:
        return [column.name.lower() for column in self.adapter.get_column_schema_from_query(query)]

    def read(self, query: str) -> Iterator[pa.Table]:
        """The rows in their order, a piece at a time, under names in lower case."""
        raise NotImplementedError

    def write(self, relation: Any, rows: pa.RecordBatchReader) -> None:
        """Creates a table of the rows, whose types are among `type_names`."""
        columns = (f"{self.column_name(it.name)} {self.type_names[it.type]}" for it in rows.schema)
        self.adapter.execute(f"create table {relation} ({', '.join(columns)})", auto_begin=True)
        self.load(relation, rows)

    def column_name(self, name: str) -> str:
        return str(self.adapter.quote(name))

    def load(self, relation: Any, rows: pa.RecordBatchReader) -> None:
        raise NotImplementedError


class Postgres(Connection):
    # By the types' numbers in pg_type. Any other is read as text.
    types: ClassVar = {
        16: FLAG,
        20: WHOLE,
        23: WHOLE,
        701: DOUBLE,
        1700: DOUBLE,
        1082: DAY,
        1114: INSTANT,
    }

    def read(self, query: str) -> Iterator[pa.Table]:
        with self.handle.cursor() as cursor, TemporaryFile() as file:
            cursor.execute("set local extra_float_digits = 3; set local datestyle = iso")
            cursor.execute(f"select * from ({query}) as wanted limit 0")
            types = {
                it.name.lower(): self.types.get(it.type_code, TEXT) for it in cursor.description
            }
            cursor.copy_expert(f"copy ({query}) to stdout (format csv, encoding 'utf8')", file)
            if not file.tell():
                return
            file.seek(0)
            values = pyarrow.csv.ConvertOptions(
                column_types=types,
                null_values=[""],
                true_values=["t"],
                false_values=["f"],
                strings_can_be_null=True,
                quoted_strings_can_be_null=False,
            )
            layout = pyarrow.csv.ParseOptions(newlines_in_values=True, ignore_empty_lines=False)
            names = pyarrow.csv.ReadOptions(column_names=list(types))
            yield from map(pa.table, pyarrow.csv.open_csv(file, names, layout, values))

    def load(self, relation: Any, rows: pa.RecordBatchReader) -> None:
        with self.handle.cursor() as cursor:
            for batch in rows:
                text = pa.BufferOutputStream()
                options = pyarrow.csv.WriteOptions(include_header=False)
                pyarrow.csv.write_csv(batch, text, options)
                copy = f"copy {relation} from stdin (format csv, encoding 'utf8')"
                cursor.copy_expert(copy, pa.BufferReader(text.getvalue()))


class BigQuery(Connection):
    type_names = TYPE_NAMES | {TEXT: "string", DOUBLE: "float64", INSTANT: "datetime"}

    def quoted(self, name: str) -> str:
        return f"`{name.replace('`', '')}`"

    def read(self, query: str) -> Iterator[pa.Table]:
        _, rows = self.adapter.connections.raw_execute(query)
        # Its faster Storage API needs a permission of its own, and is used only if passed.
        yield from map(pa.table, rows.to_arrow_iterable())

    def load(self, relation: Any, rows: pa.RecordBatchReader) -> None:
        with _as_parquet(rows) as path:
            place = relation.database, relation.schema, relation.identifier
            options = {"source_format": "PARQUET", "write_disposition": "WRITE_APPEND"}
            self.adapter.connections.write_file_to_table(
                self.handle, str(path), *place, kwargs=options
            )


class Snowflake(Connection):
    def column_name(self, name: str) -> str:
        return super().column_name(name.upper())

    def read(self, query: str) -> Iterator[pa.Table]:
        _, cursor = self.adapter.connections.add_query(query, auto_begin=False)
        for piece in cursor.fetch_arrow_batches():
            # Each piece has the narrowest type that holds its own whole numbers.
            fields = [(it.name.lower(), _widened(it.type)) for it in piece.schema]
            yield piece.rename_columns([name for name, _ in fields]).cast(pa.schema(fields))

    def load(self, relation: Any, rows: pa.RecordBatchReader) -> None:
        stage = f"{relation.without_identifier()}.{relation.identifier}_stage"
        with _as_parquet(rows) as path:
            for statement in (
                f"create or replace temporary stage {stage}",
                f"put 'file://{path.as_posix()}' @{stage} auto_compress = false",
                f"copy into {relation} from @{stage} file_format = (type = parquet) "
                "match_by_column_name = case_insensitive",
            ):
                self.handle.cursor().execute(statement)


class SparkSession(Connection):
    """For the report and the conformance suite. Spark runs the models itself."""

    def read(self, query: str) -> Iterator[pa.Table]:
        # A session remembers a table's files, to which a build in another may have added.
        for table in re.findall(r"from (\S+)", query):
            self._session().catalog.refreshTable(table)
        yield self._session().sql(query).toArrow()

    def write(self, relation: Any, rows: pa.RecordBatchReader) -> None:
        self._session().createDataFrame(rows.read_all()).write.saveAsTable(str(relation))

    def _session(self) -> Any:
        from pyspark.sql import SparkSession

        return SparkSession.builder.getOrCreate()


class AnyAdapter(Connection):
    """Likewise, by plain queries and inserts, which are slow."""

    type_names = TYPE_NAMES | {TEXT: "string", DOUBLE: "double"}

    def read(self, query: str) -> Iterator[pa.Table]:
        _, cursor = self.adapter.connections.add_query(query, auto_begin=False)
        names = [column[0].lower() for column in cursor.description]
        if rows := cursor.fetchall():
            yield pa.table(list(map(pa.array, zip(*rows, strict=True))), names=names)

    def load(self, relation: Any, rows: pa.RecordBatchReader) -> None:
        casts = ", ".join(f"cast({{}} as {self.type_names[it.type]})" for it in rows.schema)
        for batch in rows.read_all().to_batches(1_000):
            texts = zip(*(it.cast(TEXT).to_pylist() for it in batch.columns), strict=True)
            values = ", ".join(f"({casts.format(*map(self._literal, row))})" for row in texts)
            self.adapter.execute(f"insert into {relation} values {values}")

    def _literal(self, text: str | None) -> str:
        """In hexadecimal, which every dialect here decodes alike and none needs to escape."""
        form = "decode(unhex('{}'))" if self.adapter.type() == "duckdb" else "unhex('{}')"
        return "null" if text is None else f"cast({form.format(text.encode().hex())} as string)"


def connection_of(adapter: Any) -> Connection:
    kinds = {
        "postgres": Postgres,
        "bigquery": BigQuery,
        "snowflake": Snowflake,
        "sparkpython": SparkSession,
    }
    return kinds.get(adapter.type(), AnyAdapter)(adapter)


def _widened(kind: pa.DataType) -> pa.DataType:
    is_whole = pa.types.is_integer(kind) or (pa.types.is_decimal(kind) and kind.scale == 0)
    return WHOLE if is_whole else kind


@contextmanager
def _as_parquet(rows: pa.RecordBatchReader) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        path = Path(folder, "rows.parquet")
        with pyarrow.parquet.ParquetWriter(path, rows.schema) as file:
            for batch in rows:
                file.write_batch(batch)
        yield path
