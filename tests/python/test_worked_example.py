"""The method page's example is what the library gives."""

import re
from pathlib import Path

import pandas as pd
import pytest

from cumulative_impact import correct


def test_the_table_shows_the_corrected_lifts():
    page = (Path(__file__).parents[2] / "docs/method.md").read_text()
    cells = re.findall(r"\| (\S+)% \| (\S+)% \| (?:yes|no) \| (\S+)% \|", page)
    table = pd.DataFrame(cells, columns=["lift", "standard_error", "shown"]).astype(float) / 100
    assert len(table) == 8
    assert list(correct(table)["corrected_lift"]) == pytest.approx(list(table["shown"]), abs=0.0005)
