// The one model that this tab owns. Its name makes it a scratch model: the service lists neither it nor its
// jobs, stops a fit whose tab has closed, and deletes whatever a crashed tab leaves.

import { call, cardOf, pathOf } from "../shared/api.js";

const FIT_TIMEOUT_SECONDS = 20;

const random = crypto.getRandomValues(new Uint8Array(16));
const name = `_playground-${Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
const versions = new Set();

const isGone = (ref) => call("DELETE", pathOf("models", ref)).then(() => true, (error) => error.status === 404);

/** Trains the next version, and gives its card with `ref` added. */
export async function trainScratch(request) {
  const card = await cardOf(await call("POST", "train", { ...request, model: name, timeout_seconds: FIT_TIMEOUT_SECONDS }));
  const ref = `${name}:${card.version}`;
  versions.add(ref);
  return { ...card, ref };
}

/** Deletes this tab's versions, but for the one on show. */
export async function keepOnly(shown) {
  for (const ref of versions) if (ref !== shown && (await isGone(ref))) versions.delete(ref);
}

addEventListener("pagehide", () => isGone(name));
