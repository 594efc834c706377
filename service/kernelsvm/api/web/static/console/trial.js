// Try one row on a model, and see why it gets its answer.

import { call, pathOf } from "../shared/api.js";
import { html } from "../shared/dom.js";
import { usedColumns } from "../shared/files.js";
import { bar, barList, partsChart } from "./charts.js";
import { cell, number, percent, reference } from "./format.js";
import { columnNamer, MOST_FIELDS, rowFields } from "./rows.js";
import { button, form, hint, outcome, panel, warningList } from "./widgets.js";

const COVERAGE = 0.9;
const MOST_CLASSES = 5;

async function predict(card, rows) {
  const request = { model: reference(card), ...rows, explain_columns: true };
  const mayCover = card.task !== "novelty" && (card.probability || card.metrics.cv || card.metrics.held_out);
  if (!mayCover) return call("POST", "predict", request);
  return call("POST", "predict", { ...request, coverage: COVERAGE }).catch((error) => {
    if (error.field !== "coverage") throw error;
    return call("POST", "predict", request);
  });
}

function verdict({ task }, { predictions: [prediction] }) {
  if (task === "novelty") return prediction < 0 ? "An outlier" : "Like the training rows";
  return task === "regression" ? number(prediction) : cell(prediction);
}

function sureness({ intervals, label_sets: sets, probabilities, classes }) {
  const found = [];
  const at = `At ${percent(COVERAGE)} coverage`;
  if (intervals) found.push(html("p", {}, `${at}: from ${intervals[0].map(number).join(" to ")}.`));
  if (sets) found.push(html("p", {}, `${at}: ${sets[0].map(cell).join(" or ") || "none of the classes is sure enough"}.`));
  if (probabilities) {
    const likeliest = classes.map((label, place) => [cell(label), probabilities[0][place]]).sort((a, b) => b[1] - a[1]);
    const lines = likeliest.slice(0, MOST_CLASSES).map(([label, share]) => [label, [bar(share)], percent(share)]);
    found.push(html("h3", {}, "Probabilities"), barList(lines));
  }
  return found;
}

function reasons(card, { predictions: [predicted], column_explanations: [own] }) {
  const nameOf = columnNamer(card);
  const used = new Set(card.columns.flatMap((column, at) => (column.type === "unused" ? [] : [column.name ?? String(at)])));
  const parts = Object.entries(own.contributions).filter(([name]) => used.has(name));
  // Two classes share one score, which is turned here to favour the predicted one.
  const sign = card.classes && predicted !== own.label ? -1 : 1;
  const what = card.classes ? `score for ${cell(predicted)}` : card.task === "novelty" ? "score" : "prediction";
  return [
    html("h3", {}, "Why"),
    partsChart(parts.map(([name, value]) => [nameOf(name), sign * value])),
    hint(`The ${what} is ${number(sign * own.score)}: these parts, plus ${number(sign * own.baseline)} for a typical row.`),
  ];
}

export function trialPanel(card) {
  if (card.kernel.type === "precomputed" || usedColumns(card).length > MOST_FIELDS) {
    return panel("Try a row", hint("This model's rows are too long for a form. Send them to /predict."));
  }
  const [fields, { element, fill }] = [rowFields(card), outcome()];
  async function answer() {
    const reply = await predict(card, fields.read());
    const said = html("p", { class: "answer" }, verdict(card, reply));
    return [said, ...sureness(reply), ...reasons(card, reply), warningList(reply.warnings)];
  }
  async function example() {
    const offset = Math.floor(Math.random() * card.n_support_vectors);
    const { items } = await call("GET", `${pathOf("models", reference(card), "support-vectors")}?offset=${offset}&limit=1`);
    if (items.length) fields.fill(items[0].row);
    return answer();
  }
  const buttons = [html("button", { class: "primary" }, "Predict"), button("Take a training row", () => fill(example))];
  return panel("Try a row", form(() => fill(answer), fields.element, html("div", { class: "row" }, ...buttons)), element);
}
