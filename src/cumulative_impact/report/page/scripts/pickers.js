// Turns what the reader asked for into the nearest total that exists, and offers the alternatives.

const form = document.getElementById("pickers");
const FRAME_TYPES = ["all_time", "trailing", "year", "half", "quarter", "custom"];

const metricId = (metric) => `${metric.lift_type}:${metric.metric}`;

function nameMetrics(metrics) {
  const namesakes = Map.groupBy(metrics, (metric) => metric.metric);
  return metrics.map((metric) => ({
    ...metric,
    name:
      namesakes.get(metric.metric).length > 1
        ? `${metric.metric} (${metric.lift_type})`
        : metric.metric,
    format: liftFormat(metric.lift_type),
  }));
}

function frameOrder(a, b) {
  const byType = FRAME_TYPES.indexOf(a.time_frame_type) - FRAME_TYPES.indexOf(b.time_frame_type);
  return (
    byType ||
    compare(b.time_frame_end, a.time_frame_end) ||
    compare(a.time_frame_start, b.time_frame_start)
  );
}

/** The totals whose `field` is the wanted value, or else the same as the fallback's. */
function narrow(totals, field, wanted, fallback) {
  const value = totals.some((total) => total[field] === wanted) ? wanted : fallback[field];
  return totals.filter((total) => total[field] === value);
}

function offer(name, options, chosen) {
  const select = form.elements[name];
  select.replaceChildren(...[...new Map(options)].map(([value, text]) => new Option(text, value)));
  select.value = chosen;
  select.disabled = select.options.length < 2;
}

/** Returns the chosen total, with the totals around it that the comparisons need. */
function pick(allTotals, wish) {
  const lead = allTotals.find(
    (t) => t.is_lead_scope && t.time_frame_type === "all_time" && t.group_name === "(all)",
  );
  const scope = Object.hasOwn(SCOPES, wish.scope) ? wish.scope : (lead?.scope ?? "local");
  const totals = allTotals.filter((total) => total.scope === scope).sort(frameOrder);
  const inFrame = narrow(totals, "time_frame", wish.frame, totals[0]);
  const headline = inFrame.find((total) => total.is_headline) ?? inFrame[0];
  const inGrouping = narrow(inFrame, "grouped_by", wish.grouping, headline);
  const whole = inGrouping.find((total) => total.group_name === "(all)") ?? inGrouping[0];
  const [total] = narrow(inGrouping, "group_name", wish.group, whole);

  const groupingName = (name) => (name === "overall" ? "None (pooled)" : `By ${spaced(name)}`);
  offer(
    "frame",
    totals.map((t) => [t.time_frame, frameName(t.time_frame)]),
    total.time_frame,
  );
  offer(
    "grouping",
    inFrame.map((t) => [t.grouped_by, groupingName(t.grouped_by)]),
    total.grouped_by,
  );
  offer(
    "group",
    [whole, ...inGrouping].map((t) => [t.group_name, groupName(t.group_name)]),
    total.group_name,
  );
  form.elements.scope.value = scope;

  // A roll-up has no fit of its own.
  const fitted = total.is_rollup ? inFrame.find((t) => t.grouped_by === "overall") : total;
  return { total, totals, inFrame, fitted };
}
