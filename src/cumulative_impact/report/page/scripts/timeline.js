// The running total, step by step.

function showTimeline({ total, metric, part, results, rangeName, asOf, context }) {
  if (total.status !== "ok" || total.experiments_shipped === 0) return fill("timeline");
  const steps = part("steps")
    .of(total)
    .filter((step) => step.scope === total.scope);
  if (steps.length === 0) return fill("timeline", trimmed("this chart is left out", "timeline"));

  const { lift, range } = metric.format;
  const names = new Map(
    results.filter((row) => row.shipped).map((row) => [row.experiment_id, resultName(row)]),
  );
  const dated = steps.map((step) => ({ ...step, date: Date.parse(step.end_date) }));
  const points = dated.map((step, index) => {
    const before = dated[index - 1] ?? { step: 0, cumulative_impact: 0 };
    const skipped = step.step - before.step - 1;
    return {
      box: ({ x, y }) => [
        x(step.date),
        y(before.cumulative_impact),
        x(step.date),
        y(step.cumulative_impact),
      ],
      tip: {
        [capital(spaced(step.event))]: names.get(step.experiment_id) ?? step.experiment_id,
        Id: step.experiment_id,
        On: day(step.end_date),
        "This step": lift(step.step_size),
        ...(skipped > 0 && { "Drawn with it": plural(skipped, "earlier step") }),
        "Corrected total": lift(step.cumulative_impact),
        ...(step.impact_lower != null && {
          [rangeName]: range(step.impact_lower, step.impact_upper),
        }),
        "At face value": lift(step.naive_impact),
      },
    };
  });
  const hasBand = total.impact_lower != null;
  const bound = hasBand ? 0 : null;
  const start = { cumulative_impact: 0, naive_impact: 0, impact_lower: bound, impact_upper: bound };
  const rows = [
    { ...start, date: Date.parse(total.time_frame_start) },
    ...dated,
    {
      ...dated.at(-1),
      // A rollback may come after its time frame has ended.
      date: Math.max(
        Math.min(Date.parse(total.time_frame_end), Date.parse(asOf)),
        dated.at(-1).date,
      ),
      event: null,
    },
  ];
  const highest = Math.max(
    ...steps.flatMap((step) => [step.naive_impact, step.impact_upper, step.cumulative_impact]),
  );
  const isCompressed = metric.lift_type === "relative" && highest > 20;
  const description = `The running total of ${metric.name}, which ends at ${lift(total.cumulative_impact)}.`;
  const stepCount = steps.at(-1).step;
  const columns = [
    numberColumn("Step", "step", count),
    dayColumn("On", "end_date"),
    textColumn("Event", (step) => capital(spaced(step.event))),
    textColumn("Id", (step) => step.experiment_id),
    liftColumn("This step", "step_size", () => metric.format),
    liftColumn("Corrected total", "cumulative_impact", () => metric.format),
    rangeColumn(rangeName, "impact", () => metric.format),
    liftColumn("At face value", "naive_impact", () => metric.format),
  ];

  fill(
    "timeline",
    note(
      total.scope === "local"
        ? "Each step is a shipped change, counted as if every user met it."
        : "Each step is a shipped change, scaled by the share of users it reaches.",
      isCompressed && " The scale is logarithmic.",
    ),
    legend(
      key("solid", "Corrected"),
      hasBand && key("band", rangeName),
      key("dashed", "At face value"),
      steps.some((step) => step.event === "rolled_back") && key("triangle", "Rolled back"),
    ),
    isCompressed
      ? chart("timeline_compressed", description, { rows }, { points, ticks: powersOfTen(highest) })
      : chart("timeline", description, { rows }, { points }),
    steps.length < stepCount &&
      trimmed(
        `the line is drawn through ${count(steps.length)} of its ${count(stepCount)} steps`,
        "timeline",
      ),
    exportButtons("Timeline", () => steps, columns, context),
  );
}

function powersOfTen(highest) {
  const top = Math.floor(Math.log10(highest));
  const stride = Math.ceil(top / 5);
  return [
    0,
    ...Array.from({ length: Math.floor(top / stride) + 1 }, (_, index) =>
      Number(`1e${index * stride + (top % stride)}`),
    ),
  ];
}
