// The list of models, and one version's page.

import { call, pathOf } from "../shared/api.js";
import { html } from "../shared/dom.js";
import { errorsChart, importancesChart, scoresChart } from "./charts.js";
import { bestScores, count, headline, moment, reference } from "./format.js";
import { columnNamer } from "./rows.js";
import { testPanel } from "./testing.js";
import { trialPanel } from "./trial.js";
import { marks, versionsPanel } from "./versions.js";
import { heading, hint, link, pagedList, panel, table, warningList } from "./widgets.js";

const MODELS = [
  ["Model", (card) => link("models", reference(card), card.model)],
  ["Version", (card) => [`${card.version} `, ...marks(card)]],
  ["Task", (card) => card.task, "minor"],
  ["Kernel", (card) => card.kernel.type, "minor"],
  ["Rows", (card) => count(card.n_samples), "minor"],
  ["Score", headline],
  ["Trained", (card) => moment(card.created_at), "minor"],
];

export async function modelsPage() {
  const none = ["There is no model yet. ", html("a", { href: "#/train" }, "Train one from a file.")];
  const list = await pagedList("models", (cards) => table(MODELS, cards), none);
  return [heading("Models"), html("div", { class: "card" }, list.element)];
}

function cardPanels(card) {
  const [rows, scores] = bestScores(card);
  const flatters = scores === card.metrics.train && card.task !== "novelty";
  const doubt = flatters ? [hint("Training rows flatter a model. Test it on a file of others.")] : [];
  const errors = errorsChart(scores);
  const importances = card.importances
    ? importancesChart(card.importances, columnNamer(card))
    : [hint("Test this model on a file to see which columns it depends on.")];
  return [
    panel(`Scores, ${rows}`, ...scoresChart(scores), ...doubt),
    ...(errors ? [panel(errors[0], ...errors[1])] : []),
    panel("Importances", ...importances),
    panel("Warnings", card.warnings.length ? warningList(card.warnings) : hint("None.")),
  ];
}

export async function modelPage(ref) {
  const card = await call("GET", pathOf("models", ref));
  const versions = await versionsPanel(card);
  const facts = [card.task, `${card.kernel.type} kernel`, `${count(card.n_samples)} rows`, moment(card.created_at)];
  const actions = [trialPanel(card), versions.element];
  return [
    heading(reference(card)),
    html("p", { class: "lead" }, facts.join(" · ")),
    html("div", { class: "columns" }, ...[cardPanels(card), actions].map((each) => html("div", { class: "stack" }, ...each))),
    testPanel(card, versions.cards),
  ];
}
