// Reads a CSV in the browser, because the page draws the rows itself. Only the chosen columns are sent.

import { seeded } from "./datasets.js";

const MAX_BYTES = 20 * 2 ** 20;
const MAX_POINTS = 2000;
const MAX_CLASSES = 12;
const MISSING = /^(|\?|na|n\/a|nan|null)$/i;
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

function decoded(bytes) {
  const marked = { 0xfffe: "utf-16le", 0xfeff: "utf-16be" }[bytes[0] * 256 + bytes[1]];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** RFC 4180, with any line ends. Blank lines are skipped. */
function split(text, separator) {
  const cell = new RegExp(` *(?:"([^"]*(?:""[^"]*)*)" *|([^${separator}\\r\\n]*))(${separator}|\\r\\n?|\\n|$)`, "g");
  const rows = [[]];
  for (const [, quoted, plain, end] of text.matchAll(cell)) {
    rows.at(-1).push(quoted?.replaceAll('""', '"') ?? plain.trim());
    if (end !== separator) rows.push([]);
  }
  return rows.filter((row) => row.some(Boolean));
}

/** The one that gives the first lines the most columns. A comma may be a decimal mark, so it loses ties. */
function separatorOf(text) {
  const width = (separator) =>
    Math.min(...split(text.slice(0, 2 ** 16), separator).slice(0, 3).map((row) => row.length));
  return ["\t", ";", ","].reduce((best, next) => (width(next) > width(best) ? next : best));
}

/** {names, rows, numeric: the positions of the columns of numbers, number: reads a cell} */
export async function readTable(file) {
  if (file.size > MAX_BYTES) throw new Error("The playground reads files up to 20 MB. Send larger ones to /train.");
  const text = decoded(new Uint8Array(await file.arrayBuffer()));
  if (text.includes("\0")) throw new Error(`${file.name} is not a text file. Save it as CSV, or send it to /train.`);
  const separator = separatorOf(text);
  const number = (cell = "") => {
    const plain = separator === "," ? cell : cell.replace(",", ".");
    return NUMBER.test(plain) && Number.isFinite(+plain) ? +plain : null;
  };
  const [first = [], ...rest] = split(text, separator);
  const numeric = [...first.keys()].filter((at) => {
    const cells = rest.map((row) => row[at] ?? "").filter((cell) => !MISSING.test(cell));
    return cells.length > 0 && cells.every((cell) => number(cell) !== null);
  });
  if (numeric.length < 2 || first.length < 3) {
    const found = `${first.length} columns, ${numeric.length} of them numeric`;
    throw new Error(`The playground needs two columns of numbers and a target, and ${file.name} has ${found}.`);
  }
  const headed = numeric.some((at) => number(first[at]) === null && !MISSING.test(first[at]));
  const names = first.map((cell, at) => (headed && cell) || `column ${at + 1}`);
  return { names, rows: headed ? rest : [first, ...rest], numeric, number };
}

function sampled(points) {
  if (points.length <= MAX_POINTS) return points;
  const uniform = seeded();
  let wanted = MAX_POINTS;
  return points.filter((_, at) => uniform() * (points.length - at) < wanted && wanted--);
}

function padded(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const room = (high - low || Math.abs(high) || 1) * 0.1;
  return [low - room, high + room];
}

/** The data set of three columns, with `notes` on the rows that it leaves out. */
export function fromTable({ names, rows, numeric, number }, target, across, up) {
  if (new Set([target, across, up]).size < 3) throw new Error("Choose three different columns.");
  const counted = numeric.includes(target);
  const label = (cell = "") => (counted ? number(cell) : cell || null);
  const complete = rows
    .map((row) => ({ at: [number(row[across]), number(row[up])], label: label(row[target]) }))
    .filter((point) => ![...point.at, point.label].includes(null));
  if (!complete.length) throw new Error("No row has a value in all three columns. Choose others.");
  const points = sampled(complete);
  const labels = [...new Set(points.map((point) => point.label))].sort(counted ? (a, b) => a - b : undefined);
  if (labels.length < 2) throw new Error(`${names[target]} has only one value. Choose another target.`);
  const many = labels.length > MAX_CLASSES;
  if (many && !counted) {
    throw new Error(`${names[target]} has over ${MAX_CLASSES} labels, too many to draw. Choose another target.`);
  }
  const notes = [];
  if (complete.length < rows.length) notes.push(`Rows left out for a missing value: ${rows.length - complete.length}.`);
  if (points.length < complete.length) notes.push(`This is a sample of ${points.length} of ${complete.length} rows.`);
  const frame = [0, 1].map((axis) => padded(points.map((point) => point.at[axis])));
  return { points, labels: many ? null : labels, axes: [names[across], names[up]], frame, scale: "auto", notes };
}
