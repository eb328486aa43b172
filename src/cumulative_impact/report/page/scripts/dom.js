// Builds elements. Text only ever enters the page as text nodes, so a name cannot become markup.

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** `tag` may carry classes and an id, as in "p.note" or "span#impact". */
function el(tag, ...children) {
  const [name, ...marks] = tag.split(/(?=[.#])/);
  const node = document.createElement(name);
  for (const mark of marks) {
    if (mark[0] === "#") node.id = mark.slice(1);
    else node.classList.add(mark.slice(1));
  }
  node.append(...present(children));
  return node;
}

const note = (...text) => el("p.note", ...text);
const badge = (text, tone = "plain") => el(`span.badge.${tone}`, text);
const button = (tag, text, onclick) => Object.assign(el(tag, text), { type: "button", onclick });
const key = (shape, text) => el(`span.key.${shape}`, text);
const legend = (...keys) =>
  el(
    "ul.legend",
    present(keys).map((entry) => el("li", entry)),
  );
const figures = (...pairs) =>
  el(
    "dl.counts",
    pairs.filter(Boolean).map(([name, value]) => el("div", el("dt", name), el("dd", value))),
  );

/** Says that the file had no room for something, and which mart holds it. */
const trimmed = (what, mart) =>
  el("p.flag.trimmed", `To keep this file small, ${what}. The ${mart} table has everything.`);

function link(text, url) {
  if (!/^https?:\/\//i.test(url ?? "")) return text;
  return Object.assign(el("a", text), { href: url, target: "_blank", rel: "noopener noreferrer" });
}

/** Fills a panel, or hides it if there is nothing to show. */
function fill(id, ...content) {
  const panel = document.getElementById(id);
  const children = present(content);
  panel.querySelector(".body").replaceChildren(...children);
  panel.hidden = children.length === 0;
}

const PAGE_ROWS = matchMedia("(max-width: 720px)").matches ? 5 : 10;

/**
 * A table that pages, sorts and searches when it is long.
 * A column is { title, cell(row), kind, sort(row) }, where `kind` is a CSS class.
 */
function table(rows, columns, { searchText, isChosen } = {}) {
  const body = el("tbody");
  const pager = el("div.pager");
  let ordered = rows;
  let query = "";

  function showPage(start) {
    const found = query
      ? ordered.filter((row) => searchText(row).toLowerCase().includes(query))
      : ordered;
    const end = Math.min(start + PAGE_ROWS, found.length);
    body.replaceChildren(...found.slice(start, end).map(tableRow));
    const turn = (text, to, disabled) =>
      Object.assign(
        button("button", text, () => showPage(to)),
        { disabled },
      );
    pager.replaceChildren(
      el(
        "span",
        found.length
          ? `${count(start + 1)}–${count(end)} of ${count(found.length)}`
          : "Nothing matches.",
      ),
      turn("Previous", start - PAGE_ROWS, start === 0),
      turn("Next", end, end === found.length),
    );
  }

  function tableRow(row) {
    const cells = columns.map(({ title, cell, kind = "text" }) => {
      const node = el(`td.${kind}`, cell(row));
      node.dataset.label = title;
      return node;
    });
    return el(isChosen?.(row) ? "tr.chosen" : "tr", cells);
  }

  function sortBy(value, header) {
    const sign = header.ariaSort === "descending" ? 1 : -1;
    for (const other of headers) other.ariaSort = null;
    header.ariaSort = sign > 0 ? "ascending" : "descending";
    ordered = rows.toSorted(
      (a, b) => (value(a) == null) - (value(b) == null) || sign * compare(value(a), value(b)),
    );
    showPage(0);
  }

  const headers = columns.map(({ title, sort, kind = "text" }) => {
    const header = el(
      `th.${kind}`,
      sort ? button("button", title, () => sortBy(sort, header)) : title,
    );
    return header;
  });
  const search = Object.assign(el("input"), {
    type: "search",
    placeholder: "Search",
    ariaLabel: "Search",
  });
  search.oninput = () => {
    query = search.value.trim().toLowerCase();
    showPage(0);
  };

  showPage(0);
  const isLong = rows.length > PAGE_ROWS;
  return el(
    "div.body.listing",
    isLong && searchText && el("div.toolbar", search),
    el("table", el("thead", el("tr", headers)), body),
    isLong && pager,
  );
}

const compare = (a, b) => (a > b) - (a < b);

/** A column of one numeric field. */
const numberColumn = (title, field, write, kind = "number") => ({
  title,
  kind,
  cell: (row) => write(row[field]),
  sort: (row) => row[field],
});
