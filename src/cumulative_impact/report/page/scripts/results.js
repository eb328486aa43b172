// The single results behind the total.

const experimentColumn = (remarks = () => []) => ({
  title: "Experiment",
  cell: (row) => [
    link(resultName(row), row.experiment_url),
    el(
      "small",
      present([
        row.experiment_name && row.experiment_id,
        row.variant && `variant ${row.variant}`,
        remarks(row),
      ]).join(" · "),
    ),
  ],
  value: resultName,
  exported: {
    Experiment: resultName,
    Id: (row) => row.experiment_id,
    Variant: (row) => row.variant,
  },
});

function outcome(row) {
  if (!row.shipped) return row.shipped === false ? "Not shipped" : "Undecided";
  return row.rolled_back_date ? "Rolled back" : "Shipped";
}

function showResults({ total, metric, results, rangeName, hasOneLedger, context }) {
  if (total.result_count === 0) return fill("results");
  if (results.length === 0) return fill("results", trimmed("this list is left out", "experiments"));

  const contribution = `${total.scope}_contribution`;
  const isCounted = (row) => row[contribution] != null;
  const bySize = (size) => (a, b) => Math.abs(size(b)) - Math.abs(size(a));
  const counted = results.filter(isCounted).sort(bySize((row) => row[contribution]));
  const ranked = results.toSorted(bySize((row) => row.corrected_lift ?? row.lift));

  const remarks = (row) => [
    total.is_rollup && groupName(row.group_name),
    row.has_warning && "quality warning",
    row.is_large_and_imprecise && "large but imprecise",
  ];
  function caveat(row) {
    if (!row.shipped || total.status !== "ok" || isCounted(row))
      return row.rolled_back_date && day(row.rolled_back_date);
    return row.local_contribution == null ? "Not counted: not live" : "Not counted: reach unknown";
  }
  const has = (field) => results.some((row) => row[field] != null);
  const format = () => metric.format;
  const columns = present([
    experimentColumn(remarks),
    dayColumn("Ended", "end_date"),
    textColumn("Outcome", outcome, {
      kind: "short",
      cell: (row) => [outcome(row), el("small", caveat(row))],
    }),
    liftColumn("Measured", "lift", format),
    has("corrected_lift") && [
      shareColumn("Weight", "weight"),
      liftColumn("Corrected", "corrected_lift", format),
    ],
    has("corrected_lower") && rangeColumn(rangeName, "corrected", format),
    has("coverage") && shareColumn("Reach", "coverage"),
    counted.length > 0 && liftColumn("Contribution", contribution, format, "number.key-figure"),
  ]);

  const tab = (name, rows, whole) =>
    rows.length > 0 && {
      name: `${name} (${count(rows.length)}${rows.length < whole ? ` of ${count(whole)}` : ""})`,
      content: () => table(name, rows, columns, { context }),
    };
  fill(
    "results",
    note(
      counted.length > 0 &&
        `A launch's contribution is what it adds to this total on ${SCOPES[total.scope]}, largest first. `,
      has("corrected_lift")
        ? "Weight is how far a result's own measurement is trusted over what is typical."
        : "These results are shown as measured, without a correction.",
      has("corrected_lift") &&
        hasOneLedger === false &&
        " The corrected lift is the all-time headline's; the contribution comes from this total's own fit.",
    ),
    results.length < total.result_count &&
      trimmed(
        `this lists ${count(results.length)} of ${count(total.result_count)} results: shipped ones first, then the largest`,
        "experiments",
      ),
    tabs(
      present([
        tab("Launches counted", counted, total.experiments_shipped),
        tab("All usable results", ranked, total.result_count),
      ]),
    ),
  );
}
