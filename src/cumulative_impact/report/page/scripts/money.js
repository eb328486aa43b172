// What the launches earned, and what they cost on other metrics.

const MOST_COSTS = 5;

function showMoney({ total, metric, part, rangeName }) {
  const [row] = part("earnings").of(total);
  if (!row) return fill("money");
  if (row.status !== "ok")
    return fill("money", el("p", el("strong", `${reasonWords(row.status)}. `), row.status_detail));

  const lift = (value) =>
    value == null ? MISSING : liftFormat("absolute").lift(Number(value.toPrecision(3)));
  const sum = (value) => present([lift(value), row.unit]).join(" ");
  const rangeOf = (stem) =>
    row[`${stem}_lower`] != null &&
    `${rangeName}: ${lift(row[`${stem}_lower`])} to ${lift(row[`${stem}_upper`])}`;
  const isAllTime = total.time_frame_type === "all_time";
  fill(
    "money",
    note(
      `On all users, from every change that was live${isAllTime ? "" : ", earlier launches included"}. `,
      `Baselines run to ${day(row.baseline_through)}.`,
      !metric.higher_is_better && " Lower is better.",
    ),
    el(
      "dl.tiles",
      tile(
        isAllTime ? "Earned so far" : `Earned, ${frameName(total.time_frame)}`,
        sum(row.earned),
        rangeOf("earned"),
        `At face value: ${lift(row.naive_earned)}`,
        !isAllTime &&
          row.earned_by_own_launches != null &&
          `From its own launches: ${lift(row.earned_by_own_launches)}`,
      ),
      row.run_rate == null
        ? tile("Run rate, a year", MISSING, "It takes a whole year of baselines.")
        : tile("Run rate, a year", sum(row.run_rate), rangeOf("run_rate")),
    ),
    note(
      `${countedNote(row)}, over all time. `,
      part("holdouts").length > 0 && "Not scaled to the holdouts. ",
      "Metrics overlap, so never add their earnings.",
    ),
  );
}

function showCosts(view) {
  const { total, metric, metrics, part, rangeName } = view;
  const others = totalsByMetric(view).filter((row) => row.metric !== metric);
  const measured = others.filter((row) => row.status === "ok" && row.experiments_shipped > 0);
  if (total.status !== "ok" || measured.length === 0) return fill("costs");

  const isHarm = (value, { higher_is_better }) => (higher_is_better ? value < 0 : value > 0);
  const isCertain = (row) =>
    isHarm(row.impact_lower, row.metric) && isHarm(row.impact_upper, row.metric);
  const harmed = measured
    .filter((row) => isHarm(row.cumulative_impact, row.metric))
    .sort((a, b) => isCertain(b) - isCertain(a));

  // A slope is per unit. It is shown for a round improvement, of a size that tests can have.
  const round = 10 ** Math.round(Math.log10(view.fit?.typical_error ?? 1));
  const step = (metric.format.isRelative ? 0.01 : round) * (metric.higher_is_better ? 1 : -1);
  const tradeOffs = part("relations")
    .all()
    .map((row) => ({
      other: metrics[row.metric_part - 1],
      change: step * row.effect_slope,
      bounds: [step * row.effect_slope_lower, step * row.effect_slope_upper].sort(compare),
    }))
    .filter(({ other, bounds }) => bounds.every((bound) => isHarm(bound, other)));

  function cost(row) {
    const { lift, range } = row.metric.format;
    const detail = [
      row.impact_lower != null && `${rangeName}: ${range(row.impact_lower, row.impact_upper)}`,
      countedNote(row),
    ];
    return el(
      "li",
      el(
        "span",
        `${row.metric.name} `,
        el("strong", lift(row.cumulative_impact)),
        el("small", present(detail).join(" · ")),
      ),
      badge(...verdict(row, row.metric, row.winners_only)),
    );
  }

  const tradeOff = ({ other, change, bounds }) =>
    el(
      "p.trade-off",
      `Over all experiments, a true ${metric.format.tick(step)} in ${metric.name} typically comes with `,
      el("strong", other.format.lift(change)),
      ` in ${other.name}, which is worse (${rangeName}: ${other.format.range(...bounds)}).`,
    );
  const unknown = others.length - measured.length;
  fill(
    "costs",
    note(
      `Other metrics whose total points the wrong way, on ${SCOPES[total.scope]}: `,
      `${count(harmed.length)} of the ${count(measured.length)} with a total.`,
      unknown > 0 && ` Nothing is known of ${count(unknown)} more.`,
      harmed.length > MOST_COSTS && " “All metrics” has those not listed.",
    ),
    harmed.length > 0 && el("ul.checks", harmed.slice(0, MOST_COSTS).map(cost)),
    tradeOffs.slice(0, MOST_COSTS).map(tradeOff),
  );
}
