// Numbers, times and metrics, as people read them.

const METRIC_NAMES = {
  accuracy: "Accuracy",
  balanced_accuracy: "Balanced accuracy",
  macro_f1: "Macro F1",
  roc_auc: "ROC AUC",
  average_precision: "Average precision",
  r2: "R²",
  mae: "Mean absolute error",
  rmse: "Root mean square error",
  outlier_share: "Share of outliers",
};

export const METRICS = Object.keys(METRIC_NAMES);
export const metricName = (metric) => METRIC_NAMES[metric] ?? metric.replace("_", " ");
export const count = (number) => number.toLocaleString("en");
export const percent = (share) => `${(100 * share).toFixed(share < 0.0995 || share > 0.99 ? 1 : 0)}%`;
export const signed = (value) => (value > 0 ? "+" : "") + number(value);
export const moment = (stamp) => new Date(stamp).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
export const reference = (card) => `${card.model}:${card.version}`;

export function number(value) {
  const size = Math.abs(value);
  if (size && (size < 1e-4 || size >= 1e12)) return value.toExponential(2).replace("-", "−");
  const digits = size >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: size >= 10 ? 4 : 3 };
  return (value + 0).toLocaleString("en", digits).replace("-", "−");
}

/** A cell of a user's table. */
export function cell(value) {
  if (value === null || value === undefined) return "–";
  const text = typeof value === "number" && !Number.isInteger(value) ? String(+value.toPrecision(7)) : String(value);
  return text.length > 200 ? `${text.slice(0, 200)}…` : text;
}

/** The most honest scores that a card has: [what they are of, the scores]. */
export function bestScores({ metrics }) {
  if (metrics.cv) return ["cross-validated", metrics.cv];
  if (metrics.held_out) return [`on ${count(metrics.held_out.n_samples ?? 0)} held-out rows`, metrics.held_out];
  return ["on training rows", metrics.train ?? {}];
}

export function headline(card) {
  const [rows, scores] = bestScores(card);
  const order = card.classes?.length === 2 ? ["roc_auc"] : [];
  const metric = [...order, "accuracy", "r2", "outlier_share"].find((name) => typeof scores[name] === "number");
  return metric && `${metricName(metric)} ${scores[metric].toFixed(3)}${scores === card.metrics.train ? ` ${rows}` : ""}`;
}
