// Shows the page that the address names, such as #/models/iris:3.

import { byId, html } from "../shared/dom.js";
import { collectionPage, collectionsPage } from "./collections.js";
import { jobsPage } from "./jobs.js";
import { modelPage, modelsPage } from "./models.js";
import { trainPage } from "./train.js";
import { errorBox, heading } from "./widgets.js";

// By section: the page of all, and the page of one. Each gives its elements.
const PAGES = new Map([
  ["models", [modelsPage, modelPage]],
  ["train", [trainPage]],
  ["jobs", [jobsPage]],
  ["collections", [collectionsPage, collectionPage]],
]);
let visits = 0;
let hasFailed = false;

async function contentOf(section, name) {
  const [all, one = all] = PAGES.get(section);
  return name ? one(decodeURIComponent(name)) : all();
}

async function show(takesFocus) {
  const [, asked, name] = location.hash.split("/");
  const section = PAGES.has(asked) ? asked : "models";
  const [visit, page] = [++visits, byId("page")];
  page.setAttribute("aria-busy", true);
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === `#/${section}` ? "page" : null;
  const content = await contentOf(section, name).catch((error) => error);
  if (visit !== visits) return;
  hasFailed = content instanceof Error;
  page.replaceChildren(...(hasFailed ? [heading("This page cannot be shown"), html("div", {}, errorBox(content))] : content));
  page.setAttribute("aria-busy", false);
  document.title = `${page.firstChild.textContent} · kernelsvm`;
  if (takesFocus) {
    page.firstChild.focus();
    scrollTo(0, 0);
  }
}

addEventListener("hashchange", () => show(true));
// A page that is there keeps what was typed into it, and its next call takes the new key.
byId("key").onchange = () => hasFailed && show(false);
show(false);
