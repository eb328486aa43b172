from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from cumulative_impact.cli.console import UserError
from cumulative_impact.cli.files.grid import Grid, distinct_names


def read_parquet(path: Path) -> Grid:
    try:
        with path.open("rb") as file:
            table = pq.ParquetFile(file).read()
    except (pa.ArrowException, OSError) as error:
        raise UserError(f"{path} is not a whole Parquet file. Export it again. ({error})") from None
    cells = table.rename_columns(distinct_names(table.column_names))
    return Grid(cells, pa.array(range(1, len(table) + 1), pa.int64()))
