// Draws the points, the model's regions and lines, and the similarity field.

import { css, palette } from "./colours.js";
import { zeroLine } from "./contours.js";
import { byId, svg } from "../shared/dom.js";

const EXTENT = 600;
const PICK_PIXELS = 16;
const SIMILAR = [112, 60, 220];
const OPPOSED = [20, 150, 130];

const toScreen = ({ frame: [[left, right], [bottom, top]] }, [across, up]) => [
  (EXTENT * (across - left)) / (right - left),
  (EXTENT * (top - up)) / (top - bottom),
];

/** The data's coordinates at fractions of the plot's width and height, without digits finer than a pixel. */
export function fromFractions({ frame }, across, down) {
  return [across, 1 - down].map((part, axis) => {
    const [low, high] = frame[axis];
    const step = 10 ** Math.floor(Math.log10((high - low) / 5000));
    return +(Math.round((low + part * (high - low)) / step) * step).toPrecision(15);
  });
}

export const toFractions = (data, at) => toScreen(data, at).map((place) => place / EXTENT);

/** The index of the point at this place, or -1. */
export function pointNear(data, at) {
  const [x, y] = toScreen(data, at);
  const distances = data.points.map((point) => toScreen(data, point.at)).map(([u, v]) => Math.hypot(u - x, v - y));
  return distances.indexOf(Math.min((PICK_PIXELS * EXTENT) / byId("drawing").clientWidth, ...distances));
}

/** The centres of size x size cells, row by row from the top. */
export function grid(data, size) {
  const diagonal = Array.from({ length: size }, (_, at) => fromFractions(data, (at + 0.5) / size, (at + 0.5) / size));
  return diagonal.flatMap(([, up]) => diagonal.map(([across]) => [across, up]));
}

/** One pixel a cell, each [red, green, blue, opacity]; the browser smooths them as it enlarges the canvas. */
function paint(id, pixels) {
  const canvas = byId(id);
  const size = (canvas.width = canvas.height = Math.sqrt(pixels.length));
  if (size) canvas.getContext("2d").putImageData(new ImageData(Uint8ClampedArray.from(pixels.flat()), size), 0, 0);
}

function ticks([low, high]) {
  const unit = 10 ** Math.floor(Math.log10((high - low) / 7));
  const step = unit * [1, 2, 5, 10].find((times) => (high - low) / (unit * times) <= 7);
  const all = Array.from({ length: 8 }, (_, at) => +((Math.ceil(low / step) + at) * step).toPrecision(12));
  return all.filter((value) => Math.min(value - low, high - value) > (high - low) * 0.06);
}

function drawAxes(data) {
  const across = ticks(data.frame[0]).flatMap((value) => {
    const [x] = toScreen(data, [value, 0]);
    return [svg("line", { x1: x, x2: x, y2: EXTENT }), svg("text", { x: x + 3, y: EXTENT - 6 }, value)];
  });
  const up = ticks(data.frame[1]).flatMap((value) => {
    const [, y] = toScreen(data, [0, value]);
    return [svg("line", { y1: y, y2: y, x2: EXTENT }), svg("text", { x: 6, y: y - 3 }, value)];
  });
  const names = [
    svg("text", { class: "name", x: EXTENT - 8, y: EXTENT - 20, "text-anchor": "end" }, data.axes[0]),
    svg("text", { class: "name", x: 8, y: 18 }, data.axes[1]),
  ];
  byId("axes").replaceChildren(...across, ...up, ...names);
}

export function drawPoints(data, supportVectors = new Set()) {
  const colour = palette(data);
  const radius = data.points.length > 400 ? 2.8 : 4.6;
  const marks = data.points.flatMap((point) => {
    const [cx, cy] = toScreen(data, point.at);
    const dot = svg("circle", { cx, cy, r: radius, fill: css(colour(point.label)) });
    return supportVectors.has(point) ? [dot, svg("circle", { class: "support", cx, cy, r: radius * 1.55 })] : [dot];
  });
  drawAxes(data);
  byId("points").replaceChildren(...marks);
}

/** For each class, a field that is positive where it wins. Votes jump, so a blur of one cell hides the steps. */
function territories(classes, predictions) {
  const size = Math.sqrt(predictions.length);
  const along = (values, stride) =>
    values.map((value, at) => {
      const place = Math.floor(at / stride) % size;
      return values[place > 0 ? at - stride : at] + 1.5 * value + values[place < size - 1 ? at + stride : at];
    });
  return classes.map((own) => along(along(predictions.map((label) => (label === own ? 1 : -1)), 1), size));
}

/** `answer` is the prediction for a `grid`; without one, the model is wiped. */
export function drawModel(data, answer = { predictions: [] }) {
  const { predictions, classes = [], scores } = answer;
  const colour = palette(data);
  const binary = classes.length === 2;
  const opacity = (at) => (binary ? 14 + 50 * Math.min(1.3, Math.abs(scores[at])) : data.labels ? 52 : 130);
  paint("regions", predictions.map((label, at) => [...colour(label), opacity(at)]));
  const lines = (fields) => fields.map((field) => zeroLine(field, Math.sqrt(field.length), EXTENT)).join("");
  const margins = binary ? [-1, 1].map((level) => scores.map((score) => score - level)) : [];
  byId("boundary").setAttribute("d", lines(binary ? [scores] : territories(classes, predictions)));
  byId("margins").setAttribute("d", lines(margins));
}

/** Shades a `grid` by its similarity to `at`, and ties `at` to the points that decide its prediction. */
export function drawProbe(data, at, similarities, terms) {
  const peak = Math.max(...similarities.map(Math.abs)) || 1;
  paint("field", similarities.map((value) => [...(value < 0 ? OPPOSED : SIMILAR), (150 * Math.abs(value)) / peak]));
  const [x1, y1] = toScreen(data, at);
  const heaviest = Math.max(...terms.map((term) => Math.abs(term.contribution))) || 1;
  const links = terms.map(({ index, contribution }) => {
    const [x2, y2] = toScreen(data, data.points[index].at);
    const stroke = css(palette(data)(data.points[index].label));
    return svg("line", { x1, y1, x2, y2, stroke, "stroke-width": 0.6 + (3 * Math.abs(contribution)) / heaviest });
  });
  byId("links").replaceChildren(...links);
}

/** Without a place, hides it. */
export function drawCursor(data, at) {
  const [cx, cy] = at ? toScreen(data, at) : [0, 0];
  for (const [name, value] of Object.entries({ cx, cy, r: at ? 5 : 0 })) byId("cursor").setAttribute(name, value);
}

export function clearProbe() {
  paint("field", []);
  byId("links").replaceChildren();
}
