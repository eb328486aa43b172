// The chosen total beside others: metrics, groups and periods.

const MOST_COMPARED = 12;

/** Every metric's total for the chosen slice. One that has none there has no `status`. */
function totalsByMetric({ metrics, shared, choice }) {
  const rows = shared("overview").where(sliceOf(choice));
  const byPart = new Map(rows.map((row) => [row.metric_part, row]));
  return metrics.map((metric) => ({ ...byPart.get(metric.metric_part), metric }));
}

function totalColumns(rangeName, formatOf) {
  const ifPublished = (field) => (row) => figure(row.status === "ok" ? row[field] : null);
  return [
    liftColumn("Corrected", "cumulative_impact", formatOf, "number.key-figure"),
    rangeColumn(rangeName, "impact", formatOf),
    liftColumn("At face value", "naive_impact", formatOf),
    {
      title: "Launches counted",
      kind: "number",
      cell: (row) => (row.status === "ok" ? launchesCounted(row) : MISSING),
      value: ifPublished("experiments_shipped"),
      exported: {
        "Launches counted": ifPublished("experiments_shipped"),
        Launches: (row) => figure(row.launches),
      },
    },
  ];
}

function showOverview(view) {
  const { choice, missing, metric, metrics, rangeName, goTo } = view;
  if (metrics.length < 2 || missing.length > 0) return fill("overview");
  const { Metric, ...context } = view.context;
  const traits = ({ metric }) =>
    present([
      !metric.higher_is_better && "lower is better",
      metric.lift_type === "absolute" && "own units",
    ]).join(", ");
  const verdictOf = (row) =>
    row.status ? verdict(row, row.metric, row.winners_only) : [absence(row.metric)];
  const warnings = (row) =>
    row.status === "ok" ? row.health_checks_flagged - row.winners_only : 0;

  const columns = [
    textColumn("Metric", (row) => row.metric.name, {
      cell: (row) => [
        button("button.link", row.metric.name, () => goTo({ metric: metricId(row.metric) })),
        el("small", capital(traits(row))),
      ],
    }),
    textColumn("Verdict", (row) => verdictOf(row)[0], {
      cell: (row) => [
        badge(...verdictOf(row)),
        warnings(row) > 0 && [" ", badge(`! ${plural(warnings(row), "warning")}`, "warn")],
      ],
      exported: { Verdict: (row) => verdictOf(row)[0], Warnings: (row) => figure(warnings(row)) },
    }),
    ...totalColumns(rangeName, (row) => row.metric.format),
  ];
  fill(
    "overview",
    note(
      `${groupName(choice.group)} · ${frameName(choice.frame)}: what the launches did to each metric, on ${SCOPES[choice.scope]}.`,
    ),
    table("All metrics", totalsByMetric(view), columns, {
      context,
      searchText: (row) => row.metric.name,
      isChosen: (row) => row.metric === metric,
    }),
  );
}

function totalsChart(totals, label, { total: chosen, metric, rangeName }) {
  const { lift, range } = metric.format;
  return intervalChart(
    totals.map((total) => {
      const row = { label: label(total), chosen: total.view_key === chosen.view_key };
      if (total.status !== "ok" || total.experiments_shipped === 0)
        return {
          ...row,
          figure: verdict(total, metric)[0],
          detail: plural(total.experiments_eligible, "usable experiment"),
        };
      const bounds = total.impact_lower != null && range(total.impact_lower, total.impact_upper);
      return {
        ...row,
        figure: lift(total.cumulative_impact),
        detail: present([bounds, countedNote(total)]).join(" · "),
        value: total.cumulative_impact,
        lower: total.impact_lower,
        upper: total.impact_upper,
        naive: total.naive_impact,
        tip: {
          ...(bounds && { [rangeName]: bounds }),
          "At face value": lift(total.naive_impact),
          "Launches counted": launchesCounted(total),
        },
      };
    }),
  );
}

const totalsLegend = (totals, rangeName) =>
  legend(
    key("dot", "Corrected"),
    totals.some((total) => total.impact_lower != null) && key("band", rangeName),
    key("diamond", "At face value"),
  );

function exportTotals(name, totals, { metric, rangeName, context }) {
  const columns = [
    textColumn("Time frame", (t) => frameName(t.time_frame)),
    textColumn("Grouping", (t) => t.grouped_by),
    textColumn("Group", (t) => groupName(t.group_name)),
    textColumn("Verdict", (t) => verdict(t, metric)[0]),
    ...totalColumns(rangeName, () => metric.format),
  ];
  const shared = { Metric: metric.name, "Impact on": context["Impact on"] };
  return exportButtons(name, () => totals, columns, shared);
}

function howPartsAdd(part, { metric, hasOneLedger }) {
  if (hasOneLedger == null) return "";
  if (!hasOneLedger) return `Each ${part} is fitted on its own, so they need not add up.`;
  const verb = metric.lift_type === "relative" ? "compound" : "add up";
  return `They ${verb} to the whole, with any ${part} too small to show.`;
}

const canCompare = (totals) => totals.length > 1 && totals.some((t) => t.status === "ok");

/** One chart for each grouping, such as category and team; or only for the chosen group's. */
function showGroups(view) {
  const { total, inFrame, rangeName } = view;
  const candidates = inFrame
    .filter((t) => t.group_name !== "(all)")
    .filter((t) => total.group_name === "(all)" || t.grouped_by === total.grouped_by)
    .sort((a, b) => b.experiments_run - a.experiments_run);
  const groupings = [...Map.groupBy(candidates, (t) => t.grouped_by).values()].filter(canCompare);
  if (groupings.length === 0) return fill("groups");
  fill(
    "groups",
    note(
      `${frameName(total.time_frame)}. ${howPartsAdd("group", view)} `,
      total.impact_lower != null && "Where ranges overlap, the order may be luck.",
    ),
    totalsLegend(candidates, rangeName),
    groupings.map((groups) => [
      groupings.length > 1 && el("h3", `By ${spaced(groups[0].grouped_by)}`),
      totalsChart(groups.slice(0, MOST_COMPARED), (t) => groupName(t.group_name), view),
      groups.length > MOST_COMPARED &&
        note(`These are the ${MOST_COMPARED} busiest of ${count(groups.length)} groups.`),
    ]),
    exportTotals("Groups", groupings.flat(), view),
  );
}

function showPeriods(view) {
  const { total, totals, rangeName } = view;
  const alike = totals.filter(
    (t) => t.grouped_by === total.grouped_by && t.group_name === total.group_name,
  );
  const types = ["quarter", "half", "year", "custom"];
  const type = types.includes(total.time_frame_type)
    ? total.time_frame_type
    : types.find((candidate) => alike.some((t) => t.time_frame_type === candidate));
  const periods = alike
    .filter((t) => t.time_frame_type === type)
    .sort((a, b) => compare(a.time_frame_end, b.time_frame_end));
  if (!canCompare(periods)) return fill("periods");
  fill(
    "periods",
    // Custom periods may overlap or leave gaps.
    note(`${groupName(total.group_name)}. `, type !== "custom" && howPartsAdd("period", view)),
    totalsLegend(periods, rangeName),
    totalsChart(periods.slice(-MOST_COMPARED), (t) => frameName(t.time_frame), view),
    periods.length > MOST_COMPARED &&
      note(`These are the latest ${MOST_COMPARED} of ${count(periods.length)} periods.`),
    exportTotals("Periods", periods, view),
  );
}
