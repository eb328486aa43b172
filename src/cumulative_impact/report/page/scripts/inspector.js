// Shows the details of one point of a chart, for a mouse, a finger or the arrow keys.

const WITHIN_REACH = 10;

/**
 * A point is { tip, box(scales) }. The box is what was drawn for it: [x1, y1, x2, y2] in pixels.
 * `scales()` gives { x, y, width, origin } of the chart as it is drawn now.
 */
function makeInspectable(node, points, scales) {
  const mark = Object.assign(el("div.mark"), { hidden: true });
  const tip = el("dl.tip");
  node.append(mark, Object.assign(el("div", tip), { ariaLive: "polite" }));
  node.tabIndex = 0;
  node.ariaDescription = "The arrow keys go through its details.";
  let shown = null;
  let lastNearest = null;

  function boxes() {
    const drawn = scales();
    const [dx, dy] = drawn.origin;
    return points.map((point) => {
      const [x1, y1, x2, y2] = point.box(drawn);
      const [left, right] = [Math.min(x1, x2) + dx, Math.max(x1, x2) + dx];
      return { left, right, top: Math.min(y1, y2) + dy, bottom: Math.max(y1, y2) + dy };
    });
  }

  function show(index) {
    if (index === shown) return;
    shown = index;
    mark.hidden = index == null;
    const entries = Object.entries(points[index]?.tip ?? {});
    tip.replaceChildren(...entries.flatMap(([name, text]) => [el("dt", name), el("dd", text)]));
    if (index == null) return;
    const { left, right, top, bottom } = boxes()[index];
    place(mark, { left, top, width: right - left, height: bottom - top });
    const room = node.clientWidth - tip.offsetWidth;
    const beside = [right + 14, left - 14 - tip.offsetWidth].find((x) => x >= 0 && x <= room);
    place(tip, beside == null ? { left: room / 2, top: bottom + 12 } : { left: beside, top });
  }

  /** The points near the pointer, nearest first. Of two that it is on, the one it is centred on. */
  function near(event) {
    const frame = node.getBoundingClientRect();
    const [x, y] = [event.clientX - frame.left, event.clientY - frame.top];
    const ranked = boxes()
      .map(({ left, right, top, bottom }, index) => {
        const gap = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
        return { index, distance: gap + Math.abs(y - (top + bottom) / 2) / 20 };
      })
      .sort((a, b) => a.distance - b.distance);
    return ranked.filter((p) => p.distance <= ranked[0].distance + WITHIN_REACH).map((p) => p.index);
  }

  node.onpointermove = (event) => {
    if (event.pointerType === "touch" || !scales()) return;
    const [nearest] = near(event);
    if (nearest !== lastNearest) show((lastNearest = nearest));
  };
  // Points can lie on top of each other, so another tap in the same place goes to the next.
  node.onclick = (event) => {
    if (!scales()) return;
    const nearby = near(event);
    const isRepeat = nearby[0] === lastNearest;
    lastNearest = nearby[0];
    show(nearby[isRepeat ? (nearby.indexOf(shown) + 1) % nearby.length : 0]);
  };
  const dismiss = () => show((lastNearest = null));
  node.onpointerleave = (event) => event.pointerType !== "touch" && dismiss();
  node.onblur = dismiss;
  node.onkeydown = (event) => {
    if (event.key === "Escape") return dismiss();
    const last = points.length - 1;
    const [back, on] = [Math.max((shown ?? last + 1) - 1, 0), Math.min((shown ?? -1) + 1, last)];
    const moves = { ArrowLeft: back, ArrowUp: back, ArrowRight: on, ArrowDown: on };
    const to = { ...moves, Home: 0, End: last }[event.key];
    if (to == null || event.altKey || event.metaKey || !scales()) return;
    event.preventDefault();
    show(to);
  };
}

function place(node, lengths) {
  for (const [name, pixels] of Object.entries(lengths)) node.style[name] = `${pixels}px`;
}
