"""The Vega-Lite specification of each chart.

The page fills the dataset `rows` and defines the expression `formatTick`. Corrected and face-value
figures differ in shape or dash as well as in colour.
"""

from typing import Any, Literal

import altair as alt

FONT = '-apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, Arial, sans-serif'
INK, MUTED, RULE, GRID = "#16202c", "#566170", "#8d97a3", "#e9ecf0"
CORRECTED, NAIVE = "#1b55a8", "#b85c00"
DASH = [5, 4]

ROWS = alt.Chart(alt.NamedData("rows"))


def specifications() -> dict[str, Any]:
    charts = {
        "timeline": _timeline("linear", _lift_axis()),
        # For totals that compound to thousands of per cent. The page supplies the ticks.
        "timeline_compressed": _timeline("symlog", _lift_axis(values=alt.ExprRef("ticks"))),
        "distribution": _distribution(),
        "shrinkage": _shrinkage(),
        "intervals": _intervals(),
    }
    return {name: _styled(chart).to_dict() for name, chart in charts.items()}


def _timeline(kind: Literal["linear", "symlog"], axis: alt.Axis) -> Any:
    scale = alt.Scale(type=kind, nice=False, padding=6)
    days = alt.Axis(
        title=None,
        grid=False,
        tickCount=alt.ExprRef("max(5, width / 100)"),
        labelExpr="utchours(datum.value) > 0 ? '' : "
        "utcFormat(datum.value, utcdate(datum.value) == 1 ? '%b %Y' : '%-d %b')",
    )
    steps = ROWS.encode(x=alt.X("date:T", scale=alt.Scale(type="utc"), axis=days))
    corrected = steps.encode(y=alt.Y("cumulative_impact:Q", scale=scale, axis=axis))
    return alt.layer(
        corrected.mark_line(interpolate="step-after", color=CORRECTED, strokeWidth=2.5),
        steps.mark_area(interpolate="step-after", color=CORRECTED, opacity=0.13)
        .encode(y="impact_lower:Q", y2="impact_upper:Q")
        .transform_filter("isValid(datum.impact_lower)"),
        _once().mark_rule(color=RULE).encode(y=alt.datum(0)),
        steps.mark_line(
            interpolate="step-after", color=NAIVE, strokeWidth=1.75, strokeDash=DASH
        ).encode(y="naive_impact:Q"),
        corrected.mark_point(
            shape="triangle-down", size=90, fill="white", stroke=INK, opacity=1
        ).transform_filter("datum.event == 'rolled_back'"),
    ).properties(height=300)


def _distribution() -> Any:
    effect = alt.X("effect:Q", scale=alt.Scale(nice=False), axis=_lift_axis(grid=False))
    curve = ROWS.encode(x=effect, y=alt.Y("density:Q", axis=None, stack=None))
    marks = alt.Chart(alt.NamedData("marks")).encode(x="effect:Q")
    mean, mde = (marks.transform_filter(f"datum.kind == '{kind}'") for kind in ("mean", "mde"))
    return alt.layer(
        curve.mark_area(color=CORRECTED, opacity=0.13, interpolate="monotone"),
        curve.mark_line(color=CORRECTED, strokeWidth=2, interpolate="monotone"),
        _once().mark_rule(color=RULE).encode(x=alt.datum(0)),
        mean.mark_rule(color=CORRECTED, strokeWidth=2),
        mean.mark_rule(color=CORRECTED, strokeWidth=5, y="height", yOffset=-9).encode(
            x="lower:Q", x2="upper:Q"
        ),
        mde.mark_rule(color=INK, strokeWidth=1.5, strokeDash=[2, 3]),
    ).properties(height=215)


def _shrinkage() -> Any:
    results = ROWS.encode(
        x=alt.X("lift:Q", axis=_lift_axis("Measured lift")),
        y=alt.Y("corrected_lift:Q", axis=_lift_axis("Corrected lift")),
    )
    return alt.layer(
        results.mark_point(size=34, stroke=RULE, strokeWidth=1.2, opacity=0.8).transform_filter(
            "!datum.shipped"
        ),
        alt.Chart(alt.NamedData("diagonal"))
        .mark_line(color=NAIVE, strokeWidth=1.5, strokeDash=DASH)
        .encode(x="lift:Q", y="lift:Q"),
        results.mark_circle(
            size=60, color=CORRECTED, stroke="white", strokeWidth=0.6, opacity=0.95
        ).transform_filter("datum.shipped"),
    ).properties(height=260)


def _intervals() -> Any:
    """One line per row, under its label, so that long names fit a phone. The height is a row's."""
    rows = ROWS.encode(y=alt.Y("place:O", axis=None))
    below: dict[str, Any] = {"yOffset": 15}
    weight = alt.ExprRef("datum.chosen ? 700 : 400")
    value = alt.X("value:Q", scale=alt.Scale(zero=True, padding=8), axis=_lift_axis(grid=False))
    return alt.layer(
        rows.mark_rule(color=GRID, strokeWidth=1, **below),
        rows.mark_tick(color=RULE, orient="vertical", size=12, thickness=1, **below).encode(
            x=alt.datum(0)
        ),
        rows.mark_rule(color=CORRECTED, opacity=0.3, strokeWidth=7, **below)
        .encode(x="lower:Q", x2="upper:Q")
        .transform_filter("isValid(datum.lower)"),
        rows.mark_point(shape="diamond", size=75, stroke=NAIVE, opacity=1, **below)
        .encode(x="naive:Q")
        .transform_filter("isValid(datum.naive)"),
        rows.mark_circle(size=95, color=CORRECTED, opacity=1, **below)
        .encode(x=value)
        .transform_filter("isValid(datum.value)"),
        rows.mark_text(
            x=0,
            dy=-16,
            align="left",
            fontWeight=weight,
            limit=alt.ExprRef("width - 7 * length(datum.figure) - 12"),
        ).encode(text="label:N"),
        rows.mark_text(
            x="width",
            dy=-16,
            align="right",
            fontWeight=weight,
        ).encode(text="figure:N"),
        rows.mark_text(
            x=0, align="left", color=MUTED, fontSize=12, limit=alt.ExprRef("width")
        ).encode(text="detail:N"),
    ).properties(height=56)


def _once() -> alt.Chart:
    return alt.Chart(alt.InlineData(values=[{}]))


def _lift_axis(title: str | None = None, **options: Any) -> alt.Axis:
    return alt.Axis(title=title, labelExpr="formatTick(datum.value)", tickCount=5, **options)


def _styled(chart: Any) -> Any:
    return (
        chart.add_params(alt.param(name="ticks", value=[]))
        .properties(autosize=alt.AutoSizeParams(type="fit-x", contains="padding"), padding=2)
        .configure(font=FONT, background="transparent", aria=False)
        .configure_view(stroke=None)
        .configure_text(color=INK, fontSize=13)
        .configure_axis(
            domain=False,
            ticks=False,
            gridColor=GRID,
            labelColor=MUTED,
            labelFontSize=12,
            labelPadding=8,
            labelSeparation=10,
            labelOverlap=True,
            titleColor=MUTED,
            titleFontSize=12,
            titleFontWeight="normal",
            titlePadding=8,
        )
    )
