// The rows that were left out, and why.

function fault({ source_row, column_name, detail }) {
  const place = present([source_row && `row ${source_row}`, column_name && `“${column_name}”`]);
  return present([capital(place.join(", ")), detail]).join(": ");
}

const leftOutOf = (row) => (row.excluded_from === "fit" ? "Every total" : "All-user totals");

/** The reasons with their counts, and under them the rows. */
function exclusionTables(part, { namesMetric, context } = {}) {
  const reasons = part("reasons").all();
  const rows = part("exclusions").all();
  if (reasons.length === 0) return null;
  const rowCount = reasons.reduce((sum, reason) => sum + reason.row_count, 0);
  const reason = (row) => reasonWords(row.reason);
  const reasonColumns = [
    textColumn("Reason", reason, {
      cell: (row) => [
        reason(row),
        row.is_bad_row && [" ", badge("! Mend the data", "warn")],
        row.mend && el("small", row.mend),
      ],
      exported: { Reason: reason, Mend: (row) => row.mend },
    }),
    textColumn("Left out of", leftOutOf, { kind: "short" }),
    numberColumn("Rows", "row_count", count),
    numberColumn("Shipped", "shipped_count", count),
  ];
  const rowColumns = present([
    experimentColumn(),
    namesMetric && textColumn("Metric", (row) => row.metric),
    textColumn("Reason", reason, {
      cell: (row) => [reason(row), el("small", fault(row))],
      exported: { Reason: reason, Detail: fault },
    }),
    dayColumn("Ended", "end_date"),
    textColumn("Outcome", outcome, { kind: "short" }),
  ]);
  return [
    table("Reasons for leaving out", reasons, reasonColumns, { context }),
    rows.length < rowCount &&
      trimmed(
        `${count(rows.length)} of these ${count(rowCount)} rows are listed, faulty and shipped ones first`,
        "exclusions",
      ),
    rows.length > 0 &&
      el(
        "details",
        el("summary", `List ${plural(rows.length, "row")}`),
        table("Rows left out", rows, rowColumns, { context }),
      ),
  ];
}

function showExclusions({ metric, part }) {
  const tables = exclusionTables(part, { context: { Metric: metric.name } });
  fill(
    "exclusions",
    tables
      ? [note(`${metric.name}, in every time frame and group.`), tables]
      : note(`No row of ${metric.name} was left out.`),
  );
}
