// The panels that no picker changes.

function showPortfolios(shared) {
  const portfolios = Map.groupBy(shared("portfolio").all(), (row) => row.portfolio);
  if (portfolios.size === 0) return fill("portfolio");
  const content = el("div.body");
  const select = Object.assign(el("select"), { ariaLabel: "Portfolio" });
  select.append(...[...portfolios.keys()].sort().map((name) => new Option(name, name)));
  select.onchange = () =>
    content.replaceChildren(...present(portfolioTable(portfolios.get(select.value))));
  select.onchange();
  fill("portfolio", portfolios.size > 1 && select, content);
}

function portfolioTable(rows) {
  const { lift } = liftFormat("relative");
  const value = (number) => amount(number, 4, { fewest: 1 });
  const pooled = rows.find((row) => row.status === "ok");
  const [{ portfolio, entity_count }] = rows;
  const problem = (row) =>
    row.status !== "ok" && el("small", present([reasonWords(row.status), row.detail]).join(": "));
  const columns = [
    { title: "Name", cell: (row) => [row.entity ?? "No name", problem(row)] },
    numberColumn("Latest", "latest_value", value),
    numberColumn("Growth", "growth", lift),
    numberColumn("Weight", "weight", share),
    numberColumn("Corrected growth", "shrunk_growth", lift),
    numberColumn("Naive forecast", "raw_forecast", value),
    numberColumn("Forecast", "shrunk_forecast", value, "number.key-figure"),
    numberColumn("James–Stein", "james_stein_forecast", value),
  ];
  return [
    note(
      portfolio !== "(all)" && el("strong", `${portfolio}. `),
      "The best and worst growth is partly luck, so each forecast leans toward the average",
      pooled ? ` of ${lift(pooled.portfolio_mean)}.` : ".",
      pooled?.noise_share != null &&
        ` Noise explains ${pooled.noise_share >= 1 ? "all" : share(pooled.noise_share)} of the differences.`,
    ),
    rows.length < entity_count &&
      trimmed(
        `this lists the largest ${count(rows.length)} of ${count(entity_count)}`,
        "portfolio_forecasts",
      ),
    table(rows, columns, { searchText: (row) => row.entity ?? "" }),
  ];
}

function showUnplaced(shared) {
  const holdouts = shared("holdouts").all();
  const columns = [
    { title: "Holdout", cell: (row) => [row.holdout_id ?? "No id", el("small", row.metric)] },
    {
      title: "Why it is not shown",
      cell: (row) => (row.status === "ok" ? "Its metric is not in this file" : holdoutProblem(row)),
    },
  ];
  fill(
    "unplaced",
    exclusionTables(shared, { namesMetric: true }),
    holdouts.length > 0 && table(holdouts, columns),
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
  for (const panel of document.querySelectorAll("main section")) fill(panel.id);
  const cause = shared("reasons").length
    ? "Every row of the results was left out. The reasons are below."
    : "The results have no rows yet. Totals appear once a metric has five finished experiments.";
  fill("headline", el("div.empty", el("h2", "No experiments to add up"), el("p", cause)));
}
