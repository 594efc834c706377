// Pictures made of plain elements, so that their figures are text too.

import { html } from "../shared/dom.js";
import { cell, count, metricName, METRICS, number, percent, signed } from "./format.js";
import { hint } from "./widgets.js";

const MOST_BARS = 12;
const MOST_CLASSES = 40;

function styled(element, shares) {
  for (const [name, share] of Object.entries(shares)) element.style.setProperty(`--${name}`, `${100 * share}%`);
  return element;
}

export const bar = (width, kind = "", start = 0) =>
  styled(html("i", { class: `bar ${kind}` }), { width: Math.min(Math.max(width, 0), 1), start });

/** `lines` are [name, bars, figure]. */
export function barList(lines) {
  const line = ([name, bars, figure]) =>
    html("div", {}, html("dt", {}, name), html("dd", { class: "track" }, ...bars), html("dd", { class: "figure" }, ...[figure].flat()));
  return html("dl", { class: "bars" }, ...lines.map(line));
}

/** Each metric, above what one constant answer would score. */
export function scoresChart(scores) {
  const lines = METRICS.filter((metric) => typeof scores[metric] === "number").map((metric) => {
    const [own, plain] = [scores[metric], scores.baseline?.[metric]];
    const whole = metric === "mae" || metric === "rmse" ? Math.max(own, plain ?? 0) || 1 : 1;
    if (typeof plain !== "number") return [metricName(metric), [bar(own / whole)], number(own)];
    const beside = html("small", {}, ` vs ${number(Math.abs(plain) < 1e-9 * whole ? 0 : plain)}`);
    return [metricName(metric), [bar(own / whole), bar(plain / whole, "plain")], [number(own), beside]];
  });
  return [barList(lines), ...(scores.baseline ? [hint("Grey is the baseline: the best constant answer.")] : [])];
}

function confusionChart({ classes, confusion_matrix: matrix }) {
  const head = (scope) => (label) => html("th", { scope, title: cell(label) }, cell(label));
  const line = (counts, truth) => {
    const total = counts.reduce((sum, each) => sum + each) || 1;
    const box = (each, given) =>
      styled(html("td", { class: given === truth ? "right" : "" }, count(each)), { share: 0.55 * Math.sqrt(each / total) });
    return html("tr", {}, head("row")(classes[truth]), ...counts.map(box));
  };
  const heads = html("tr", {}, html("th"), ...classes.map(head("col")));
  const grid = html("table", { class: `confusion ${classes.length > 8 ? "large" : ""}` }, heads, ...matrix.map(line));
  return [html("div", { class: "scroll" }, grid), hint("Each row is a true class, and each column a predicted one.")];
}

/** For more classes than a matrix can show. */
function weakestClasses({ classes, f1 }) {
  const known = classes.map((label, at) => [cell(label), f1[at]]).filter(([, figure]) => figure !== null);
  const weakest = known.sort((a, b) => a[1] - b[1]).slice(0, MOST_BARS);
  return [barList(weakest.map(([label, figure]) => [label, [bar(figure)], number(figure)])), hint("The lowest F1 scores.")];
}

function residualsChart({ edges, counts }) {
  const tallest = Math.max(...counts) || 1;
  const titles = counts.map((each, at) => `${number(edges[at])} to ${number(edges[at + 1])}: ${count(each)} rows`);
  const bins = counts.map((each, at) => styled(html("i", { title: titles[at] }), { height: each / tallest }));
  const ends = [edges[0], 0, edges.at(-1)].map((edge) => html("span", {}, signed(edge)));
  return [
    html("div", { class: "histogram", role: "img", "aria-label": titles.join("; ") }, ...bins),
    html("div", { class: "ends" }, ...ends),
    hint("The true value less the predicted one. The outer bins also hold what lies beyond them."),
  ];
}

/** [title, elements] for where the errors lie, or null if the scores do not tell. */
export function errorsChart(scores) {
  if (scores.residuals) return ["Residuals", residualsChart(scores.residuals)];
  if (scores.confusion_matrix && scores.classes.length <= MOST_CLASSES) return ["Confusion matrix", confusionChart(scores)];
  return scores.f1 ? ["Weakest classes", weakestClasses(scores)] : null;
}

/** `nameOf` turns a reply's name or position into the page's name. */
export function importancesChart(importances, nameOf) {
  const [shown, largest] = [importances.slice(0, MOST_BARS), importances[0]?.share || 1];
  const more = importances.length - shown.length;
  const lines = shown.map(({ column, share }) => [nameOf(column), [bar(share / largest)], percent(share)]);
  return [barList(lines), ...(more ? [hint(`${count(more)} more columns matter less.`)] : [])];
}

/** Bars to both sides of a middle line, the largest first. `parts` are [name, value]. */
export function partsChart(parts) {
  const sorted = parts.toSorted((a, b) => Math.abs(b[1]) - Math.abs(a[1]));
  const rest = sorted.splice(MOST_BARS);
  if (rest.length) sorted.push([`${count(rest.length)} other columns`, rest.reduce((sum, [, value]) => sum + value, 0)]);
  const values = sorted.map(([, value]) => value);
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const share = (value) => value / (high - low || 1);
  const line = ([name, value]) =>
    [name, [bar(share(Math.abs(value)), value < 0 ? "down" : "", share(Math.min(value, 0) - low))], signed(value)];
  return barList(sorted.map(line));
}
