// The top of the page: the total, or why there is none.

function showHeadline(view) {
  const { total, metric, choice, missing, checks, hasOneLedger } = view;
  if (missing.length > 0) return fill("headline", missingChoice(view));

  const isGroup = choice.group !== "(all)";
  const title = [metric.name, isGroup && groupName(choice.group), frameName(choice.frame)];
  const facts = [
    total?.time_frame_start && `${day(total.time_frame_start)} to ${day(total.time_frame_end)}`,
    metric.higher_is_better ? "higher is better" : "lower is better",
    metric.lift_type === "absolute" && "in the metric's own units",
    hasOneLedger === false && !isGroup && total?.is_headline === false && "not the headline grouping",
  ];
  const hasFigure = total?.status === "ok";
  const warning = (check) =>
    el(
      check.name === "winners_only" ? "p.flag.severe" : "p.flag",
      el("strong", `${check.title}. `),
      check.advice,
    );
  fill(
    "headline",
    el("div", el("h2", present(title).join(" · ")), note(capital(present(facts).join(" · ")))),
    el(
      "div.hero",
      hasFigure ? impactFigures(view) : explanation(view),
      total && el("div", el("h3", "Experiments"), experimentCounts(total)),
    ),
    hasFigure && [
      holdoutNotice(view),
      checks.filter((check) => check.isFlagged && check.name !== "holdouts_disagree").map(warning),
    ],
    metric.views_kept < metric.view_count &&
      trimmed(
        `the pickers and comparisons offer ${count(metric.views_kept)} of this metric's ${count(metric.view_count)} totals`,
        "summary",
      ),
  );
}

/** The indented counts add up to the launches. */
function experimentCounts(total) {
  const parts = [
    ["counted", total.experiments_shipped],
    ["left out", total.shipped_not_counted],
    ["not measured on this metric", total.launches_not_measured],
  ];
  const rolledBack = total.experiments_rolled_back;
  return [
    figures(
      ["Ran", count(total.experiments_run)],
      ["Usable", count(total.experiments_eligible)],
      ["Launches", count(total.launches)],
      ...parts
        .filter(([, number]) => number > 0 && total.status === "ok")
        .map(([name, number]) => [el("span.part", name), count(number)]),
    ),
    total.status === "ok" &&
      rolledBack > 0 &&
      el("small", `Of those counted, ${count(rolledBack)} rolled back, adding nothing.`),
  ];
}

function impactFigures({ total, metric, checks, rangeName }) {
  const { lift, range } = metric.format;
  const isWinnersOnly = checks.some((check) => check.isFlagged && check.name === "winners_only");
  const probability = total.probability_of_improvement;

  function certainty() {
    if (total.experiments_shipped === 0)
      return note(
        total.launches > 0 ? "No launch could be counted." : "Nothing shipped, so nothing adds up.",
      );
    if (total.experiments_shipped === total.experiments_rolled_back)
      return note("No counted launch is still live.");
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
      total.launches > 0 && note(countedNote(total)),
    ),
    el(
      "div",
      el("h3", "At face value (naive)"),
      el("p.figure", el("span#naive", lift(total.naive_impact))),
      note("The same tests as they were reported, luck included."),
    ),
  ];
}

/** Why there is no figure, with a way to each nearby total that has one. */
function explanation({ total, metric, part, shared, choice, goTo }) {
  const [whole] = shared("groups").all();
  const ways = [
    ["Show all time", { frame: "all_time" }],
    ["Show all groups", { grouping: whole.grouped_by, group: "(all)" }],
    [`Show ${SCOPES.local}`, { scope: "local" }],
  ].filter(
    ([, changes]) => part("totals").where({ ...sliceOf({ ...choice, ...changes }), status: "ok" })[0],
  );
  const [title, detail] = total
    ? [reasonWords(total.status), total.status_detail]
    : [absence(metric), `This report has no result of ${metric.name} for this time frame and group.`];
  return el(
    "div.explanation",
    el("h3", title),
    el("p", detail),
    ways.length > 0 &&
      el(
        "div.tabs",
        ways.map(([text, changes]) => button("button", text, () => goTo(changes))),
      ),
  );
}

function missingChoice({ missing, goTo }) {
  const unsaid = { metric: "", frame: "", grouping: "", group: "", scope: "" };
  return el(
    "div.empty",
    el("h2", "Not in this report"),
    el("p", `This address asks for the ${missing.join(" and the ")}, which the report does not have.`),
    button("button.link", "Show the headline", () => goTo(unsaid)),
  );
}
