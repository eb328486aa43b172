// Single results: those behind the total, and those left out.

const searchText = (row) =>
  present([row.experiment_name, row.experiment_id, row.group_name, row.metric]).join(" ");

const experimentColumn = (more) => ({
  title: "Experiment",
  cell: (row) => [
    link(resultName(row), row.experiment_url),
    el(
      "small",
      present([
        row.experiment_name && row.experiment_id,
        row.variant && `variant ${row.variant}`,
        more(row),
      ]).join(" · "),
    ),
  ],
});

const endedColumn = {
  title: "Ended",
  kind: "short",
  cell: (row) => day(row.end_date),
  sort: (row) => row.end_date,
};

function showShrinkage({ total, metric, part, fitted, results }) {
  const { lift } = metric.format;
  const rows = results
    .filter((row) => row.corrected_lift != null)
    .map((row) => ({
      lift: row.lift,
      corrected_lift: row.corrected_lift,
      shipped: row.shipped,
      tip: {
        Experiment: resultName(row),
        Measured: lift(row.lift),
        Corrected: lift(row.corrected_lift),
        Weight: share(row.weight),
      },
    }));
  if (total.status !== "ok" || rows.length === 0) return fill("shrinkage");

  const corrected = rows.map((row) => row.corrected_lift);
  const diagonal = [{ lift: Math.min(...corrected) }, { lift: Math.max(...corrected) }];
  const bands = part("bands")
    .of(fitted)
    .filter((band) => band.winners > 0);
  const bandName = (band) =>
    ["Most precise tests", "Middling tests", "Noisiest tests"][band.band - 1];
  fill(
    "shrinkage",
    note(
      "The further a result lies from the dashed line, the more of it was put down to luck.",
      results.length < total.result_count &&
        ` Only ${count(results.length)} of ${count(total.result_count)} are drawn, shipped ones first.`,
    ),
    legend(key("dot", "Shipped"), key("ring", "Not shipped"), key("dashed", "No correction")),
    chart("shrinkage", "Each result's corrected lift against its measured lift.", {
      rows,
      diagonal,
    }),
    bands.length > 0 &&
      el(
        "div",
        el(
          "small",
          `The average winner, measured → corrected${total.is_rollup ? ", with all groups pooled" : ""}`,
        ),
        figures(
          ...bands.map((band) => [
            `${bandName(band)} (${plural(band.winners, "winner")})`,
            `${lift(band.mean_raw_lift)} → ${lift(band.mean_corrected_lift)}`,
          ]),
        ),
      ),
  );
}

function showResults({ total, metric, results, rangeName, hasOneLedger }) {
  if (total.result_count === 0) return fill("results");
  if (results.length === 0) return fill("results", trimmed("this list is left out", "experiments"));

  const { lift, range } = metric.format;
  const isCounted = (row) => row.shipped && (total.scope === "local" || row.coverage != null);

  function outcome(row) {
    if (!row.shipped) return row.shipped === false ? "Not shipped" : "Undecided";
    if (!isCounted(row)) return ["Shipped", el("small", "Not counted: reach unknown")];
    if (row.rolled_back_date == null) return "Shipped";
    return ["Rolled back", el("small", day(row.rolled_back_date))];
  }

  const hasCorrections = results.some((row) => row.corrected_lift != null);
  const remarks = (row) => [
    total.is_rollup && groupName(row.group_name),
    row.has_warning && "quality warning",
    row.is_large_and_imprecise && "large but imprecise",
  ];
  const columns = present([
    experimentColumn(remarks),
    endedColumn,
    { title: "Outcome", kind: "short", cell: outcome },
    results.some((row) => row.coverage != null) && numberColumn("Reach", "coverage", share),
    numberColumn("Measured", "lift", lift),
    hasCorrections && [
      numberColumn("Weight", "weight", share),
      numberColumn("Corrected", "corrected_lift", lift, "number.key-figure"),
    ],
    results.some((row) => row.corrected_lower != null) && {
      title: rangeName,
      kind: "number",
      cell: (row) => range(row.corrected_lower, row.corrected_upper),
    },
  ]);

  const size = (row) => Math.abs(row.corrected_lift ?? row.lift);
  const ranked = results.toSorted((a, b) => size(b) - size(a));
  const counted = total.status === "ok" ? ranked.filter(isCounted) : [];
  const tab = (name, rows, whole) =>
    rows.length > 0 && {
      name: `${name} (${count(rows.length)}${rows.length < whole ? ` of ${count(whole)}` : ""})`,
      content: () => table(rows, columns, { searchText }),
    };
  fill(
    "results",
    note(
      hasCorrections
        ? "Largest first. Weight is how far a result's own measurement is trusted over what is typical."
        : "These results are shown as measured, without a correction.",
      hasCorrections &&
        !hasOneLedger &&
        " Each is corrected as in the all-time headline; other totals have fits of their own.",
    ),
    results.length < total.result_count &&
      trimmed(
        `this lists ${count(results.length)} of ${count(total.result_count)} results: shipped ones first, then the largest`,
        "experiments",
      ),
    tabs(
      present([
        tab("In this total", counted, total.experiments_shipped),
        tab("All usable results", ranked, total.result_count),
      ]),
    ),
  );
}

/** Each choice is { name, content() }. */
function tabs(choices) {
  const content = el("div");
  const buttons = choices.map(({ name }, index) => button("button", name, () => open(index)));
  function open(index) {
    buttons.forEach((node, other) => (node.ariaPressed = other === index));
    content.replaceChildren(choices[index].content());
  }
  open(0);
  return el("div.body.tabbed", el("div.tabs", buttons), content);
}

function fault({ source_row, column_name, detail }) {
  const place = present([source_row && `row ${source_row}`, column_name && `“${column_name}”`]);
  return present([capital(place.join(", ")), detail]).join(": ");
}

/** The reasons with their counts, and under them the rows. */
function exclusionTables(part, { namesMetric } = {}) {
  const reasons = part("reasons").all();
  const rows = part("exclusions").all();
  if (reasons.length === 0) return null;
  const rowCount = reasons.reduce((sum, reason) => sum + reason.row_count, 0);
  const reasonColumns = [
    {
      title: "Reason",
      cell: (row) => [
        reasonWords(row.reason),
        row.is_bad_row && [" ", badge("! Mend the data", "warn")],
        row.mend && el("small", row.mend),
      ],
    },
    {
      title: "Left out of",
      kind: "short",
      cell: (row) => (row.excluded_from === "fit" ? "Every total" : "All-user totals"),
    },
    numberColumn("Rows", "row_count", count),
    numberColumn("Shipped", "shipped_count", count),
  ];
  const rowColumns = [
    experimentColumn((row) => namesMetric && row.metric),
    { title: "Reason", cell: (row) => [reasonWords(row.reason), el("small", fault(row))] },
    endedColumn,
    {
      title: "Shipped",
      kind: "short",
      cell: (row) => (row.shipped == null ? MISSING : row.shipped ? "Yes" : "No"),
    },
  ];
  return [
    table(reasons, reasonColumns),
    rows.length < rowCount &&
      trimmed(
        `${count(rows.length)} of these ${count(rowCount)} rows are listed, faulty and shipped ones first`,
        "exclusions",
      ),
    rows.length > 0 &&
      el(
        "details",
        el("summary", `List ${plural(rows.length, "row")}`),
        table(rows, rowColumns, { searchText }),
      ),
  ];
}

function showExclusions({ metric, part }) {
  const tables = exclusionTables(part);
  fill(
    "exclusions",
    tables
      ? [note(`${metric.name}, in every time frame and group.`), tables]
      : note(`No row of ${metric.name} was left out.`),
  );
}
