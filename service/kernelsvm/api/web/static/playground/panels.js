// The text beside the plot: legend, figures, explanation and errors.

import { css, palette, targetRange } from "./colours.js";
import { byId, html } from "../shared/dom.js";

const signed = (value) => `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(3)}`;
export const rounded = (value) => String(+value.toPrecision(4));

function labelled(data, label) {
  const dot = html("i", { class: "dot" });
  dot.style.setProperty("--colour", css(palette(data)(label)));
  return [dot, data.labels ? String(label) : rounded(label)];
}

/** Of the buttons that stand together, this one alone. */
export function press(button) {
  for (const each of button.parentElement.children) each.setAttribute("aria-pressed", each === button);
}

export function showLegend(data, brush, onPick) {
  const chip = (label) => {
    const button = html("button", { "aria-pressed": label === brush }, ...labelled(data, label));
    button.onclick = () => {
      press(button);
      onPick(label);
    };
    return button;
  };
  const end = (value) => html("span", {}, ...labelled(data, value));
  byId("legend").replaceChildren(...(data.labels?.map(chip) ?? targetRange(data).map(end)));
}

export function showCard(card, notes = []) {
  const { accuracy, r2 } = card?.metrics.train ?? {};
  const figures = {
    [card?.task === "regression" ? "Training R²" : "Training accuracy"]:
      accuracy === undefined ? r2?.toFixed(3) : `${(100 * accuracy).toFixed(1)}%`,
    "Support vectors": card && `${card.n_support_vectors} of ${card.n_samples}`,
    Margin: card?.solver.margin && rounded(card.solver.margin),
    Fit: card && `${(1000 * card.solver.seconds).toFixed(1)} ms`,
  };
  const figure = ([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, value ?? "–"));
  byId("figures").replaceChildren(...Object.entries(figures).map(figure));
  const warnings = [...notes, ...(card?.warnings ?? []).map((warning) => warning.message)];
  byId("warnings").replaceChildren(...warnings.map((message) => html("li", {}, message)));
}

export function showExplanation(data, at, prediction, { support_vectors: terms, rest, bias, score, pair }) {
  const row = (tag, ...cells) => html("tr", {}, ...cells.map((cell) => html(tag, {}, ...[cell].flat())));
  const term = ({ index, similarity, contribution }) =>
    row("td", [...labelled(data, data.points[index].label), ` #${index}`], similarity.toFixed(3), signed(contribution));
  const rival = pair && data.labels.length > 2 ? ` over ${pair.find((label) => label !== prediction)}` : "";
  const verdict = html("strong", {}, ...labelled(data, prediction));
  byId("verdict").replaceChildren(verdict, `${rival} at (${at.map(rounded).join(", ")})`);
  byId("terms").replaceChildren(
    row("th", "Support vector", "Similarity", "Adds"),
    ...terms.map(term),
    row("td", "All the others", "", signed(rest)),
    row("td", "Bias", "", signed(bias)),
    row("td", "Score", "", signed(score)),
  );
}

export function clearExplanation() {
  byId("verdict").textContent =
    "A prediction is a sum of similarities. Point at the plot, or tap it with Explain on: violet shows what the " +
    "kernel finds similar to that spot, and lines lead to the support vectors that weigh most.";
  byId("terms").replaceChildren();
  showError("probe");
}

/** Without an error, clears that place. */
export function showError(place, error) {
  byId(`${place}-error`).textContent = error?.message ?? "";
}
