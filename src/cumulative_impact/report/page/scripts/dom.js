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

/** Fills a panel, or hides it if there is nothing to show. Focus that was inside stays on it. */
function fill(id, ...content) {
  const panel = document.getElementById(id);
  const children = present(content);
  const hadFocus = panel.contains(document.activeElement);
  panel.querySelector(".body").replaceChildren(...children);
  panel.hidden = children.length === 0;
  if (hadFocus) panel.focus({ preventScroll: true });
}

const tile = (title, figure, ...lines) =>
  el(
    "div",
    el("dt", title),
    el(
      "dd",
      el("b", figure),
      present(lines).map((line) => el("div", line)),
    ),
  );

/** Each choice is { name, content() }. */
function tabs(choices) {
  const content = el("div");
  const buttons = choices.map(({ name }, index) => button("button", name, () => open(index)));
  function open(index) {
    buttons.forEach((node, other) => (node.ariaPressed = other === index));
    content.replaceChildren(choices[index].content());
  }
  open(0);
  return el("div.body", el("div.tabs", buttons), content);
}
