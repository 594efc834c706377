// Train a model from a file.

import { call, cardOf, pathOf, upload } from "../shared/api.js";
import { html } from "../shared/dom.js";
import { columnName, filePicker, likelyTarget, usedColumns } from "../shared/files.js";
import { cell, count, percent, reference } from "./format.js";
import { button, choice, errorBox, field, form, heading, hint, outcome, panel, table, warningList } from "./widgets.js";

const MOST_LISTED = 300;
const [FOLDS, LEAST_ROWS_TO_FOLD, MOST_ROWS_TO_FOLD] = [5, 20, 50_000];
const KERNELS = [
  ["learned", "Learned: the most accurate"],
  ["rbf", "RBF: the quickest"],
  ["tuned", "RBF, tuned"],
];
const TASKS = [["auto", "As the labels suggest"], ["classification", "Classes"], ["regression", "A quantity"]];
const [NOVELTY, OWN_LABELS] = ["novelty", "own"];

const nameFor = (file) =>
  file.name.replace(/\..*/s, "").normalize("NFKD").replace(/\p{M}/gu, "").replace(/[^\w-]+/g, "-").replace(/^[_-]+/, "").slice(0, 100) || "model";

/** {element, ignored: gives the positions of the columns that were switched off} */
function columnsTable(inspected) {
  const examples = new Map(usedColumns(inspected).map((column, at) => [column, inspected.rows.find((row) => row[at] !== null)?.[at]]));
  const listed = inspected.columns.slice(0, MOST_LISTED);
  const boxes = new Map(
    listed.filter((column) => examples.has(column)).map((column) => [
      column,
      html("input", { type: "checkbox", checked: "", "aria-label": `Use ${columnName(column)}` }),
    ]),
  );
  const columns = [
    ["Use", (column) => boxes.get(column)],
    ["Column", columnName],
    ["Read as", (column) => (column.reason ? `left out: ${column.reason}` : column.type)],
    ["Missing", (column) => column.n_missing, "minor"],
    ["Values", (column) => column.n_distinct, "minor"],
    ["Example", (column) => cell(examples.get(column))],
  ];
  const more = inspected.columns.length - listed.length;
  return {
    element: html("div", {}, table(columns, listed), ...(more ? [hint(`${count(more)} more columns are used too.`)] : [])),
    ignored: () => [...boxes].filter(([, box]) => !box.checked).map(([column]) => column.position),
  };
}

/** {element, read: gives the options of /train} */
function optionFields(picked, inspected) {
  const hasOwnLabels = inspected.columns.every((column) => !column.name && !("n_distinct" in column)); // svmlight
  const offered = hasOwnLabels ? [[OWN_LABELS, "The file's labels"]] : inspected.columns.map((each) => [each.position, columnName(each)]);
  const target = choice([...offered, [NOVELTY, "Nothing: find unusual rows"]]);
  target.value = hasOwnLabels ? OWN_LABELS : (likelyTarget(inspected)?.position ?? NOVELTY);
  const name = html("input", { value: nameFor(picked.file), required: "", autocomplete: "off", spellcheck: "false" });
  const [task, kernel, probability] = [choice(TASKS), choice(KERNELS), html("input", { type: "checkbox" })];
  const forLabels = [field("Task", task), field("Kernel", kernel), html("label", { class: "check" }, probability, "Probabilities")];
  target.onchange = () => forLabels.forEach((each) => (each.hidden = target.value === NOVELTY));
  target.onchange();

  function read() {
    const model = name.value.trim();
    if (target.value === NOVELTY) return { model, task: NOVELTY };
    // The learned kernel holds rows out by itself, unless it has folds for its probabilities.
    const folds = kernel.value !== "learned" || probability.checked;
    return {
      model,
      target: hasOwnLabels ? null : +target.value,
      task: task.value,
      kernel: kernel.value === "learned" ? "learned" : null,
      tune: kernel.value === "tuned" || null,
      probability: probability.checked,
      cv: folds && inspected.n_rows >= LEAST_ROWS_TO_FOLD && inspected.n_rows <= MOST_ROWS_TO_FOLD ? FOLDS : null,
    };
  }
  return { element: html("div", { class: "fields wide" }, field("Name", name), field("Predict", target), ...forLabels), read };
}

function trainingForm(picked, inspected) {
  const [columns, options] = [columnsTable(inspected), optionFields(picked, inspected)];
  const [start, place] = [html("button", { class: "primary" }, "Train"), html("div")];

  async function train() {
    if (start.ariaDisabled === "true") return;
    start.ariaDisabled = true;
    const [bar, state] = [html("progress", { "aria-label": "Training" }), hint("Sending the file…")];
    place.replaceChildren(bar, state);
    try {
      const request = options.read();
      const ignore = columns.ignored().filter((position) => position !== request.target);
      const job = await upload("train", picked, { ...request, ignore, wait: 0 });
      // If it is too late to cancel, the next look at the job says so.
      place.append(button("Cancel", () => call("POST", pathOf("jobs", job.job_id, "cancel")).catch(() => {})));
      const card = await cardOf(job, ({ state: now, progress }) => {
        bar.value = progress;
        state.textContent = now === "queued" ? "Waiting for a worker…" : `Training: ${percent(progress)}. It goes on if you leave.`;
      });
      if (place.isConnected) location.hash = `#/models/${encodeURIComponent(reference(card))}`;
    } catch (error) {
      if (place.contains(document.activeElement)) start.focus();
      place.replaceChildren(errorBox(error));
    }
    start.ariaDisabled = false;
  }

  const about = hint("A name that exists gets a new version.");
  return html(
    "div",
    { class: "stack" },
    panel("What to learn", form(train, options.element, about, html("div", { class: "row" }, start)), place),
    panel(`${count(inspected.n_rows)} rows, ${count(inspected.columns.length)} columns`, columns.element, warningList(inspected.warnings)),
  );
}

export function trainPage() {
  const { element, fill } = outcome();
  element.removeAttribute("aria-live"); // It is a whole form.
  const files = filePicker("Drop a table here, or choose one: CSV, Excel, Parquet, JSON and more", (picked) =>
    fill(async () => [trainingForm(picked, await upload("inspect", picked, {}))], "Reading…"),
  );
  return [heading("Train"), html("div", { class: "card" }, files.element), element];
}
