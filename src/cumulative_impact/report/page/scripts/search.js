// Finds an experiment among all metrics, usable or not, whatever the pickers say.

const SEARCH_PART = -1;

/** Each experiment's rows, with the text to find it by. A name may be on only some of them. */
async function loadExperiments() {
  const rows = (await loadPart(SEARCH_PART))("findings").all();
  return [...Map.groupBy(rows, (row) => row.experiment_key).values()].map((rows) => {
    const words = rows.flatMap((row) => [row.experiment_name, row.experiment_id, row.category]);
    return { rows, text: folded(present([...new Set(words)]).join(" ")) };
  });
}

function whyCorrected(row) {
  if (row.reason)
    return present([
      `Left out of ${leftOutOf(row).toLowerCase()}`,
      reasonWords(row.reason),
      fault(row),
    ]).join(". ");
  if (row.corrected_lift == null) return "Not corrected, since this metric has no total.";
  return present([
    `With an error of ±${liftFormat(row.lift_type).size(row.standard_error)}, it keeps ${share(row.weight)} of its distance from what is typical.`,
    row.deciding_metric &&
      `It also allows for the result on ${row.deciding_metric}, which decided the test.`,
  ]).join(" ");
}

/** `sizes` are the rows that the file holds, and that there are. */
function showSearch([kept, whole], { rangeName }, enqueue) {
  if (kept === 0) return;
  const format = (row) => liftFormat(row.lift_type);
  const columns = [
    experimentColumn((row) => row.end_date && day(row.end_date)),
    textColumn("Metric", (row) => row.metric),
    textColumn("Outcome", outcome, { kind: "short" }),
    liftColumn("Measured", "lift", format),
    liftColumn("Corrected", "corrected_lift", format, "number.key-figure"),
    rangeColumn(rangeName, "corrected", format),
    textColumn("Why", whyCorrected, { kind: "text.why" }),
  ];
  const tally = Object.assign(note(), { role: "status" });
  const listing = el("div");
  let experiments;

  async function search(query) {
    experiments ??= await loadExperiments();
    const isBlank = folded(query).trim() === "";
    const matches = matcher(query);
    const found = isBlank ? [] : experiments.filter(({ text }) => matches(text));
    const rows = found.flatMap((experiment) => experiment.rows);
    tally.textContent = isBlank
      ? ""
      : present([
          found.length ? `${plural(found.length, "experiment")} found.` : "Nothing matches.",
          kept < whole && `This file holds ${count(kept)} of the ${count(whole)} rows.`,
        ]).join(" ");
    listing.replaceChildren(...present([rows.length > 0 && table("Found", rows, columns)]));
  }

  fill(
    "search",
    searchBox("Name, id or category", (query) => enqueue(() => search(query))),
    tally,
    listing,
  );
}
