"""The all-time totals, and the portfolio's forecasts, as tables for the terminal."""

import math
from textwrap import wrap

from cumulative_impact.cli.console import harmless, table
from cumulative_impact.cli.marts import Marts
from cumulative_impact.words import REASONS, SCOPES, STATUSES

MOST_ROWS = 40


def headline(marts: Marts) -> list[str]:
    return _totals(marts) + _earnings(marts) or _forecasts(marts) or ["The marts hold no results."]


def format_impacts(values: list[float | None], lift_type: str) -> list[str]:
    """Figures to compare share their decimals, which leave the largest two or three digits."""
    scale, unit, digits = (100, "%", 2) if lift_type == "relative" else (1, "", 3)
    largest = max((abs(value) * scale for value in values if value), default=1)
    decimals = max(digits - 1 - math.floor(math.log10(largest)), len(unit))
    style = f"+z,.{decimals}f" if 1e-5 <= largest < 1e12 else "+z.2e"
    return ["" if value is None else f"{value * scale:{style}}{unit}" for value in values]


def _totals(marts: Marts) -> list[str]:
    totals = marts.rows(f"""
        select
            metric, lift_type, higher_is_better, scope, status, status_detail, experiments_run,
            experiments_shipped, launches,
            [naive_impact, cumulative_impact, impact_lower, impact_upper],
            is_lead_scope, credible_level, as_of_date, count(*) over ()
        from {marts.table("summary")}
        where is_headline and time_frame = 'all_time'
        qualify is_lead_scope or (
            status <> 'no_coverage' and bool_or(status = 'ok') over (partition by metric, lift_type)
        )
        order by experiments_run desc, metric, lift_type, is_lead_scope desc
    """)
    if not totals:
        return []
    *_, level, as_of_date, count = totals[0]
    columns = ["Metric", "Impact on", "Tests", "Launches counted", "Raw", "Corrected"]
    rows, causes = [[*columns, f"{level * 100:g}% interval"]], list[str]()
    for total in totals[:MOST_ROWS]:
        (
            metric,
            lift_type,
            rises,
            scope,
            status,
            cause,
            run,
            shipped,
            launches,
            impacts,
            leads,
            *_,
        ) = total
        raw, corrected, lower, upper = format_impacts(impacts, lift_type)
        traits = ["absolute"] * (lift_type == "absolute") + ["lower is better"] * (rises is False)
        name = f"{metric} ({', '.join(traits)})" if traits else metric
        interval = f"{lower} to {upper}" if lower and upper else ""
        if status != "ok":
            interval = STATUSES[status]
            causes.append(f"{name}: {interval}. {cause}")
        counts = [f"{run:,}", f"{shipped:,} of {launches:,}"]
        rows.append([name * leads, SCOPES[scope], *counts, raw, corrected, interval])
    title = f"What shipped experiments added up to, as of {as_of_date}"
    notes = [line for cause in causes for line in ["", *wrap(harmless(cause), 100)]]
    return [title, "", *table(rows, "<<>>>><"), *_rest(count, "summary"), *notes]


def _earnings(marts: Marts) -> list[str]:
    if "earnings" not in marts.names:
        return []
    earnings = marts.rows(f"""
        select
            metric, coalesce(unit, ''), status, status_detail, baseline_through,
            [earned, earned_lower, earned_upper, run_rate, run_rate_lower, run_rate_upper],
            count(*) over ()
        from {marts.table("earnings")}
        where is_headline and time_frame = 'all_time' and status <> 'no_baseline'
        order by status <> 'ok', metric
        limit {MOST_ROWS}
    """)
    if not earnings:
        return ["", "No baseline is of a metric and lift type that has results."]
    rows = [["Metric", "Unit", "Through", "Earned", "Interval", "Annual run rate", "Interval"]]
    causes = []
    for metric, unit, status, cause, through, figures, _ in earnings:
        cells = format_impacts(figures, "absolute")
        earned, rate = (
            [it, f"{low} to {high}" * bool(low)] for it, low, high in (cells[:3], cells[3:])
        )
        if status != "ok":
            earned[1] = REASONS[status]
            causes += ["", *wrap(harmless(f"{metric}: {cause}"), 100)]
        rows.append([metric, unit, str(through or ""), *earned, *rate])
    title = "What they earned. Metrics overlap, so do not add these up."
    return ["", title, "", *table(rows, "<<<><><"), *_rest(earnings[0][-1], "earnings"), *causes]


def _forecasts(marts: Marts) -> list[str]:
    if "portfolio_forecasts" not in marts.names:
        return []
    forecasts = marts.rows(f"""
        select
            portfolio, coalesce(entity, ''), status, [growth, shrunk_growth], shrunk_forecast,
            count(*) over ()
        from {marts.table("portfolio_forecasts")}
        order by portfolio, entity
        limit {MOST_ROWS}
    """)
    if not forecasts:
        return []
    rows = [["Portfolio", "Entity", "Raw growth", "Corrected", "Forecast", ""]]
    for portfolio, entity, status, growths, forecast, _ in forecasts:
        value = "" if forecast is None else format_impacts([forecast], "absolute")[0].lstrip("+")
        remark = REASONS.get(status, "")
        rows.append([portfolio, entity, *format_impacts(growths, "relative"), value, remark])
    rest = _rest(forecasts[0][-1], "portfolio_forecasts")
    return ["Forecasts for the next period", "", *table(rows, "<<>>><"), *rest]


def _rest(count: int, mart: str) -> list[str]:
    return [f"... and {count - MOST_ROWS:,} more rows, in the {mart} mart."] * (count > MOST_ROWS)
