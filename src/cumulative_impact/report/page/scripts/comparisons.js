// The chosen total beside others: metrics, groups, periods and methods.

const MOST_COMPARED = 12;

function showOverview({ total, metric, metrics, shared, rangeName, choose }) {
  const rows = shared("overview")
    .all()
    .filter((row) => row.time_frame === total.time_frame && row.scope === total.scope)
    .map((row) => ({ ...row, metric: metrics[row.metric_part - 1] }));
  const liftColumn = (title, field, kind) => ({
    title,
    kind,
    cell: (row) => row.metric.format.lift(row[field]),
  });
  const open = (row) => {
    scrollTo(0, 0);
    choose({ metric: metricId(row.metric), grouping: "", group: "" });
  };
  const traits = ({ metric }) =>
    present([
      !metric.higher_is_better && "lower is better",
      metric.lift_type === "absolute" && "own units",
    ]).join(", ");
  const warnings = (row) =>
    row.status === "ok" ? row.health_checks_flagged - row.winners_only : 0;

  const columns = [
    {
      title: "Metric",
      cell: (row) => [
        button("button.link", row.metric.name, () => open(row)),
        el("small", capital(traits(row))),
      ],
    },
    {
      title: "Verdict",
      cell: (row) => [
        badge(...verdict(row, row.metric, row.winners_only)),
        warnings(row) > 0 && [" ", badge(`! ${plural(warnings(row), "warning")}`, "warn")],
      ],
    },
    liftColumn("Corrected", "cumulative_impact", "number.key-figure"),
    {
      title: rangeName,
      kind: "number",
      cell: (row) => row.metric.format.range(row.impact_lower, row.impact_upper),
    },
    liftColumn("At face value", "naive_impact", "number"),
    numberColumn("Ran", "experiments_run", count),
    { title: "Launches counted", kind: "number", cell: launchesCounted },
  ];
  fill(
    "overview",
    metrics.length > 1 &&
      rows.length > 0 && [
        note(
          `${frameName(total.time_frame)}: each metric's headline impact on ${SCOPES[total.scope]}.`,
        ),
        table(rows, columns, {
          searchText: (row) => row.metric.name,
          isChosen: (row) => row.metric === metric,
        }),
      ],
  );
}

function totalsChart(totals, label, { total: chosen, metric, rangeName }) {
  const { lift, range } = metric.format;
  if (!totals.some((total) => total.status === "ok"))
    return el("p", "None of them has a total of its own.");
  const rows = totals.map((total) => {
    const hasFigure = total.status === "ok" && total.experiments_shipped > 0;
    return {
      label: label(total),
      figure: hasFigure ? lift(total.cumulative_impact) : verdict(total, metric)[0],
      chosen: total === chosen,
      ...(hasFigure && {
        value: total.cumulative_impact,
        lower: total.impact_lower,
        upper: total.impact_upper,
        naive: total.naive_impact,
      }),
      tip: {
        Corrected: lift(total.cumulative_impact),
        [rangeName]: range(total.impact_lower, total.impact_upper),
        "At face value": lift(total.naive_impact),
        "Launches counted": launchesCounted(total),
      },
    };
  });
  const hasRanges = rows.some((row) => row.lower != null);
  return [
    legend(
      key("dot", "Corrected"),
      hasRanges && key("band", rangeName),
      key("diamond", "At face value"),
    ),
    intervalChart(rows),
  ];
}

function howPartsAdd(part, { metric, hasOneLedger }) {
  if (!hasOneLedger) return `Each ${part} is fitted on its own, so they need not add up.`;
  const verb = metric.lift_type === "relative" ? "compound" : "add up";
  return `They ${verb} to the whole, with any ${part} too small to show.`;
}

function showGroups(view) {
  const { total, inFrame } = view;
  const grouping =
    total.grouped_by === "overall"
      ? inFrame.find((t) => t.is_rollup)?.grouped_by
      : total.grouped_by;
  const groups = inFrame
    .filter((t) => t.grouped_by === grouping && !t.is_rollup)
    .sort((a, b) => b.experiments_run - a.experiments_run);
  if (groups.length < 2 || !groups.some((t) => t.status === "ok")) return fill("groups");
  fill(
    "groups",
    note(
      `${frameName(total.time_frame)}, by ${spaced(grouping)}. ${howPartsAdd("group", view)}`,
    ),
    totalsChart(groups.slice(0, MOST_COMPARED), (t) => groupName(t.group_name), view),
    groups.length > MOST_COMPARED &&
      note(
        `These are the ${MOST_COMPARED} busiest of ${count(groups.length)} groups. Pick any other at the top.`,
      ),
  );
}

function showPeriods(view) {
  const { total, totals } = view;
  const alike = totals.filter(
    (t) => t.grouped_by === total.grouped_by && t.group_name === total.group_name,
  );
  const types = ["quarter", "half", "year", "custom"];
  const type = types.includes(total.time_frame_type)
    ? total.time_frame_type
    : types.find((candidate) => alike.some((t) => t.time_frame_type === candidate));
  const periods = alike.filter((t) => t.time_frame_type === type);
  if (periods.length < 2 || !periods.some((t) => t.status === "ok")) return fill("periods");
  fill(
    "periods",
    note(
      `${groupName(total.group_name)}. ${howPartsAdd("period", view)}`,
    ),
    totalsChart(periods.slice(0, MOST_COMPARED).reverse(), (t) => frameName(t.time_frame), view),
    periods.length > MOST_COMPARED &&
      note(
        `These are the latest ${MOST_COMPARED} of ${count(periods.length)} periods. Pick any other at the top.`,
      ),
  );
}

function showMethods({ total, metric, part }) {
  const { lift } = metric.format;
  const order = Object.keys(MODELS);
  const rows = part("methods")
    .of(total)
    .sort((a, b) => order.indexOf(a.model) - order.indexOf(b.model))
    .map((row) => {
      const value = total.scope === "local" ? row.cumulative_impact : row.global_impact;
      return {
        label: `${MODELS[row.model] ?? row.model}${row.is_selected ? " (used here)" : ""}`,
        figure: value == null && row.status !== "ok" ? reasonWords(row.status) : lift(value),
        value,
        chosen: row.is_selected,
        tip: { "Model setting": row.model },
      };
    });
  const values = rows.map((row) => row.value).filter((value) => value != null);
  if (total.status !== "ok" || total.experiments_shipped === 0 || values.length === 0)
    return fill("methods");
  fill(
    "methods",
    note(
      "The ways of correcting put this total between ",
      el("strong#bracket", `${lift(Math.min(...values))} and ${lift(Math.max(...values))}`),
      ". The closer they are, the less the choice matters.",
    ),
    intervalChart([
      ...rows,
      { label: "At face value", figure: lift(total.naive_impact), naive: total.naive_impact },
    ]),
  );
}
