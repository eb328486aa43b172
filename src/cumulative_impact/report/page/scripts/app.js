// Loads the data, and redraws the page whenever a picker moves.

const PANELS = [
  showHeadline,
  showTimeline,
  showDistribution,
  showOverview,
  showGroups,
  showPeriods,
  showShrinkage,
  showMethods,
  showResults,
  showExclusions,
  showHoldouts,
  showHealth,
  showPlanning,
];

const shared = await loadPart(0);
const sizes = shared("sizes").row(0);
const metrics = nameMetrics(shared("metrics").all());

// The address keeps the reader's choices, so that a view can be bookmarked.
const wishInAddress = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
let wish = wishInAddress();
let current = {};
let queue = Promise.resolve();

async function render() {
  const metric = metrics.find((candidate) => metricId(candidate) === wish.metric) ?? metrics[0];
  if (metric !== current.metric) current = { metric, part: await loadPart(metric.metric_part) };
  const { part } = current;
  form.elements.metric.value = metricId(metric);
  const picked = pick(part("totals").all(), wish);
  const view = {
    ...picked,
    metric,
    metrics,
    part,
    shared,
    choose,
    asOf: sizes.as_of_date,
    hasOneLedger: sizes.model === "auto",
    rangeName: `${amount(100 * sizes.credible_level, 5, { fewest: 1 })}% range`,
    fit: part("fits").of(picked.fitted)[0],
    results: part("results").of(picked.total),
    checks: healthChecks(picked.total, part, shared),
  };
  for (const show of PANELS) show(view);
  await drawCharts(metric.format);
}

/** Drawing is asynchronous, so jobs take turns. A failure must not leave old figures on show. */
function enqueue(job) {
  document.body.ariaBusy = true;
  const turn = queue.then(job).then(
    () => (document.getElementById("loading").hidden = true),
    (error) => {
      document.querySelector("main").hidden = true;
      Object.assign(document.getElementById("loading"), {
        hidden: false,
        textContent: `The report could not be drawn: ${error}`,
      });
      reportError(error);
    },
  );
  queue = turn;
  turn.then(() => (document.body.ariaBusy = queue !== turn));
}

function choose(changes) {
  wish = { ...wish, ...changes };
  enqueue(render);
  history.replaceState(null, "", `#${new URLSearchParams(wish)}`);
}

function start() {
  document.getElementById("loading").hidden = true;
  document.querySelector("main").hidden = false;
  if (metrics.length === 0) showNoResults(shared);
  showPortfolios(shared);
  showUnplaced(shared);
  showOmitted(sizes);
  if (metrics.length === 0) return;

  document.getElementById("as-of").textContent = `Results up to ${day(sizes.as_of_date)}`;
  const alphabetical = metrics.toSorted((a, b) =>
    a.name.localeCompare(b.name, "en", { numeric: true }),
  );
  offer(
    "metric",
    alphabetical.map((metric) => [metricId(metric), metric.name]),
  );
  form.hidden = false;
  form.onchange = ({ target }) =>
    choose({ [target.name]: target.value, ...(target.name === "grouping" && { group: "" }) });
  onhashchange = () => {
    wish = wishInAddress();
    enqueue(render);
  };

  // A phone fires `resize` on scrolling too, when only the height changes.
  let width = innerWidth;
  onresize = () =>
    enqueue(() => {
      if (width === innerWidth) return;
      width = innerWidth;
      return drawCharts(current.metric.format);
    });
  return render();
}

enqueue(start);
