// The marts' codes in plain words.

const { SCOPES, REASONS } = JSON.parse(document.getElementById("words").textContent);

const reasonWords = (code) => REASONS[code] ?? capital(spaced(code));

/** Each check as it reads when passed, and when flagged. The gravest comes first. */
const CHECKS = {
  winners_only: [
    "Flat and losing results are included",
    "These look like winners only, so the total may be overstated",
  ],
  holdouts_disagree: ["Holdouts bear the total out", "Holdouts disagree with this total"],
  one_result_dominates: ["No single launch carries the total", "One launch carries the total"],
  small_cohort: ["There are enough experiments for a steady fit", "This rests on few experiments"],
  mixed_spreads: ["The experiments fitted together are alike", "Unlike groups are fitted together"],
  heavy_tails: [
    "The model copes with the most extreme results",
    "Some results are too extreme for the model",
  ],
};

const MODELS = {
  auto: "Flexible curve",
  normal: "Bell curve",
  moments: "Classical, toward the average",
  moments_zero: "Classical, toward zero",
  james_stein: "James–Stein",
};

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
    return [total.launches > 0 ? "Nothing counted" : "Nothing shipped"];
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

const launchesCounted = (total) => `${count(total.experiments_shipped)} of ${count(total.launches)}`;
const countedNote = (total) =>
  `${count(total.experiments_shipped)} of ${plural(total.launches, "launch", "launches")} counted`;

/** Why a metric has no row for a slice. */
const absence = (metric) =>
  metric.views_kept < metric.view_count ? "Not in this file" : "No experiments";
