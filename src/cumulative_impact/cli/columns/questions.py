"""What a file leaves open, each with the option that settles it."""

from collections.abc import Collection, Iterator, Mapping

from cumulative_impact.cli.columns.matching import lifts_by_metric
from cumulative_impact.cli.console import counted
from cumulative_impact.contract import INPUTS, PLAIN

MOST_WORDS = 12


def about_missing(input_name: str, found: Collection[str], unused: list[str]) -> Iterator[str]:
    layout = INPUTS[input_name]
    if "lift" not in found and len(lifts := lifts_by_metric(unused)) > 1:
        yield (
            f"It looks like a wide table, with a lift for each metric ({', '.join(lifts)}). Give "
            "it one row for each experiment and metric, or name one with --columns lift=YOURS."
        )
    needs = [[[name]] for name in layout["required"]] + [*layout.get("alternatives", {}).values()]
    for (name,), *others in needs:
        if name in found or any(all(part in found for part in parts) for parts in others):
            continue
        stand_ins = "; ".join(" + ".join(parts) for parts in others)
        if input_name != "results":
            yield f"No column holds `{name}`. Add or rename one."
        elif others:
            yield (
                f"No column holds `{name}`, or what can stand in for it ({stand_ins}). Name yours "
                f"with --columns {name}=YOURS."
            )
        else:
            yield (
                f"No column holds `{name}`. Name yours with --columns {name}=YOURS, or give every "
                f"row one value with --set {name}=VALUE."
            )


def about_words(heading: str, ours: str, kind: str, words: Mapping[str, int]) -> str:
    shown = [f"`{word[:60]}` ({counted(rows, 'row')})" for word, rows in words.items()]
    more = [f"{len(shown) - MOST_WORDS:,} more"] * (len(shown) > MOST_WORDS)
    meanings = " or ".join(PLAIN[kind])
    return (
        f"`{heading}` has words that we do not know: {', '.join(shown[:MOST_WORDS] + more)}. Give "
        f"each its meaning ({meanings}, or nothing for a blank), as in "
        f'--values "{ours}:{next(iter(words))[:60]}={next(iter(PLAIN[kind]))}".'
    )


def about_date(example: str) -> str:
    return (
        f"It has dates such as `{example}`, and its other dates do not settle the order of day, "
        "month and year. Give --date-format DD/MM/YYYY, MM/DD/YYYY or YY/MM/DD."
    )
