// Why a total differs from the one that was published before it.

const CAUSES = {
  change_from_launches: ["New launches", "counted for the first time"],
  change_from_rollbacks: ["Rollbacks", "of earlier launches"],
  change_from_revisions: ["Revised results", "whose input changed or vanished"],
  change_from_refit: ["Refit", "the same launches, corrected afresh"],
};

function showHistory({ total, metric, part, hasOneLedger }) {
  const isRecorded = total.is_headline || (hasOneLedger && total.group_name === "(all)");
  const [latest, before] = part("history").where({
    time_frame: total.time_frame,
    scope: total.scope,
  });
  if (!isRecorded || total.status !== "ok" || !latest) return fill("history");

  const { lift, isRelative } = metric.format;
  const recording = (row) => [
    el("strong", lift(row.cumulative_impact)),
    ` with results up to ${day(row.as_of_date)} (${countedNote(row)})`,
  ];
  // A build of an earlier date records nothing, so the causes would explain some other figure.
  const gap = Math.abs(latest.cumulative_impact - total.cumulative_impact);
  if (gap > 1e-4 * Math.abs(total.cumulative_impact))
    return fill(
      "history",
      el("p", "This total is not on record. The last one published was ", recording(latest), "."),
    );
  if (before?.cumulative_impact == null) return fill("history");

  fill(
    "history",
    el("p", "It was ", recording(before), ", and became ", recording(latest), "."),
    el(
      "dl.tiles",
      Object.entries(CAUSES).map(([field, [title, meaning]]) =>
        tile(title, lift(latest[field]), meaning),
      ),
    ),
    note(
      isRelative
        ? `These compound to ${lift(latest.change)} on top of the earlier figure`
        : `These add ${lift(latest.change)} to the earlier figure`,
      `, which was built on ${day(before.recorded_on)}.`,
    ),
  );
}
