"""The figure in docs/accuracy.md."""

from pathlib import Path

import altair as alt
import pandas as pd

PANELS = {"raw": "Raw lifts", "normal": "normal", "auto": "auto (the default)"}
SIDE = 220
COLOUR = "#2166ac"


def draw_upworthy(sums: pd.DataFrame, path: Path) -> None:
    """What each programme claimed, against what its winners did for unseen visitors."""
    claims = sums[list(PANELS)]
    low, high = min(claims.min().min(), 0), claims.max().max()
    y = alt.Y("claim:Q", title="Claimed sum of lifts").scale(domain=[low, high]).axis(format="%")
    x = alt.X("truth:Q", title="Sum among unseen visitors").axis(format="%", tickCount=4)
    ends = [0, sums["truth"].max()]
    agreement = alt.Chart(pd.DataFrame({"truth": ends, "claim": ends})).mark_line(
        color="black", strokeDash=[4, 3], strokeWidth=1
    )
    panels = [
        alt.layer(
            alt.Chart(sums.assign(claim=sums[method])[["truth", "claim"]])
            .mark_circle(color=COLOUR, size=14, opacity=0.5)
            .encode(x, y),
            agreement.encode(x, y),
        ).properties(title=title, width=SIDE, height=SIDE)
        for method, title in PANELS.items()
    ]
    alt.hconcat(*panels).save(path, scale_factor=2)
