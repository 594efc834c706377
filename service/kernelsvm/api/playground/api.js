// Calls to the service's public routes.

import { byId } from "./dom.js";

const POLL_MILLISECONDS = 300;

/** An RFC 9457 problem document, as an error. */
class Problem extends Error {
  constructor({ detail, code, status, errors = [] }) {
    super(detail);
    Object.assign(this, { code, status, field: errors[0]?.field ?? "" });
  }
}

export const apiKey = () => byId("key").value.trim();

/** Relative to the page, so that a proxy may add a prefix. */
export const address = (path) => new URL(path, location.origin + location.pathname).href;

export async function call(method, path, body) {
  const headers = body ? { "Content-Type": "application/json" } : {};
  if (/[^ -~]/.test(apiKey())) throw new Error("An API key holds only ASCII characters. Paste it again.");
  if (apiKey()) headers.Authorization = `Bearer ${apiKey()}`;
  // Tidying up has to outlive the page that asks for it.
  const options = { method, headers, body: JSON.stringify(body), keepalive: method !== "GET" && !body };
  const reply = await fetch(address(path), options).catch(() => {
    throw new Error("The service cannot be reached. Is it still running?");
  });
  const content = await reply.json().catch(() => null);
  if (reply.ok && content) return content;
  throw new Problem({ status: reply.status, detail: `The service answered ${reply.status}.`, ...content });
}

export const isOpen = (job) => job.state === "queued" || job.state === "running";

/** The model's card, however long its job waits in the queue. */
export async function train(request) {
  let job = await call("POST", "train", request);
  if (job.solver) return job;
  while (isOpen(job)) {
    await new Promise((resume) => setTimeout(resume, POLL_MILLISECONDS));
    job = await call("GET", `jobs/${job.job_id}`);
  }
  if (job.result) return job.result;
  throw new Problem(job.error ?? { detail: `The job ended (${job.state}), and left no model.` });
}

/** Runs one `task` at a time. Calls that arrive meanwhile become a single further run. */
export function coalesced(task, onBusy = () => {}) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    onBusy((running = true));
    try {
      while (wanted) {
        wanted = false;
        await task();
      }
    } finally {
      onBusy((running = false));
    }
  };
}
