"""What the reader of a total should know about the rows behind it."""

from collections.abc import Mapping
from textwrap import wrap

from cumulative_impact.cli.console import UserError, counted, harmless
from cumulative_impact.cli.marts import Marts
from cumulative_impact.contract import PREFIX
from cumulative_impact.embedded.database import WORKING_SCHEMA
from cumulative_impact.words import REASONS

MOST_EXAMPLES = 5
WORKING = f"{WORKING_SCHEMA}.int_{PREFIX}"


def findings(marts: Marts) -> list[str]:
    bad, bad_lines = _reasons(marts, "is_bad_row")
    normal, normal_lines = _reasons(marts, "not is_bad_row")
    lines = []
    if bad:
        lines += [f"{counted(bad, 'bad row')} left out (see the exclusions mart):", *bad_lines]
    elif marts.rows(f"select 1 from {marts.table('summary')} limit 1"):
        lines.append("No bad rows among the results.")
    if normal:
        lines += [f"{counted(normal, 'row')} set aside by rule:", *normal_lines]
    for mart, noun in [
        ("holdout_reconciliation", "Holdouts"),
        ("portfolio_forecasts", "Portfolio"),
    ]:
        if mart in marts.names and (statuses := _statuses(marts, mart)):
            lines.append(f"{noun}: {statuses}.")
    ((flagged,),) = marts.rows(f"""
        select count(distinct (metric, lift_type)) from {marts.table("summary")}
        where is_headline and time_frame = 'all_time' and health_checks_flagged > 0
    """)
    if flagged:
        lines.append(f"Health checks flag {counted(flagged, 'metric')}: see the report.")
    return lines


def input_warnings(marts: Marts) -> list[str]:
    """What only a build's intermediate tables show."""
    ((unknown, example, unmatched, experiments),) = marts.rows(f"""
        select
            count(unknown_status),
            min(unknown_status),
            count(distinct experiment_id) filter (
                worst_status = 'fail' and experiment_id not in (
                    select experiment_id from {WORKING}results where experiment_id is not null
                )
            ),
            count(distinct experiment_id)
        from {WORKING}diagnostics
    """)
    lines = []
    if unknown:
        lines.append(
            f"Diagnostics: an unknown status, such as `{harmless(example)}`, excludes nothing "
            f"({counted(unknown, 'case')}). To exclude a result, write `fail`."
        )
    if unmatched:
        lines.append(
            f"Diagnostics: {unmatched:,} of {counted(experiments, 'experiment')} failed but "
            "match no id in the results."
        )
    if "earnings" in marts.names:
        for (name,) in marts.rows(f"""
            select distinct metric from {WORKING}baselines
            where lower(metric) not in (select lower(metric) from {WORKING}metrics)
            order by metric limit {MOST_EXAMPLES}
        """):
            lines.append(f"Baselines: no result is of the metric `{harmless(name)}`.")
    mixed = marts.rows(f"select metric from {WORKING}metrics where has_mixed_directions limit 1")
    lines += [f"Rows of `{harmless(name)}` disagree on higher_is_better." for (name,) in mixed]
    return lines


def require_usable_rows(marts: Marts, file_names: Mapping[str, str]) -> None:
    if "results" in file_names:
        if not marts.rows(f"select 1 from {WORKING}results where is_eligible limit 1"):
            _, reasons = _reasons(marts, "true")
            opening = f"No row of `{file_names['results']}` is usable:"
            raise UserError("\n".join([opening, *reasons]))
    elif not marts.rows(f"from {marts.table('portfolio_forecasts')} where growth is not null"):
        statuses = _statuses(marts, "portfolio_forecasts")
        raise UserError(f"No entity of `{file_names['portfolio']}` is usable: {statuses}.")


def _reasons(marts: Marts, condition: str) -> tuple[int, list[str]]:
    """How many excluded rows meet the condition, and the first few of each kind of fault."""
    faults = marts.rows(f"""
        select
            count(*), reason, column_name, mend, is_bad_row,
            min_by((source_row, experiment_id, detail), source_row, {MOST_EXAMPLES})
        from {marts.table("exclusions")}
        where {condition}
        group by all
        order by 1 desc, reason, column_name
    """)
    lines = []
    for count, reason, column, mend, is_bad, examples in faults:
        place = f", in the column `{column.strip()}`" if column and is_bad else ""
        lines.append(harmless(f"  {REASONS[reason]}{place} ({counted(count, 'row')})"))
        if is_bad:
            lines += [f"    {harmless(_example(*example))}" for example in examples or []]
            lines += wrap(mend, 100, initial_indent="    ", subsequent_indent="    ")
    return sum(count for count, *_ in faults), lines


def _example(row: int, experiment_id: str | None, detail: str | None) -> str:
    whose = f" ({experiment_id[:40]})" if experiment_id else ""
    return f"Row {row}{whose}: {'blank' if detail is None else f'`{detail[:120]}`'}"


def _statuses(marts: Marts, mart: str) -> str:
    """Counts by status, unless all is well."""
    counts = marts.rows(
        f"select count(*), status from {marts.table(mart)} group by status order by 1 desc, status"
    )
    if all(status == "ok" for _, status in counts):
        return ""
    return "; ".join(f"{REASONS.get(status, 'Sound')} ({count:,})" for count, status in counts)
