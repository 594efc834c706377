// The list of collections, and the search of one.

import { call, pathOf } from "../shared/api.js";
import { html } from "../shared/dom.js";
import { usedColumns } from "../shared/files.js";
import { bar, barList } from "./charts.js";
import { cell, count, moment, number } from "./format.js";
import { MOST_FIELDS, rowFields } from "./rows.js";
import { button, field, form, heading, hint, link, outcome, pagedList, panel, table, warningList } from "./widgets.js";

const MOST_CELLS = 12;
const COLLECTIONS = [
  ["Collection", (card) => link("collections", card.collection)],
  ["Items", (card) => count(card.n_items)],
  ["Kernel", (card) => card.kernel.type],
  ["Changed", (card) => moment(card.updated_at), "minor"],
];

export async function collectionsPage() {
  const none = ["There is no collection yet. PUT /collections/NAME makes one from a table."];
  const list = await pagedList("collections", (cards) => table(COLLECTIONS, cards), none);
  return [heading("Collections"), html("div", { class: "card" }, list.element)];
}

/** A read key gets neither the columns' parts nor the compared cells. */
async function search(card, query) {
  const request = { collection: card.collection, ...query };
  const ask = (explain_columns) => call("POST", "kernel/similarity", { ...request, explain_columns });
  const reply = await ask(card.kernel.type === "mixed").catch((error) => {
    if (error.code !== "read_only_key") throw error;
    return ask(false);
  });
  const item = async ({ id }) => call("GET", pathOf("collections", card.collection, "items", id));
  const items = await Promise.all(reply.neighbors[0].map((each) => item(each).catch(() => ({}))));
  return { ...reply, matches: reply.neighbors[0].map((each, at) => ({ ...each, row: items[at].row })) };
}

function matchItem({ id, similarity, kept, row, contributions = {} }, best, findMore) {
  const cells = Object.entries({ ...row, ...kept }).slice(0, MOST_CELLS).map(([name, value]) => `${name}: ${cell(value)}`);
  const parts = Object.entries(contributions).sort((a, b) => b[1] - a[1]).slice(0, 4).filter(([, part]) => part > 0);
  const more = button("More like this", () => findMore(id), { "aria-label": `More like ${id}` });
  return html(
    "li",
    {},
    html("div", { class: "row" }, html("strong", {}, String(id)), more),
    barList([["Similarity", [bar(similarity / best)], number(similarity)]]),
    html("p", {}, cells.join(" · ")),
    ...(parts.length ? [hint(`Mostly from ${parts.map(([name, part]) => `${name} ${number(part)}`).join(", ")}.`)] : []),
  );
}

export async function collectionPage(name) {
  const card = await call("GET", pathOf("collections", name));
  const { element, fill } = outcome();
  const results = panel("Nearest items", element);
  async function find(query) {
    await fill(async () => {
      const { matches, warnings } = await search(card, query);
      const best = Math.max(0, ...matches.map((match) => match.similarity)) || 1;
      const items = matches.map((match) => matchItem(match, best, findLike));
      return [items.length ? html("ol", { class: "matches" }, ...items) : hint("Nothing was found."), warningList(warnings)];
    }, "Searching…");
    if (Math.abs(results.getBoundingClientRect().top - innerHeight / 3) > innerHeight / 3) results.scrollIntoView();
  }
  const id = html("input", { required: "", autocomplete: "off" });
  function findLike(own) {
    id.value = own;
    id.focus({ preventScroll: true }); // The button that was pressed is about to go.
    find({ ids: [own] });
  }
  const submit = (text, kind = "") => html("div", { class: "row" }, html("button", { class: kind }, text));
  const ways = [panel("Search by an item", form(() => findLike(id.value), field("Id", id), submit("Find its like")))];
  if (usedColumns(card).length <= MOST_FIELDS) {
    const fields = rowFields(card);
    ways.unshift(panel("Search by a row", form(() => find(fields.read()), fields.element, submit("Search", "primary"))));
  }
  element.append(hint("Describe a row, or name an item."));
  return [
    heading(card.collection),
    html("p", { class: "lead" }, `${count(card.n_items)} items · ${card.kernel.type} kernel`),
    html("div", { class: "columns" }, html("div", { class: "stack" }, ...ways), results),
  ];
}
