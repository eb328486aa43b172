// What belongs to no one metric: stray rows, and what the file had no room for.

function showUnplaced(shared) {
  const holdouts = shared("holdouts").all();
  const columns = [
    textColumn("Holdout", (row) => row.holdout_id ?? "No id"),
    textColumn("Metric", (row) => row.metric),
    textColumn("Why it is not shown", (row) =>
      row.status === "ok" ? "Its metric is not in this file" : holdoutProblem(row),
    ),
  ];
  fill(
    "unplaced",
    exclusionTables(shared, { namesMetric: true }),
    holdouts.length > 0 && table("Holdouts not shown", holdouts, columns),
  );
}

/** Each size is a pair: what the file holds, and what there is. */
function showOmitted(sizes) {
  const subjects = {
    metrics: "Metrics (the busiest)",
    views: "Totals to pick from (whole-programme and all-time ones first)",
    fits: "Effect distributions and planning figures",
    steps: "Timelines with every step",
    results: "Lists with every result",
    exclusions: "Left-out rows that are listed one by one",
    findings: "Rows that the search can find (launches first, then the latest)",
    holdouts: "Holdouts",
    entities: "Portfolio forecasts",
  };
  const short = Object.entries(subjects)
    .filter(([name]) => sizes[name][0] < sizes[name][1])
    .map(([name, subject]) => [subject, sizes[name].map(count).join(" of ")]);
  fill(
    "omitted",
    short.length > 0 && [
      note(
        "To open quickly, this file holds only the following. Every total shown still counts all of its results, and the database has the rest.",
      ),
      figures(...short),
    ],
  );
}

function showNoResults(shared) {
  const wereLeftOut = shared("reasons").length > 0;
  if (!wereLeftOut && shared("portfolio").length > 0) return leadWithPortfolios();
  const cause = wereLeftOut
    ? "Every row of the results was left out. The reasons are below."
    : "The results have no rows yet. Totals appear once a metric has five finished experiments.";
  fill("headline", el("div.empty", el("h2", "No experiments to add up"), el("p", cause)));
}
