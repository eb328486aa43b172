// Numbers and dates as text. A missing value is a dash, never a zero.

const MISSING = "–";
const formatters = new Map();

function formatNumber(value, options) {
  if (value == null) return MISSING;
  const key = JSON.stringify(options);
  if (!formatters.has(key)) formatters.set(key, new Intl.NumberFormat("en-US", options));
  return formatters.get(key).format(value).replaceAll("-", "−").replace("E", "e");
}

/** Any size of number, to so many significant digits: 1.2e−9, 0.034, 5,600, 7.8B. */
function amount(value, digits, { fewest = digits, ...options } = {}) {
  const size = Math.abs(value);
  const isExtreme = size >= 1e15 || (size > 0 && size < 1e-4);
  const notation = isExtreme ? "scientific" : size >= 1e6 ? "compact" : "standard";
  const isWhole = notation === "standard" && size >= 10 ** digits;
  const significant = {
    minimumSignificantDigits: value === 0 ? 1 : fewest,
    maximumSignificantDigits: digits,
  };
  const rounding = isWhole ? { maximumFractionDigits: 0 } : significant;
  return formatNumber(value, { notation, ...rounding, ...options });
}

function percent(value, options) {
  if (value == null) return MISSING;
  const size = Math.abs(value);
  if (size < 0.00995 || size >= 1) return `${amount(100 * value, size < 1 ? 2 : 3, options)}%`;
  return formatNumber(value, { style: "percent", minimumFractionDigits: 1, ...options });
}

/** How a metric's lifts are written. */
function liftFormat(liftType) {
  const signed = { signDisplay: "exceptZero" };
  const round = { ...signed, fewest: 1 };
  const isRelative = liftType === "relative";
  const write = (value, options) =>
    isRelative ? percent(value, options) : amount(value, 3, options);
  const lift = (value) => write(value, signed);
  return {
    isRelative,
    lift,
    size: (value) => write(value, { signDisplay: "never" }),
    range: (lower, upper) => (lower == null ? MISSING : `${lift(lower)} to ${lift(upper)}`),
    tick: (value) => (isRelative ? `${amount(100 * value, 6, round)}%` : amount(value, 6, round)),
  };
}

const count = (value) => formatNumber(value, {});
const share = (value) => formatNumber(value, { style: "percent" });
const plural = (number, one, many = `${one}s`) => `${count(number)} ${number === 1 ? one : many}`;

/** A probability, which rounding must not turn into a certainty. */
function chance(value) {
  if (value == null) return MISSING;
  return value > 0.99 ? "over 99%" : value < 0.01 ? "under 1%" : share(value);
}

const chanceRange = (lower, upper) => [...new Set([lower, upper].map(chance))].join(" to ");

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

function day(isoDate) {
  if (isoDate == null) return MISSING;
  const [year, month, date] = isoDate.split("-").map(Number);
  return `${date} ${MONTHS[month - 1]} ${year}`;
}

const compare = (a, b) => (a > b) - (a < b);
const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const spaced = (code) => code.replaceAll("_", " ");
