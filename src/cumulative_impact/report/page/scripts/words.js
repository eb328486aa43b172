// The marts' codes in plain words.

/** Why a total has no figure: a title, then the cause and the mend. */
const STATUSES = {
  too_few_experiments: [
    "Too few experiments",
    "The correction learns what is typical from the experiments themselves. That takes at least " +
      "five usable ones, or more if your team has raised the minimum. Try a longer time frame or a " +
      "wider group.",
  ],
  no_coverage: [
    "Reach is unknown",
    "The impact on all users needs the share of users that each change reaches, and none of the " +
      "shipped changes has one. Choose the impact on tested users, or add a coverage column to the results.",
  ],
  check_lift_unit: [
    "Check the units",
    "These lifts are so large that they look like percentages (4.2) read as fractions (420%), so no " +
      "total is given. If they are percentages, set lift_unit to percent. If they are in the metric's " +
      "own units, set their lift_type to absolute.",
  ],
  fit_failed: [
    "Could not be fitted",
    "The model found no usable fit for these results, so no total is given. Look for extreme lifts " +
      "or standard errors among them. Other metrics and groups are unaffected.",
  ],
  total_too_large: [
    "Too large to state",
    "The shipped lifts compound to more than a number can hold. Check their units, and whether so " +
      "many changes can truly all be live, or choose a shorter time frame.",
  ],
};

/** Why a result, a holdout or a portfolio entity was left out. */
const REASONS = {
  blank_row: "The row is empty",
  superseded: "A later copy of this result replaced it",
  duplicate: "A repeat of another row, counted once",
  control: "The control arm, which is not a result",
  guardrail: "The experiment only watched this metric, as a guardrail",
  unfinished: "Not finished yet",
  failed_diagnostic: "The experiment failed a quality check",
  conflicting_copies: "Copies of this row disagree, and none is marked as the latest",
  missing_experiment_id: "No experiment id",
  missing_metric: "No metric",
  missing_lift: "No measured lift",
  missing_end_date: "No end date",
  impossible_relative_lift: "A relative lift of −100% or less is impossible",
  control_mean_not_positive: "A relative lift needs a control mean above zero",
  lift_disagrees_with_arms: "The lift does not match the arms' means, and has no error of its own",
  no_usable_standard_error: "No usable measure of uncertainty",
  rolled_back_before_end: "Rolled back before the experiment ended",
  several_variants_shipped: "More than one variant is marked as shipped",
  missing_coverage: "The share of users reached is missing",
  invalid_coverage: "The share of users reached is impossible or unreadable",

  missing_holdout_id: "No holdout id",
  unknown_metric: "No experiment measured this metric",
  no_results_of_this_lift_type:
    "One is relative and the other absolute, so it cannot be compared with the experiments",
  missing_date: "No start or end date",
  dates_reversed: "It ends before it starts",

  excluded: "Kept out of the pool",
  missing_entity: "No name",
  repeated_period: "A period appears twice",
  value_not_positive: "A value is zero or less, so growth has no meaning",
  gap: "A period is missing",
  too_few_periods: "Too little history to measure growth",
  too_few_entities: "Fewer than five in the portfolio, so nothing is corrected",
  no_noise_estimate: "Too little history to tell noise from real differences",
};

function reasonWords(code) {
  const known = REASONS[code] ?? STATUSES[code]?.[0];
  if (known) return known;
  const [, column] = code.match(/^invalid_(.+)/) ?? [];
  return column ? `The “${spaced(column)}” column could not be read` : capital(spaced(code));
}

/** Each check as it reads when passed, and when flagged. The gravest comes first. */
const CHECKS = {
  winners_only: [
    "Flat and losing results are included",
    "These look like winners only, so the total may be overstated",
  ],
  one_result_dominates: ["No single result carries the total", "One result carries the total"],
  small_cohort: ["There are enough experiments for a steady fit", "This rests on few experiments"],
  mixed_spreads: ["The experiments fitted together are alike", "Unlike groups are fitted together"],
  heavy_tails: [
    "The model copes with the most extreme results",
    "Some results are too extreme for the model",
  ],
};

const MODELS = {
  auto: "Automatic choice",
  normal: "Bell curve",
  adaptive: "Flexible curve",
  moments: "Classical, toward the average",
  moments_zero: "Classical, toward zero",
  james_stein: "James–Stein",
};

const SCOPES = { local: "tested users", global: "all users" };

function frameName(frame) {
  if (/^(all_time|last_\d+_months)$/.test(frame)) return capital(spaced(frame));
  return frame.replace(/^(\d{4})-([QH]\d)$/, "$2 $1");
}

const groupName = (name) =>
  name === "(all)" ? "All groups" : name === "(none)" ? "Not set" : name;
const resultName = (row) => row.experiment_name ?? row.experiment_id ?? "No id";

/** The verdict follows the interval, read in the metric's good direction. */
function verdict(total, metric, isWinnersOnly) {
  if (total.status !== "ok") return [reasonWords(total.status)];
  if (total.experiments_shipped === 0)
    return [total.shipped_not_counted ? "Nothing counted" : "Nothing shipped"];
  if (total.experiments_shipped === total.experiments_rolled_back) return ["All rolled back"];
  if (isWinnersOnly) return ["! Winners only", "bad"];
  const hasInterval = total.impact_lower != null;
  if (total.cumulative_impact === 0) return ["No change"];
  if (hasInterval && total.impact_lower <= 0 && total.impact_upper >= 0)
    return ["Too close to call"];
  const isBetter = total.cumulative_impact > 0 === metric.higher_is_better;
  if (!hasInterval) return [isBetter ? "Looks better" : "Looks worse"];
  return isBetter ? ["✓ Improved", "good"] : ["✕ Worsened", "bad"];
}
