const shared = await loadPart(0);
for (const row of shared("overview").all().filter((r) => r.time_frame === "all_time")) {
  const line = document.body.appendChild(document.createElement("p"));
  const { metric } = shared("metrics").row(row.metric_part - 1);
  line.textContent = `${metric} (${row.scope}): ${row.cumulative_impact ?? row.status}`;
}
