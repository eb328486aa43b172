from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from cumulative_impact.cli.console import UserError
from cumulative_impact.cli.files.grid import distinct_names


def read_parquet(path: Path) -> pa.Table:
    try:
        with path.open("rb") as file:
            table = pq.ParquetFile(file).read()
    except (pa.ArrowException, OSError) as error:
        raise UserError(f"{path} is not a whole Parquet file. Export it again. ({error})") from None
    columns = [_plain(column) for column in table.columns]
    return pa.table(columns, names=distinct_names(table.column_names))


def _plain(column: pa.ChunkedArray) -> pa.ChunkedArray:
    if pa.types.is_timestamp(column.type) and column.type.tz:
        # As text with its offset, an instant keeps its own day in any machine's time zone.
        return pc.strftime(column, "%Y-%m-%d %H:%M:%S%z")
    return column
