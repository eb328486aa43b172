// The top of the page: the total, how it built up, and the distribution behind it.

function showHeadline({ total, totals, metric, checks, rangeName, hasOneLedger }) {
  const isGroup = total.group_name !== "(all)";
  const flagged = checks.filter((check) => check.is_flagged);
  const counts = figures(
    ["Ran", count(total.experiments_run)],
    ["Usable", count(total.experiments_eligible)],
    [total.status === "ok" ? "Shipped and counted" : "Shipped", count(total.experiments_shipped)],
    total.experiments_rolled_back > 0 && [
      "… and later rolled back",
      count(total.experiments_rolled_back),
    ],
    ["Shipped but not counted", count(total.shipped_not_counted)],
  );
  const facts = [
    total.time_frame_start && `${day(total.time_frame_start)} to ${day(total.time_frame_end)}`,
    metric.higher_is_better ? "higher is better" : "lower is better",
    metric.lift_type === "absolute" && "in the metric's own units",
    !hasOneLedger && !isGroup && !total.is_headline && "not the headline grouping",
  ];
  const title = [metric.name, isGroup && groupName(total.group_name), frameName(total.time_frame)];
  fill(
    "headline",
    el("div", el("h2", present(title).join(" · ")), note(capital(present(facts).join(" · ")))),
    el(
      "div.hero",
      total.status === "ok" ? impactFigures(total, metric, flagged, rangeName) : explanation(total),
      el("div", el("h3", "Experiments"), counts),
    ),
    total.status === "ok" &&
      flagged.map((check) =>
        el(
          check.check_name === "winners_only" ? "p.flag.severe" : "p.flag",
          el("strong", `${check.title}. `),
          check.advice,
        ),
      ),
    totals.length < metric.view_count &&
      trimmed(
        `the pickers and comparisons offer ${count(totals.length)} of this metric's ${count(metric.view_count)} totals`,
        "summary",
      ),
  );
}

function impactFigures(total, metric, flagged, rangeName) {
  const { lift, range } = metric.format;
  const isWinnersOnly = flagged.some((check) => check.check_name === "winners_only");
  const probability = total.probability_of_improvement;

  function certainty() {
    if (total.experiments_shipped === 0) {
      return note(
        total.shipped_not_counted
          ? "No shipped change could be counted."
          : "Nothing shipped, so nothing adds up.",
      );
    }
    if (total.experiments_shipped === total.experiments_rolled_back)
      return note("No shipped change is still live.");
    if (total.impact_lower == null) return note("The chosen classical method gives no range.");
    return [
      el(
        "p",
        `${rangeName}: `,
        el("strong#interval", range(total.impact_lower, total.impact_upper)),
      ),
      probability != null && note(`Chance of a real improvement: ${chance(probability)}`),
    ];
  }

  return [
    el(
      "div",
      el("h3", `Corrected impact on ${SCOPES[total.scope]}`),
      el(
        "p.figure",
        el("span#impact", lift(total.cumulative_impact)),
        badge(...verdict(total, metric, isWinnersOnly)),
      ),
      certainty(),
      total.launches > 0 && note(`Launches counted: ${launchesCounted(total)}`),
    ),
    el(
      "div",
      el("h3", "At face value (naive)"),
      el("p.figure", el("span#naive", lift(total.naive_impact))),
      note("The same tests as they were reported, luck included."),
    ),
  ];
}

function explanation(total) {
  return el("div.explanation", el("h3", reasonWords(total.status)), el("p", total.status_detail));
}

function showTimeline({ total, metric, part, results, rangeName, asOf }) {
  if (total.status !== "ok" || total.experiments_shipped === 0) return fill("timeline");
  const steps = part("steps")
    .of(total)
    .filter((step) => step.scope === total.scope);
  if (steps.length === 0) return fill("timeline", trimmed("this chart is left out", "timeline"));

  const { lift, range } = metric.format;
  const names = new Map(
    results.filter((row) => row.shipped).map((row) => [row.experiment_id, resultName(row)]),
  );
  const points = steps.map((step) => ({
    ...step,
    date: Date.parse(step.end_date),
    tip: {
      [capital(spaced(step.event))]: names.get(step.experiment_id) ?? step.experiment_id,
      On: day(step.end_date),
      "Corrected total": lift(step.cumulative_impact),
      [rangeName]: range(step.impact_lower, step.impact_upper),
      "At face value": lift(step.naive_impact),
    },
  }));
  const hasBand = total.impact_lower != null;
  const bound = hasBand ? 0 : null;
  const start = { cumulative_impact: 0, naive_impact: 0, impact_lower: bound, impact_upper: bound };
  const rows = [
    { ...start, date: Date.parse(total.time_frame_start) },
    ...points,
    {
      ...points.at(-1),
      // A rollback may come after its time frame has ended.
      date: Math.max(
        Math.min(Date.parse(total.time_frame_end), Date.parse(asOf)),
        points.at(-1).date,
      ),
      event: null,
      tip: null,
    },
  ];
  const highest = Math.max(
    ...steps.flatMap((step) => [step.naive_impact, step.impact_upper, step.cumulative_impact]),
  );
  const isCompressed = metric.lift_type === "relative" && highest > 20;
  const description = `The running total ends at ${lift(total.cumulative_impact)}.`;
  const stepCount = steps.at(-1).step;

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
      ? chart("timeline_compressed", description, { rows }, { ticks: powersOfTen(highest) })
      : chart("timeline", description, { rows }),
    steps.length < stepCount &&
      trimmed(
        `the line is drawn through ${count(steps.length)} of its ${count(stepCount)} steps`,
        "timeline",
      ),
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

function showDistribution({ total, metric, part, fitted, fit }) {
  if (total.status !== "ok" || (fitted && fitted.status === "fit_failed"))
    return fill("distribution");
  if (!fit)
    return fill(
      "distribution",
      trimmed("this chart and the planning figures are left out", "effect_distributions"),
    );

  const { lift, size } = metric.format;
  const mde = fit.median_planned_mde;
  const marks = [
    {
      kind: "mean",
      effect: fit.effect_mean,
      lower: fit.effect_mean - fit.effect_sd,
      upper: fit.effect_mean + fit.effect_sd,
    },
    mde != null && { kind: "mde", effect: metric.higher_is_better ? mde : -mde },
  ];
  const rows = part("curves").of(fitted);
  fill(
    "distribution",
    note(`True effects, shipped or not${total.is_rollup ? ", with all groups pooled" : ""}.`),
    fit.effect_sd > 0 && rows.length > 0
      ? chart("distribution", "The distribution of true effects.", { rows, marks: present(marks) })
      : el(
          "p",
          "These results differ no more than noise alone would make them, so there is no curve to draw.",
        ),
    figures(
      [key("upright", "Average effect"), lift(fit.effect_mean)],
      [key("bar", "Spread (standard deviation)"), `±${size(fit.effect_sd)}`],
      mde != null && [key("dotted", "Planned to detect (MDE)"), lift(marks[1].effect)],
      ["Share that improve the metric", share(fit.share_improving)],
    ),
  );
}
