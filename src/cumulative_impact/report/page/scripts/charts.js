// Draws the specifications from charts.py. Panels ask for charts; they are drawn once they are on
// show, where their width is known.

const SPECIFICATIONS = JSON.parse(document.getElementById("charts").textContent);
const AXIS_HEIGHT = 24;
const ERRORS_ONLY = 1;
// In pixels, as print.css lays out A4 and Letter.
const PRINT_WIDTH = { whole: 680, paired: 328 };
const charts = new Map();

/** `points` are what the inspector can show. */
function chart(name, description, datasets, options = {}) {
  const { ticks = [], points = [], height = SPECIFICATIONS[name].height } = options;
  const canvas = Object.assign(el("div"), { ariaHidden: true });
  const node = Object.assign(el("div.chart", canvas), {
    role: points.length > 0 ? "group" : "img",
    ariaLabel: description,
  });
  // Keeps its place while it is drawn, so that the page does not jump.
  node.style.minHeight = `${height + AXIS_HEIGHT}px`;
  const base = SPECIFICATIONS[name];
  const entry = {
    canvas,
    specification: {
      ...base,
      description,
      height,
      datasets: { ...base.datasets, ...datasets },
      params: [{ name: "ticks", value: ticks }],
    },
  };
  charts.set(node, entry);
  if (points.length > 0) makeInspectable(node, points, () => entry.view && scalesOf(entry.view));
  return node;
}

function scalesOf(view) {
  const [[x, y], padding] = [view.origin(), view.padding()];
  return {
    x: view.scale("x"),
    y: view.scale("y"),
    width: view.width(),
    origin: [x + padding.left, y + padding.top],
  };
}

/** Draws the charts that are new, newly unfolded or of a new width. */
async function drawCharts(format) {
  // `ast` interprets expressions, since the page's security policy forbids eval.
  const options = {
    actions: false,
    tooltip: false,
    renderer: "svg",
    ast: true,
    expressionFunctions: { formatTick: format.tick },
    logLevel: ERRORS_ONLY,
  };
  for (const [node, entry] of charts) {
    if (!node.isConnected) {
      entry.view?.finalize();
      charts.delete(node);
    } else if (!node.closest("details:not([open])") && node.clientWidth !== entry.width) {
      // Lets the browser paint, so that the top of the page does not wait for the rest.
      await new Promise((resolve) => setTimeout(resolve));
      entry.view?.finalize();
      entry.width = node.clientWidth;
      const specification = { ...entry.specification, width: entry.width };
      entry.view = (await vegaEmbed(entry.canvas, specification, options)).view;
    }
  }
}

/** Printing does not wait for a new drawing, but does for a change of width. */
function printCharts(printing) {
  for (const [node, { view, width }] of charts) {
    const isPaired = node.closest(".pair")?.querySelectorAll(".card:not([hidden])").length > 1;
    view?.width(printing ? PRINT_WIDTH[isPaired ? "paired" : "whole"] : width).runAsync();
  }
}

/** Rows of { label, figure, detail, value, lower, upper, naive, chosen, tip }, one under the other. */
function intervalChart(rows) {
  const description = rows
    .map((row) => present([`${row.label}: ${row.figure}`, row.detail]).join(", "))
    .join("; ");
  const { height } = SPECIFICATIONS.intervals;
  const points = rows.map((row, place) => ({
    tip: { [row.label]: row.figure, ...row.tip },
    box: ({ width }) => [0, place * height + 4, width, (place + 1) * height - 8],
  }));
  return chart(
    "intervals",
    description,
    { rows: rows.map(({ detail = "", tip, ...row }, place) => ({ ...row, detail, place })) },
    { height: rows.length * height, points },
  );
}
