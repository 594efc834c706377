// The pieces that pages are made of.

import { call } from "../shared/api.js";
import { html } from "../shared/dom.js";

const PAGE_SIZE = 50;

export const heading = (text) => html("h1", { tabindex: -1 }, text);
export const hint = (...text) => html("p", { class: "hint" }, ...text);
export const tag = (text, kind = "") => html("span", { class: `tag ${kind}` }, text);
export const errorBox = (error) => html("p", { class: "error", role: "alert" }, error.message);
export const field = (name, input) => html("label", { class: "field" }, html("span", {}, name), input);
export const link = (section, name, text = name) => html("a", { href: `#/${section}/${encodeURIComponent(name)}` }, text);

export const panel = (title, ...content) =>
  html("section", { class: "card", "aria-label": title }, html("h2", {}, title), ...content);

export const warningList = (warnings) =>
  html("ul", { class: "warnings" }, ...warnings.map((warning) => html("li", {}, warning.message)));

/** `choices` are [value, text]. */
export const choice = (choices) => html("select", {}, ...choices.map(([value, text]) => html("option", { value }, text)));

export function button(text, onClick, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, text);
  element.onclick = onClick;
  return element;
}

/** Enter in any of its fields submits it. */
export function form(onSubmit, ...content) {
  const element = html("form", {}, ...content);
  element.onsubmit = (event) => {
    event.preventDefault();
    onSubmit();
  };
  return element;
}

/** `columns` are [head, cell of an item, "minor" if a phone can do without it]. */
export function table(columns, items) {
  const line = (cell) => html("tr", {}, ...columns.map(([head, of, kind = ""]) => cell(head, of, { class: kind })));
  const heads = line((head, _, attributes) => html("th", { scope: "col", ...attributes }, head));
  const lines = items.map((item) => line((_, of, attributes) => html("td", attributes, ...[of(item) ?? "–"].flat())));
  return html("div", { class: "scroll" }, html("table", {}, html("thead", {}, heads), html("tbody", {}, ...lines)));
}

/** A place for what a call gives. `fill(task)` empties it, and then shows the latest task's elements or error. */
export function outcome() {
  const element = html("div", { "aria-live": "polite" });
  let turns = 0;
  async function fill(task, meanwhile = "Working…") {
    const turn = ++turns;
    element.replaceChildren(hint(meanwhile));
    element.setAttribute("aria-busy", true);
    const content = await task().catch((error) => [errorBox(error)]);
    if (turn !== turns) return;
    element.replaceChildren(...content);
    element.setAttribute("aria-busy", false);
  }
  return { element, fill };
}

/** A list of the API's, a page at a time. `render` turns items into an element; `refresh` reads the page again. */
export async function pagedList(path, render, whenEmpty) {
  const [element, place] = [html("div"), html("span", { class: "hint" })];
  const faults = html("div");
  let offset = 0;
  let page;
  async function load(wanted = offset) {
    const found = await call("GET", `${path}?offset=${wanted}&limit=${PAGE_SIZE}`);
    const isSame = JSON.stringify(found) === JSON.stringify(page);
    [offset, page] = [wanted, found];
    faults.replaceChildren();
    if (!isSame) redraw();
  }
  function redraw() {
    const focused = element.contains(document.activeElement) && document.activeElement.dataset.key;
    element.replaceChildren(page.total ? render(page.items) : html("p", {}, ...whenEmpty));
    if (focused) [...element.querySelectorAll("[data-key]")].find((each) => each.dataset.key === focused)?.focus();
    place.textContent = `${offset + 1} to ${offset + page.items.length} of ${page.total}`;
    pager.hidden = page.total <= PAGE_SIZE && !offset;
  }
  const refresh = (wanted) => load(wanted).catch((error) => faults.replaceChildren(errorBox(error)));
  const pager = html(
    "div",
    { class: "row" },
    button("Previous", () => refresh(Math.max(offset - PAGE_SIZE, 0))),
    button("Next", () => page.next && refresh(offset + PAGE_SIZE)),
    place,
  );
  await load();
  return { element: html("div", {}, element, pager, faults), refresh, redraw, items: () => page.items };
}
