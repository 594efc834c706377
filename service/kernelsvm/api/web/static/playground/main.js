// Refits when anything changes, and explains the spot under the pointer.

import { call } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { coalesced } from "./coalesced.js";
import { parameters, savedControls, watchControls } from "./controls.js";
import { curlCommand } from "./curl.js";
import { recalled, remember } from "./memory.js";
import { clearExplanation, rounded, showCard, showError, showExplanation, showLegend } from "./panels.js";
import { clearProbe, drawCursor, drawModel, drawPoints, drawProbe, grid, pointNear } from "./plot.js";
import { watchPointing } from "./pointing.js";
import { keepOnly, trainScratch } from "./scratch.js";
import { savedSource, watchSources } from "./sources.js";

const MODEL_CELLS = 140;
const FIELD_CELLS = 40;
const TERMS = 5;

let data; // Replaced and never changed, so that a reply can be matched with the points that it is about.
let brush; // The label that a click adds.
let pointer = null;
let shown = null; // {data, card, supportVectors}

async function supportVectorsOf(ref, points) {
  const found = new Set();
  for (let more = true; more; ) {
    const page = await call("GET", `models/${ref}/support-vectors?offset=${found.size}&limit=1000`);
    for (const { index } of page.items) found.add(points[index]);
    more = page.next !== null;
  }
  return found;
}

/** Without a model, shows the points alone. */
function show(model = null, answer = undefined) {
  shown = model;
  drawModel(data, answer);
  drawPoints(data, model?.supportVectors);
  showCard(model?.card, data.notes);
  clearExplanation();
  clearProbe();
  probe();
}

async function fit(fitted) {
  if (fitted.labels?.length === 0) return;
  const request = {
    ...parameters(),
    task: fitted.labels ? "classification" : "regression",
    scale: fitted.scale,
    X: fitted.points.map((point) => point.at),
    y: fitted.points.map((point) => point.label),
  };
  byId("curl").textContent = curlCommand(request);
  if (new Set(request.y).size < 2) {
    show();
    return showCard(null, ["It takes points of two classes. Pick a class above the plot, and click to add some."]);
  }
  const card = await trainScratch(request);
  const [answer, supportVectors] = await Promise.all([
    call("POST", "predict", { model: card.ref, X: grid(fitted, MODEL_CELLS) }),
    supportVectorsOf(card.ref, fitted.points),
  ]);
  if (fitted.frame === data.frame) show({ data: fitted, card, supportVectors }, answer);
}

const refit = coalesced(
  async () => {
    const error = await fit(data).catch((failure) => failure);
    const aboutKernel = /^kernel/.test(error?.field);
    showError("kernel", aboutKernel ? error : null);
    showError("fit", aboutKernel ? null : error);
    if (error) show();
    await keepOnly(shown?.card.ref);
  },
  (busy) => byId("stage").setAttribute("aria-busy", busy),
);

const probe = coalesced(async () => {
  const [at, asked] = [pointer, shown];
  if (!at || !asked) return;
  const query = { model: asked.card.ref, X: [at] };
  try {
    const [answer, field] = await Promise.all([
      call("POST", "predict", { ...query, explain: TERMS }),
      call("POST", "kernel/similarity", { ...query, Y: grid(asked.data, FIELD_CELLS) }),
    ]);
    if (asked !== shown || !pointer) return;
    const [explanation] = answer.explanations;
    drawProbe(asked.data, at, field.similarity[0], explanation.support_vectors);
    showExplanation(asked.data, at, answer.predictions[0], explanation);
    showError("probe");
  } catch (error) {
    if (asked !== shown) return;
    if (error.code !== "model_not_found") return showError("probe", error);
    // While this tab slept or was away, its model was tidied up.
    shown = null;
    refit();
  }
});

function edit(points, what, at) {
  data = { ...data, points };
  byId("status").textContent = `${what} at ${at.map(rounded).join(", ")}. There are ${points.length} points.`;
  drawPoints(data, shown?.supportVectors);
  refit();
}

const actions = {
  // A quantity has no brush: a new point would need a value.
  add: (at) => brush !== undefined && edit([...data.points, { at, label: brush }], `Added ${brush}`, at),
  remove(at) {
    const near = pointNear(data, at);
    if (near >= 0) edit(data.points.toSpliced(near, 1), `Removed ${data.points[near].label}`, data.points[near].at);
  },
  explain(at) {
    pointer = at;
    drawCursor(data, at);
    if (at) probe();
    else clearProbe();
  },
};

async function copyCurl({ target }) {
  try {
    await navigator.clipboard.writeText(byId("curl").textContent);
    target.textContent = "Copied";
  } catch {
    // Over plain HTTP only localhost has a clipboard.
    getSelection().selectAllChildren(byId("curl"));
    target.textContent = "Press Ctrl+C";
  }
  setTimeout(() => (target.textContent = "Copy"), 2000);
}

byId("copy").onclick = copyCurl;
byId("key").onchange = () => refit();
addEventListener("pagehide", () => remember({ source: savedSource(), data, controls: savedControls() }));
addEventListener("pageshow", ({ persisted }) => persisted && refit()); // Its model went when it was left.

const saved = recalled();
watchPointing(() => data, actions);
watchControls(saved?.controls, () => data && refit());
watchSources(saved, (chosen) => {
  data = chosen;
  brush = data.labels?.[0];
  showLegend(data, brush, (label) => (brush = label));
  actions.explain(null);
  for (const place of ["fit", "kernel"]) showError(place);
  byId("curl").textContent = "";
  show();
  refit();
});
