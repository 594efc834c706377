// Test a model on a file: its scores, beside another version's if wanted, and drift.

import { upload } from "../shared/api.js";
import { html } from "../shared/dom.js";
import { filePicker } from "../shared/files.js";
import { errorsChart, importancesChart, scoresChart } from "./charts.js";
import { cell, count, metricName, number, percent, reference, signed } from "./format.js";
import { columnNamer } from "./rows.js";
import { choice, field, hint, outcome, panel, table, tag, warningList } from "./widgets.js";

const MOST_COLUMNS = 8;
const title = (text) => html("h3", {}, text);

function comparison(own, rival) {
  const verdict = rival.better ? `${rival.better} is better` : "These rows show no clear difference";
  const columns = [
    ["Metric", ([metric]) => metricName(metric)],
    [`Version ${own.version}`, ([metric]) => number(own.metrics[metric])],
    [`Version ${rival.version}`, ([metric]) => number(rival.metrics[metric])],
    ["Difference, 95% interval", ([, { interval }]) => interval?.map(signed).join(" to ")],
  ];
  const said = html("p", {}, `${verdict}, by ${metricName(rival.metric)}.`);
  return [title(`Against ${reference(rival)}`), said, table(columns, Object.entries(rival.differences))];
}

async function scores(card, picked, compare) {
  const request = { model: reference(card), compare, importances: card.kernel.type !== "precomputed" };
  const found = await upload("evaluate", picked, request)
    .catch((error) => {
      if (error.field !== "importances" && error.code !== "too_much_work") throw error;
      return upload("evaluate", picked, { ...request, importances: false });
    })
    .catch((error) => {
      if (error.code !== "no_labels") throw error;
    });
  if (!found) return [hint("The file has no labels, so it gives no scores.")];
  const errors = errorsChart(found.metrics);
  return [
    title(`Scores on ${count(found.n_samples)} rows`),
    ...scoresChart(found.metrics),
    ...(found.comparison ? comparison(found, found.comparison) : []),
    ...(errors ? [title(errors[0]), ...errors[1]] : []),
    ...(found.importances ? [title("Importances"), ...importancesChart(found.importances, columnNamer(card))] : []),
    warningList(found.warnings),
  ];
}

async function drift(card, picked) {
  const [found, nameOf] = [await upload("drift", picked, { model: reference(card) }), columnNamer(card)];
  const columns = [
    ["Column", (each) => [`${nameOf(each.name)} `, ...(each.drifted ? [tag("moved", "failed")] : [])]],
    ["Rows moved", (each) => percent(each.distance)],
    ["From", (each) => cell(each.before)],
    ["To", (each) => cell(each.now)],
  ];
  const verdict = found.drifted ? "These rows differ from the training rows" : "These rows look like the training rows";
  return [
    title("Drift"),
    html("p", {}, `${verdict} (p = ${found.p_value}).`),
    table(columns, found.columns.slice(0, MOST_COLUMNS)),
    warningList(found.warnings.filter((warning) => warning.code === "column_left_out")),
  ];
}

export function testPanel(card, versions) {
  const others = versions().filter((each) => each.version !== card.version && each.task === card.task);
  const rival = choice([["", "Nothing"], ...others.map((each) => [reference(each), `Version ${each.version}`])]);
  const [scored, drifted] = [outcome(), outcome()];
  let picked;
  const score = () => picked && scored.fill(() => scores(card, picked, rival.value || null), "Scoring…");
  const files = filePicker("Drop a table of other rows, or choose one", (chosen) => {
    picked = chosen;
    score();
    drifted.fill(() => drift(card, chosen), "Testing for drift…");
  });
  rival.onchange = score;
  const options = others.length ? [field("Compare with", rival)] : [];
  return panel("Test on a file", files.element, ...options, html("div", { class: "columns" }, scored.element, drifted.element));
}
