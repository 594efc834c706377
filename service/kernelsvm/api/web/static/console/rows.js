// A form for one row of a model's or a collection's columns.

import { html } from "../shared/dom.js";
import { columnName, usedColumns } from "../shared/files.js";
import { choice, field } from "./widgets.js";

export const MOST_FIELDS = 1000;
const SHOWN_FIELDS = 12;

/** Replies name a column that has no name by its place among the card's. */
export function columnNamer({ columns }) {
  const isNamed = columns.some((column) => column.name !== null);
  return (key) => (!isNamed && /^\d+$/.test(key) && columns[key] ? columnName(columns[key]) : String(key));
}

function inputFor({ type, categories, reading }) {
  const known = type === "boolean" ? ["true", "false"] : categories?.filter(Boolean);
  if (known?.length) return choice([["", ""], ...known.map((each) => [each, each])]);
  return html("input", { autocomplete: "off", placeholder: reading?.unit ?? type });
}

/** `read()` gives a request's rows. What is typed goes as text, which the server reads as it did the table. */
export function rowFields(card) {
  const columns = usedColumns(card);
  const inputs = columns.map(inputFor);
  const filled = new Map(); // Input -> [its text, the value that this stands for].
  const element = html(
    "div",
    { class: `fields ${columns.length > SHOWN_FIELDS ? "many" : ""}` },
    ...columns.map((column, at) => field(columnName(column), inputs[at])),
  );
  const valueOf = (input, at) => {
    const [text, value] = filled.get(input) ?? [];
    if (input.value === text) return value;
    return input.value.trim() || (columns[at].type === "text" ? "" : null);
  };
  function fill(row) {
    inputs.forEach((input, at) => {
      const value = (Array.isArray(row) ? row[at] : row[columns[at].name]) ?? null;
      input.value = Array.isArray(value) ? JSON.stringify(value) : String(value ?? "");
      // The table may have had decimal commas, and then an edited 1.250 would be read as 1250.
      if (typeof value === "number" && columns[at].reading?.decimal === ",") input.value = input.value.replace(".", ",");
      filled.set(input, [input.value, value]);
    });
  }
  const names = columns[0].name === null ? {} : { columns: columns.map((column) => column.name) };
  return { element, fill, read: () => ({ X: [inputs.map(valueOf)], ...names }) };
}
