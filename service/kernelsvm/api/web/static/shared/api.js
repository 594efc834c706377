// Calls to the service's public routes.

import { byId } from "./dom.js";

const POLL_MILLISECONDS = 300;

/** An RFC 9457 problem document, as an error. */
class Problem extends Error {
  constructor({ detail, code, status, errors = [] }) {
    const needsKey = status === 401 || code === "read_only_key";
    super(detail + (needsKey ? " Enter an API key at the top of the page." : ""));
    Object.assign(this, { code, status, field: errors[0]?.field ?? "" });
  }
}

export const apiKey = () => byId("key").value.trim();

/** Relative to the page, so that a proxy may add a prefix. */
export const address = (path) => new URL(path, location.origin + location.pathname).href;

/** A path from its steps, each of which stays one step whatever it holds. */
export function pathOf(...steps) {
  if (steps.some((step) => /^\.{0,2}$/.test(step))) throw new Error("A name cannot be empty, or only dots.");
  return steps.map(encodeURIComponent).join("/");
}

/** `body` is a form, or else goes as JSON. */
export async function call(method, path, body) {
  const isJson = body !== undefined && !(body instanceof FormData);
  const headers = isJson ? { "Content-Type": "application/json" } : {};
  if (/[^ -~]/.test(apiKey())) throw new Error("An API key holds only ASCII characters. Paste it again.");
  if (apiKey()) headers.Authorization = `Bearer ${apiKey()}`;
  // Tidying up has to outlive the page that asks for it.
  const options = { method, headers, body: isJson ? JSON.stringify(body) : body, keepalive: method === "DELETE" };
  const reply = await fetch(address(path), options).catch(() => {
    const orFile = body instanceof FormData ? " If it is, choose the file again: it may have changed." : "";
    throw new Error(`The service cannot be reached. Is it still running?${orFile}`);
  });
  const content = await reply.json().catch(() => null);
  if (reply.ok && content) return content;
  throw new Problem({ status: reply.status, detail: `The service answered ${reply.status}.`, ...content });
}

/** The server reads the file. `reading` is its options as a query, such as encoding=cp1252. */
export function upload(path, { file, reading }, options) {
  const form = new FormData();
  form.append("options", JSON.stringify(options));
  form.append("file", file);
  return call("POST", `${path}?${new URLSearchParams(reading.trim())}`, form);
}

export const isOpen = (job) => job.state === "queued" || job.state === "running";

/** The card that a reply of /train leads to, however long its job takes. `onLook` sees the job meanwhile. */
export async function cardOf(job, onLook = () => {}) {
  if (job.solver) return job;
  while (isOpen(job)) {
    onLook(job);
    await new Promise((resume) => setTimeout(resume, POLL_MILLISECONDS));
    job = await call("GET", pathOf("jobs", job.job_id));
  }
  if (job.result) return job.result;
  throw new Problem(job.error ?? { detail: `The job ended (${job.state}), and left no model.` });
}
