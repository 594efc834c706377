// A place to choose or drop a file, and to say how to read it.

import { html } from "./dom.js";

/**
 * `onFile` gets {file, reading} for `upload`, again whenever the reading options change.
 * The whole page takes a drop, as long as this is on it.
 */
export function filePicker(invitation, onFile) {
  let file;
  const name = html("span", { class: "file-name" }, invitation);
  const input = html("input", { type: "file" });
  const reading = html("input", { placeholder: "encoding=cp1252&header=true", autocomplete: "off", spellcheck: "false" });
  const options = html("details", {}, html("summary", {}, "Reading options"), html("label", {}, "As in a query", reading));
  const element = html("div", { class: "picker" }, html("label", { class: "drop" }, name, input), options);
  const take = (chosen) => {
    file = chosen;
    name.textContent = file.name;
    onFile({ file, reading: reading.value });
  };
  input.onchange = () => {
    if (input.files.length) take(input.files[0]);
    input.value = ""; // Or choosing the same file again would do nothing.
  };
  reading.onchange = () => file && take(file);
  element.addEventListener("filedrop", ({ detail }) => take(detail));
  const showName = (text = invitation) => {
    file = undefined;
    name.textContent = text;
  };
  return { element, showName };
}

for (const kind of ["dragover", "dragleave", "drop"]) {
  addEventListener(kind, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dragging", kind === "dragover");
    const [detail] = kind === "drop" ? event.dataTransfer.files : [];
    if (detail) document.querySelector(".picker")?.dispatchEvent(new CustomEvent("filedrop", { detail }));
  });
}

/** How a column of a card or of /inspect is named on a page. */
export const columnName = (column) => column.name || `column ${column.position}`;

export const usedColumns = ({ columns }) => columns.filter((column) => column.type !== "unused");

/** The column that /inspect takes for the labels, if any. */
export const likelyTarget = ({ columns, target }) =>
  columns.find((column) => target !== null && [column.name, column.position].includes(target));
