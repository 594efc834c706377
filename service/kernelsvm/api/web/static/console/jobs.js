// The list of jobs, which keeps itself up to date.

import { call, isOpen, pathOf } from "../shared/api.js";
import { html } from "../shared/dom.js";
import { moment } from "./format.js";
import { button, heading, hint, link, outcome, pagedList, table, tag } from "./widgets.js";

const [BUSY_MILLISECONDS, IDLE_MILLISECONDS] = [1000, 5000];

function subject(job) {
  if (!job.result) return job.model ?? job.collection;
  const element = job.model ? link("models", `${job.model}:${job.version}`) : link("collections", job.collection);
  element.dataset.key = `${job.id} result`;
  return element;
}

function seconds({ started_at: start, finished_at: end }) {
  return start && end ? `${((new Date(end) - new Date(start)) / 1000).toFixed(1)} s` : null;
}

export async function jobsPage() {
  const { element: result, fill } = outcome();
  const cancel = (job) =>
    fill(async () => {
      await call("POST", pathOf("jobs", job.id, "cancel"));
      await list.refresh();
      return [hint(`The job for ${job.model ?? job.collection} was cancelled.`)];
    });
  const details = (job) => {
    if (!isOpen(job)) return job.state === "failed" ? hint(job.error.detail) : "";
    const attributes = { "data-key": job.id, "aria-label": `Cancel ${job.model ?? job.collection}` };
    return [html("progress", { value: job.progress, "aria-label": "Progress" }), button("Cancel", () => cancel(job), attributes)];
  };
  const columns = [
    ["For", subject],
    ["Kind", (job) => job.kind, "minor"],
    ["State", (job) => tag(job.state, job.state)],
    ["Sent", (job) => moment(job.created_at), "minor"],
    ["Took", seconds, "minor"],
    ["Details", details],
  ];
  const list = await pagedList("jobs", (jobs) => table(columns, jobs), ["There is no job yet."]);
  const later = () => setTimeout(look, list.items().some(isOpen) ? BUSY_MILLISECONDS : IDLE_MILLISECONDS);
  async function look() {
    if (!list.element.isConnected) return;
    if (!document.hidden) await list.refresh();
    later();
  }
  later();
  return [heading("Jobs"), html("div", { class: "card" }, list.element, result)];
}
