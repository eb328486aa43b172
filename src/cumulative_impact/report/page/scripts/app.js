// Loads the data, and redraws the page whenever the address changes.

const PANELS = {
  timeline: showTimeline,
  history: showHistory,
  money: showMoney,
  costs: showCosts,
  groups: showGroups,
  periods: showPeriods,
  results: showResults,
  exclusions: showExclusions,
  holdouts: showHoldouts,
  health: showHealth,
  methods: showMethods,
  shrinkage: showShrinkage,
  planning: showPlanning,
  distribution: showDistribution,
};

const shared = await loadPart(0);
const sizes = shared("sizes").row(0);
const programme = {
  shared,
  metrics: nameMetrics(shared("metrics").all()),
  asOf: sizes.as_of_date,
  // Unknown without the diagnostics, which name the model.
  hasOneLedger: sizes.model && sizes.model === "auto",
  hasRoomForFits: sizes.fits[0] === sizes.fits[1],
  rangeName: `${amount(100 * (sizes.credible_level ?? 0.95), 5, { fewest: 1 })}% range`,
  goTo,
};

let current = {};
let choice = {};
let queue = Promise.resolve();

async function render() {
  const wish = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const { metrics } = programme;
  const metric = metrics.find((candidate) => metricId(candidate) === wish.metric) ?? metrics[0];
  if (metric !== current.metric) current = { metric, part: await loadPart(metric.metric_part) };
  const { part } = current;
  choice = complete(wish, metric, part("totals").all(), shared("groups").all());
  const missing = showPickers(choice, programme);
  const view = viewOf(metric, part, missing);
  showHeadline(view);
  showOverview(view);
  for (const [id, show] of Object.entries(PANELS)) view.total ? show(view) : fill(id);
  await drawCharts(metric.format);
}

/** All that the panels read. `total` is undefined if there is none for the choice. */
function viewOf(metric, part, missing) {
  const [total] = missing.length > 0 ? [] : part("totals").where(sliceOf(choice));
  const totals = part("totals").where({ scope: choice.scope });
  const inFrame = totals.filter((t) => t.time_frame === choice.frame);
  // A roll-up has no fit of its own.
  const fitted = total?.is_rollup ? inFrame.find((t) => t.grouped_by === "overall") : total;
  return {
    ...programme,
    choice,
    missing,
    metric,
    part,
    total,
    totals,
    inFrame,
    fitted,
    fit: part("fits").of(fitted)[0],
    results: part("results").of(total),
    checks: healthChecks(total, part, shared),
    context: {
      Metric: metric.name,
      "Time frame": frameName(choice.frame),
      Group: groupName(choice.group),
      "Impact on": SCOPES[choice.scope],
    },
  };
}

/** Drawing is asynchronous, so jobs take turns. A failure must not leave old figures on show. */
function enqueue(job) {
  document.body.ariaBusy = true;
  const turn = queue.then(job).then(
    () => {},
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

/** The address holds the whole choice, so that it can be bookmarked, and Back undoes a change. */
function choose(changes) {
  enqueue(() => {
    const address = `#${new URLSearchParams({ ...choice, ...changes })}`;
    if (address !== location.hash) history.pushState(null, "", address);
    return render();
  });
}

/** For a choice made further down the page: the answer is at the top. */
function goTo(changes) {
  choose(changes);
  document.getElementById("headline").focus({ preventScroll: true });
  scrollTo(0, 0);
}

function setPrinting(printing) {
  printTables(printing);
  printCharts(printing);
}

function start() {
  document.getElementById("loading").hidden = true;
  document.querySelector("main").hidden = false;
  onbeforeprint = () => setPrinting(true);
  onafterprint = () => setPrinting(false);
  showPortfolios(shared);
  showUnplaced(shared);
  showOmitted(sizes);
  showSearch(sizes.findings, programme, enqueue);
  if (programme.metrics.length === 0) return showNoResults(shared);

  document.getElementById("as-of").textContent = `Results up to ${day(sizes.as_of_date)}`;
  form.hidden = false;
  form.onchange = ({ target }) => choose(picked(target));
  onpopstate = () => enqueue(render);
  const redraw = () => enqueue(() => drawCharts(current.metric.format));
  onresize = redraw;
  for (const fold of document.querySelectorAll(".fold")) fold.ontoggle = redraw;
  return render();
}

enqueue(start);
