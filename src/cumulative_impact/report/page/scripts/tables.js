// Tables that sort, page and export, and their columns.
//
// A column is { title, kind, cell(row), value(row), exported }. `kind` is a CSS class. `value` is
// text or a Figure, to sort and export by. `exported` may split it into several: { title: value }.

const PAGE_ROWS = matchMedia("(max-width: 720px)").matches ? 5 : 10;

const textColumn = (title, value, options) => ({ title, cell: value, value, ...options });

const numberColumn = (title, field, write, { isPercent, ...options } = {}) => ({
  title,
  kind: "number",
  cell: (row) => write(row[field]),
  value: (row) => figure(row[field], isPercent),
  ...options,
});

const dayColumn = (title, field) => numberColumn(title, field, day, { kind: "short" });
const shareColumn = (title, field) => numberColumn(title, field, share, { isPercent: true });

/** `formatOf(row)` gives the row's liftFormat, since a table may mix metrics. */
const liftColumn = (title, field, formatOf, kind = "number") => ({
  title,
  kind,
  cell: (row) => formatOf(row).lift(row[field]),
  value: (row) => figure(row[field], formatOf(row).isRelative),
});

/** Of the fields `stem_lower` and `stem_upper`. */
function rangeColumn(title, stem, formatOf) {
  const bound = (side) => (row) => figure(row[`${stem}_${side}`], formatOf(row).isRelative);
  return {
    title,
    kind: "number",
    cell: (row) => formatOf(row).range(row[`${stem}_lower`], row[`${stem}_upper`]),
    value: bound("lower"),
    exported: { [`${title}, from`]: bound("lower"), [`${title}, to`]: bound("upper") },
  };
}

/** A test for text that holds every word of the query, whatever their case, accents or order. */
function matcher(query) {
  const words = folded(query).split(" ");
  return (foldedText) => words.every((word) => foldedText.includes(word));
}

// Letters whose marks Unicode does not take apart.
const PLAIN_LETTERS = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i" };

const folded = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[ßæœøłđı]/g, (letter) => PLAIN_LETTERS[letter])
    .replace(/[\s\p{P}]+/gu, " ");

function searchBox(label, search) {
  const input = Object.assign(el("input"), { type: "search", placeholder: label, ariaLabel: label });
  input.oninput = () => search(input.value);
  return input;
}

const ALPHABET = new Intl.Collator("en", { numeric: true });

/** Blanks come last, in either direction. */
function inOrder(a, b, sign) {
  if (a == null || b == null) return (a == null) - (b == null);
  return sign * (a instanceof Figure ? compare(a.value, b.value) : ALPHABET.compare(a, b));
}

// Paper cannot turn a page, so a table prints whole.
const redraws = new WeakMap();
let isPrinting = false;

function printTables(printing) {
  isPrinting = printing;
  for (const node of document.querySelectorAll("main > .card:not(#search) table"))
    redraws.get(node)();
}

function table(name, rows, columns, { searchText, isChosen, context } = {}) {
  const body = el("tbody");
  const position = Object.assign(el("span"), { role: "status" });
  const previous = button("button", "Previous", () => turn(-PAGE_ROWS));
  const next = button("button", "Next", () => turn(PAGE_ROWS));
  let ordered = rows;
  let isFound = () => true;
  let found = rows;
  let start = 0;

  function draw() {
    const end = Math.min(start + PAGE_ROWS, found.length);
    body.replaceChildren(...(isPrinting ? ordered : found.slice(start, end)).map(tableRow));
    position.textContent = found.length
      ? `${count(start + 1)}–${count(end)} of ${count(found.length)}`
      : "Nothing matches.";
    // A button that was truly disabled would drop the focus.
    previous.ariaDisabled = start === 0;
    next.ariaDisabled = end === found.length;
  }

  function turn(by) {
    if (start + by >= 0 && start + by < found.length) start += by;
    draw();
  }

  function restart() {
    found = ordered.filter(isFound);
    start = 0;
    draw();
  }

  function tableRow(row) {
    const cells = columns.map(({ title, cell, kind = "text" }) => {
      const node = el(`td.${kind}`, cell(row));
      node.dataset.label = title;
      return node;
    });
    return el(isChosen?.(row) ? "tr.chosen" : "tr", cells);
  }

  function sortBy({ value, kind = "text" }, header) {
    const rises = header.ariaSort ? header.ariaSort === "descending" : kind === "text";
    for (const other of headers) other.ariaSort = null;
    header.ariaSort = rises ? "ascending" : "descending";
    ordered = rows.toSorted((a, b) => inOrder(value(a), value(b), rises ? 1 : -1));
    restart();
  }

  function search(query) {
    const matches = matcher(query);
    isFound = (row) => matches(folded(searchText(row)));
    restart();
  }

  const headers = columns.map((column) => {
    const sort = button("button", column.title, () => sortBy(column, header));
    const header = el(`th.${column.kind ?? "text"}`, sort);
    return header;
  });
  const node = Object.assign(el("table", el("thead", el("tr", headers)), body), { ariaLabel: name });
  redraws.set(node, draw);
  draw();
  const isLong = rows.length > PAGE_ROWS;
  return el(
    "div.body",
    isLong && searchText && searchBox("Filter by name", search),
    node,
    el(
      "div.toolbar",
      isLong && el("div.pager", previous, next, position),
      exportButtons(name, () => found, columns, context),
    ),
  );
}
