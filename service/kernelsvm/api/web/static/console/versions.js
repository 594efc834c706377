// A model's versions, and moving an alias among them.

import { call, pathOf } from "../shared/api.js";
import { html } from "../shared/dom.js";
import { headline, moment, reference } from "./format.js";
import { button, field, hint, link, outcome, pagedList, panel, table, tag } from "./widgets.js";

export const marks = (card) => [...(card.active ? [tag("active", "queued")] : []), ...card.aliases.map((alias) => tag(alias))];

/** {element, cards: gives the versions on show} */
export async function versionsPanel(own) {
  const alias = html("input", { value: "production", autocomplete: "off", spellcheck: "false" });
  const { element: result, fill } = outcome();

  const move = (name, version) =>
    fill(async () => {
      const moved = await call("PUT", pathOf("models", own.model, "aliases", name), { version });
      await list.refresh();
      const before = moved.previous_version;
      const said = html("p", {}, `${own.model}@${name} now means version ${version}.`);
      if (before === null || before === version) return [said];
      const undo = button(`${before < version ? "Roll back" : "Return"} to version ${before}`, async () => {
        await move(name, before);
        result.querySelector("button")?.focus();
      });
      return [said, html("div", { class: "row" }, undo)];
    });

  function render(cards) {
    const name = alias.value.trim();
    const current = cards.find((card) => card.aliases.includes(name))?.version ?? 0;
    const mover = ({ version }) => {
      const text = version === current ? "In use" : version < current ? "Roll back" : "Promote";
      const attributes = { "aria-label": `${text}: version ${version}`, "aria-disabled": version === current };
      return button(text, () => version !== current && move(name, version), { ...attributes, "data-key": version });
    };
    const numbered = (card) => (card.version === own.version ? html("strong", {}, card.version) : link("models", reference(card), card.version));
    const columns = [
      ["Version", (card) => [numbered(card), " ", ...marks(card)]],
      ["Score", headline],
      ["Trained", (card) => moment(card.created_at), "minor"],
      [html("span", { class: "unseen" }, "Move the alias"), mover],
    ];
    return table(columns, cards);
  }

  const list = await pagedList(pathOf("models", own.model, "versions"), render, []);
  alias.oninput = list.redraw;
  const about = hint(`Callers name an alias as in ${own.model}@production. Promoting or rolling back moves it.`);
  const element = panel("Versions", field("Alias", alias), about, list.element, result);
  return { element, cards: list.items };
}
