// Draws the specifications from charts.py. Panels ask for charts; they are drawn once in the page,
// where their width is known.

const SPECIFICATIONS = JSON.parse(document.getElementById("charts").textContent);
const requested = new WeakMap();
const AXIS_HEIGHT = 24;
const ERRORS_ONLY = 1;
let drawn = [];

function chart(
  name,
  description,
  datasets,
  { ticks = [], height = SPECIFICATIONS[name].height } = {},
) {
  const node = Object.assign(el("div.chart"), { role: "img", ariaLabel: description });
  // Keeps its place while it is drawn, so that the page does not jump.
  node.style.minHeight = `${height + AXIS_HEIGHT}px`;
  requested.set(node, { name, datasets, ticks, height });
  return node;
}

async function drawCharts(format) {
  for (const embedded of drawn) embedded.finalize();
  drawn = [];
  // `ast` interprets expressions, since the page's security policy forbids eval.
  const options = {
    actions: false,
    renderer: "svg",
    ast: true,
    expressionFunctions: { formatTick: format.tick },
    logLevel: ERRORS_ONLY,
  };
  for (const node of document.querySelectorAll(".chart")) {
    // Lets the browser paint, so that the top of the page does not wait for the rest.
    await new Promise((resolve) => setTimeout(resolve));
    const { name, datasets, ticks, height } = requested.get(node);
    const base = SPECIFICATIONS[name];
    const specification = {
      ...base,
      width: node.clientWidth,
      height,
      datasets: { ...base.datasets, ...datasets },
      params: [{ name: "ticks", value: ticks }],
    };
    drawn.push(await vegaEmbed(node, specification, options));
  }
}

/** Rows of { label, figure, value, lower, upper, naive, chosen, tip }, one under the other. */
function intervalChart(rows) {
  const description = rows.map((row) => `${row.label}: ${row.figure}`).join("; ");
  const height = rows.length * SPECIFICATIONS.intervals.height;
  return chart(
    "intervals",
    description,
    { rows: rows.map((row, place) => ({ ...row, place })) },
    { height },
  );
}
