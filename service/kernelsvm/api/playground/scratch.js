// The one model that this tab owns, and the removal of those that other tabs left behind.
// Every name is noted in localStorage before it is first used, and only noted names are ever deleted.

import { call, isOpen, train } from "./api.js";

const NOTED = /^playground-[0-9a-f]{32}$/;
const ROLL_CALL_MILLISECONDS = 500;
const LONGEST_JOB_MILLISECONDS = 24 * 3600 * 1000;
const FIT_TIMEOUT_SECONDS = 20;
const LOOK_UP_MILLISECONDS = 500;

const random = crypto.getRandomValues(new Uint8Array(16));
const name = `playground-${Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
const tabs = new BroadcastChannel("kernelsvm-playground");
const openTabs = new Set();
const versions = new Set();
let unfinished = []; // The jobs to cancel if the tab closes now.

/** Name -> when its unfinished fit began, or 0. A browser may forbid storage. */
function withNotes(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

const isGone = (ref) => call("DELETE", `models/${ref}`).then(() => true, (error) => error.status === 404);
const openJobs = (model) =>
  call("GET", `jobs?model=${model}&limit=5`).then(({ items }) => items.filter(isOpen), () => []);
const cancel = (job) => call("POST", `jobs/${job.id}/cancel`).catch(() => {}); // It may just have ended.

/** Trains the next version, and gives its card with `ref` added. */
export async function trainScratch(request) {
  withNotes((notes) => notes.setItem(name, Date.now()));
  const settle = () => withNotes((notes) => notes.setItem(name, 0));
  // /train names its job only when it answers, and a closing tab has no time to ask.
  const lookUp = setInterval(async () => (unfinished = await openJobs(name)), LOOK_UP_MILLISECONDS);
  try {
    const card = await train({ ...request, model: name, timeout_seconds: FIT_TIMEOUT_SECONDS });
    const ref = `${name}:${card.version}`;
    versions.add(ref);
    unfinished = [];
    settle();
    return { ...card, ref };
  } catch (error) {
    if (error.status < 500) settle(); // Otherwise its job may yet run.
    throw error;
  } finally {
    clearInterval(lookUp);
  }
}

/** Deletes this tab's versions, but for the one on show. */
export async function keepOnly(shown) {
  for (const ref of versions) if (ref !== shown && (await isGone(ref))) versions.delete(ref);
}

/** Cancels the jobs and deletes the models of tabs that closed or crashed before they could. */
export async function sweep() {
  const others = withNotes(Object.entries)?.filter(([key]) => NOTED.test(key) && key !== name) ?? [];
  openTabs.clear();
  tabs.postMessage({ asking: true });
  await new Promise((resume) => setTimeout(resume, ROLL_CALL_MILLISECONDS));
  for (const [other, fitBegan] of others) {
    if (openTabs.has(other)) continue;
    await Promise.all((await openJobs(other)).map(cancel));
    if (!(await isGone(other))) continue;
    // A request that was under way may not have become a job yet, so its name is tried again at later visits.
    if (Date.now() - fitBegan > LONGEST_JOB_MILLISECONDS) withNotes((notes) => notes.removeItem(other));
  }
}

tabs.onmessage = ({ data }) => (data.asking ? tabs.postMessage({ name }) : openTabs.add(data.name));
addEventListener("pagehide", () => {
  unfinished.forEach(cancel);
  isGone(name);
});
