// The reader's choice: { metric, frame, grouping, group, scope }. It is shown as it was made, even
// where no total exists for it, so that one total is never mistaken for another.

const form = document.getElementById("pickers");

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

/** Fills in what an address leaves unsaid. `totals` are the metric's. */
function complete(wish, metric, totals, groups) {
  const group = wish.group || "(all)";
  const lead = totals.find((t) => t.is_lead_scope && t.is_headline && t.time_frame === "all_time");
  return {
    metric: wish.metric || metricId(metric),
    frame: wish.frame || "all_time",
    grouping: wish.grouping || (groups.find((g) => g.group_name === group) ?? groups[0]).grouped_by,
    group,
    scope: wish.scope || (lead?.scope ?? "global"),
  };
}

/** The summary's columns that a choice names. */
const sliceOf = ({ frame, grouping, group, scope }) => ({
  time_frame: frame,
  grouped_by: grouping,
  group_name: group,
  scope,
});

const groupValue = (grouping, group) => JSON.stringify([grouping, group]);

/** What a change of this picker asks for. */
function picked({ name, value }) {
  if (name !== "group") return { [name]: value };
  const [grouping, group] = JSON.parse(value);
  return { grouping, group };
}

/** Options are { value, text, heading }. A choice that is not among them is added, and returned. */
function offer(name, options, chosen, chosenText = chosen) {
  const isMissing = !options.some((option) => option.value === chosen);
  const all = isMissing ? [...options, { value: chosen, text: `${chosenText} (missing)` }] : options;
  const select = form.elements[name];
  const nodes = [...Map.groupBy(all, (option) => option.heading)].map(([label, members]) => {
    const items = members.map(({ text, value }) => new Option(text, value));
    return label ? Object.assign(el("optgroup", items), { label }) : items;
  });
  select.replaceChildren(...nodes.flat());
  select.value = chosen;
  return isMissing && `${name === "frame" ? "time frame" : name} “${chosenText}”`;
}

function groupOptions(groups, choice, hasOneLedger) {
  // Under one ledger, every way of adding up all groups gives the same total.
  const isCopy = (g) => hasOneLedger && g.group_name === "(all)";
  const whole =
    groups.find((g) => isCopy(g) && g.grouped_by === choice.grouping && choice.group === "(all)") ??
    groups[0];
  const wholeName = ({ grouped_by }) =>
    grouped_by === "overall" ? "All groups, pooled" : `All groups, by ${spaced(grouped_by)}`;
  return groups
    .filter((g) => g === whole || !isCopy(g))
    .map((g) => {
      const isWhole = g.group_name === "(all)";
      return {
        value: groupValue(g.grouped_by, g.group_name),
        text: isWhole && !hasOneLedger ? wholeName(g) : groupName(g.group_name),
        heading: !isWhole && `By ${spaced(g.grouped_by)}`,
      };
    });
}

/** Sets the pickers. Returns, in words, whatever the choice names that the report does not have. */
function showPickers(choice, { metrics, shared, hasOneLedger }) {
  const metricOptions = metrics
    .toSorted((a, b) => ALPHABET.compare(a.name, b.name))
    .map((metric) => ({ value: metricId(metric), text: metric.name }));
  const frames = shared("frames")
    .all()
    .map(({ time_frame }) => ({ value: time_frame, text: frameName(time_frame) }));
  const scopes = ["global", "local"].map((value) => ({ value, text: capital(SCOPES[value]) }));
  const groups = groupOptions(shared("groups").all(), choice, hasOneLedger);
  const { grouping, group } = choice;
  return present([
    offer("metric", metricOptions, choice.metric, choice.metric.replace(/^\w+:/, "")),
    offer("frame", frames, choice.frame, frameName(choice.frame)),
    offer("group", groups, groupValue(grouping, group), `${spaced(grouping)}: ${groupName(group)}`),
    offer("scope", scopes, choice.scope),
  ]);
}
