// What the holdouts measured, beside what the experiments predicted.

const HOLDOUT_VERDICTS = {
  consistent: ["✓ Agrees", "good"],
  inconclusive: ["Too noisy to tell"],
  below_prediction: ["✕ Below the prediction", "bad"],
  above_prediction: ["✕ Above the prediction", "bad"],
};
const MOST_DRAWN = 2;

const holdoutVerdict = (holdout) => HOLDOUT_VERDICTS[holdout.verdict] ?? ["Not compared"];
const disagrees = (holdout) => holdout.verdict?.endsWith("_prediction");
const holdoutProblem = (holdout) =>
  present([reasonWords(holdout.status), holdout.detail]).join(": ");

function holdoutMeaning(holdout, metric) {
  if (holdout.verdict === "inconclusive")
    return "It could not tell the prediction from no effect at all, so it confirms nothing.";
  if (!disagrees(holdout)) return null;
  const isAbove = holdout.verdict === "above_prediction";
  const cause =
    isAbove === holdout.predicted_impact > 0
      ? "launches may be missing, or reach may be understated"
      : "effects may fade or overlap, or launches may have effects that their tests missed";
  return `That is ${isAbove === metric.higher_is_better ? "better" : "worse"} than predicted: ${cause}.`;
}

/** The holdouts' word on the headline: a warning if they disagree, singly or together. */
function holdoutNotice({ total, metric, part, checks, rangeName }) {
  const { lift, range } = metric.format;
  const dissenting = part("holdouts").all().filter(disagrees);
  const together = checks.find((check) => check.name === "holdouts_disagree" && check.isFlagged);
  const adjusted = total.holdout_adjusted_impact != null &&
    total.experiments_shipped > 0 && [
      "Scaled to what holdouts confirm, this total is ",
      el("strong#adjusted", lift(total.holdout_adjusted_impact)),
      total.holdout_adjusted_lower != null &&
        ` (${rangeName}: ${range(total.holdout_adjusted_lower, total.holdout_adjusted_upper)})`,
      ".",
    ];
  if (!together && dissenting.length === 0) return adjusted && note(adjusted);

  const [latest] = dissenting;
  return el(
    "p.flag",
    el("strong", `${together || dissenting.length > 1 ? "Holdouts disagree" : "A holdout disagrees"}. `),
    latest
      ? `${latest.holdout_id} measured ${lift(latest.measured_impact)} against a predicted ${lift(latest.predicted_impact)}. ${holdoutMeaning(latest, metric)} `
      : together.value != null &&
          `Taken together, they measured ${together.value > 1 ? "more" : "less"} than was predicted: ${share(together.value)} of it. `,
    adjusted,
  );
}

function showHoldouts({ metric, part, rangeName }) {
  const holdouts = part("holdouts").all();
  if (holdouts.length === 0) return fill("holdouts");
  const { lift, range } = metric.format;

  function line(label, holdout, stem) {
    const [value, lower, upper] = ["impact", "lower", "upper"].map((n) => holdout[`${stem}_${n}`]);
    const detail = lower == null ? "" : `${rangeName}: ${range(lower, upper)}`;
    return { label, figure: lift(value), detail, value, lower, upper };
  }

  function comparison(holdout) {
    const { naive_impact: naive, shipped_not_counted: uncounted } = holdout;
    const remarks = present([
      holdoutMeaning(holdout, metric),
      `The prediction counts ${count(holdout.experiments_shipped)} of ${plural(holdout.experiments_shipped + uncounted, "measured launch", "measured launches")}.`,
      holdout.scope === "local" &&
        "Their reach is unknown, so it is for tested users, and is only an upper bound.",
    ]);
    return el(
      "div.holdout",
      el(
        "div.heading",
        el("h3", holdout.holdout_id, el("small", `${day(holdout.start_date)} to ${day(holdout.end_date)}`)),
        badge(...holdoutVerdict(holdout)),
      ),
      intervalChart([
        line("Measured by the holdout", holdout, "measured"),
        line("Predicted, corrected", holdout, "predicted"),
        { label: "Predicted at face value", figure: lift(naive), naive },
      ]),
      note(remarks.join(" ")),
    );
  }

  // The finished ones come first.
  const drawn = holdouts.filter((holdout) => holdout.status === "ok").slice(0, MOST_DRAWN);
  const others = holdouts.slice(drawn.length);
  const columns = [
    textColumn("Holdout", (row) => row.holdout_id ?? "No id", {
      cell: (row) => [row.holdout_id ?? "No id", el("small", `to ${day(row.end_date)}`)],
    }),
    textColumn("Verdict", (row) => (row.verdict ? holdoutVerdict(row)[0] : holdoutProblem(row))),
    liftColumn("Measured", "measured_impact", () => metric.format),
    liftColumn("Predicted", "predicted_impact", () => metric.format),
  ];
  fill(
    "holdouts",
    note(
      "A holdout keeps some users from every change, and so measures the impact on all users directly. These are for every time frame and group.",
    ),
    drawn.map(comparison),
    others.length > 0 && table("Holdouts", others, columns, { context: { Metric: metric.name } }),
  );
}
