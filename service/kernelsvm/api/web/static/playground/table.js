// Points from three columns of a table, as /inspect gives it.

import { columnName, likelyTarget, usedColumns } from "../shared/files.js";

export const MAX_POINTS = 2000;
const MAX_CLASSES = 12;
// With this many values a column spreads the points out, and more are no better.
const ENOUGH_VALUES = 20;

/** {columns, rows, n_rows}, and what each picker offers and starts with, as places in `columns`. */
export function tableOf(inspected) {
  const columns = usedColumns(inspected).map((column) => ({ ...column, name: columnName(column) }));
  const ofTypes = (...types) => [...columns.keys()].filter((at) => types.includes(columns[at].type));
  const [targets, axes] = [ofTypes("number", "boolean", "category"), ofTypes("number")];
  if (axes.length < 2 || targets.length < 3) {
    const found = `${columns.length} usable columns, ${axes.length} of them numeric`;
    throw new Error(`The playground needs two columns of numbers and a target, and this file has ${found}.`);
  }
  const isFull = (at) => 2 * (columns[at].n_missing ?? 0) < inspected.n_rows;
  const merit = (at) => isFull(at) * Math.min(columns[at].n_distinct ?? 0, ENOUGH_VALUES);
  const drawable = targets.filter((at) => columns[at].type === "number" || columns[at].n_distinct <= MAX_CLASSES);
  const guess = drawable.find((at) => columns[at].position === likelyTarget(inspected)?.position);
  const target = guess !== undefined && (axes.length > 2 || !axes.includes(guess))
    ? guess
    : (drawable.findLast((at) => !axes.includes(at)) ?? targets.at(-1));
  const best = axes.filter((at) => at !== target).sort((a, b) => merit(b) - merit(a));
  const { rows, n_rows } = inspected;
  return { columns, rows, n_rows, offered: [targets, axes, axes], chosen: [target, best[0], best[1] ?? target] };
}

function padded(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const room = (high - low || Math.abs(high) || 1) * 0.1;
  return [low - room, high + room];
}

/** The data set of the chosen columns, with `notes` on the rows that it leaves out. */
export function fromTable({ columns, rows, n_rows, chosen: [target, across, up] }) {
  if (new Set([target, across, up]).size < 3) throw new Error("Choose three different columns.");
  const { name, type } = columns[target];
  const points = rows
    .map((row) => ({ at: [row[across], row[up]], label: row[target] }))
    .filter((point) => ![...point.at, point.label].includes(null));
  if (!points.length) throw new Error("No row has a value in all three columns. Choose others.");
  const labels = [...new Set(points.map((point) => point.label))].sort(type === "number" ? (a, b) => a - b : undefined);
  if (labels.length < 2) throw new Error(`${name} has only one value. Choose another target.`);
  const many = labels.length > MAX_CLASSES;
  if (many && type !== "number") {
    throw new Error(`${name} has over ${MAX_CLASSES} labels, too many to draw. Choose another target.`);
  }
  const notes = [];
  if (rows.length < n_rows) notes.push(`This is a sample of ${rows.length} of ${n_rows} rows.`);
  if (points.length < rows.length) notes.push(`Rows left out for a missing value: ${rows.length - points.length}.`);
  const frame = [0, 1].map((axis) => padded(points.map((point) => point.at[axis])));
  const axes = [columns[across].name, columns[up].name];
  return { points, labels: many ? null : labels, axes, frame, scale: "auto", notes };
}
