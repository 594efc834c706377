// The one model that this tab owns, and the removal of those that other tabs left behind.
// Every name is noted in localStorage before it is first used, and only noted names are ever deleted.

import { call, train } from "./api.js";

const NOTED = /^playground-[0-9a-f]{32}$/;
const ROLL_CALL_MILLISECONDS = 500;
const LONGEST_JOB_MILLISECONDS = 24 * 3600 * 1000;
const FIT_TIMEOUT_SECONDS = 20;

const random = crypto.getRandomValues(new Uint8Array(16));
const name = `playground-${Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
const tabs = new BroadcastChannel("kernelsvm-playground");
const openTabs = new Set();
const versions = new Set();

/** Name -> when its unfinished fit began, or 0. A browser may forbid storage. */
function withNotes(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

const isGone = (ref) => call("DELETE", `models/${ref}`).then(() => true, (error) => error.status === 404);

/** Trains the next version, and gives its card with `ref` added. */
export async function trainScratch(request) {
  withNotes((notes) => notes.setItem(name, Date.now()));
  const settle = () => withNotes((notes) => notes.setItem(name, 0));
  try {
    const card = await train({ ...request, model: name, timeout_seconds: FIT_TIMEOUT_SECONDS });
    const ref = `${name}:${card.version}`;
    versions.add(ref);
    settle();
    return { ...card, ref };
  } catch (error) {
    if (error.status < 500) settle(); // Otherwise its job may yet run.
    throw error;
  }
}

/** Deletes this tab's versions, but for the one on show. */
export async function keepOnly(shown) {
  for (const ref of versions) if (ref !== shown && (await isGone(ref))) versions.delete(ref);
}

/** Deletes the models of tabs that closed or crashed before they could. */
export async function sweep() {
  const others = withNotes(Object.entries)?.filter(([key]) => NOTED.test(key) && key !== name) ?? [];
  openTabs.clear();
  tabs.postMessage({ asking: true });
  await new Promise((resume) => setTimeout(resume, ROLL_CALL_MILLISECONDS));
  for (const [other, fitBegan] of others) {
    if (openTabs.has(other) || !(await isGone(other))) continue;
    // A fit that was under way may still be queued, so its name is tried again at later visits.
    if (Date.now() - fitBegan > LONGEST_JOB_MILLISECONDS) withNotes((notes) => notes.removeItem(other));
  }
}

tabs.onmessage = ({ data }) => (data.asking ? tabs.postMessage({ name }) : openTabs.add(data.name));
addEventListener("pagehide", () => isGone(name));
