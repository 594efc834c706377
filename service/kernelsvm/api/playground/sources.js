// Where the points come from: a preset, or three columns of a file.

import { fromTable, readTable } from "./csv.js";
import { preset } from "./datasets.js";
import { byId, html } from "./dom.js";
import { showError } from "./panels.js";

const pickers = ["target", "across", "up"].map(byId);
const buttons = [...byId("presets").children];
const INVITATION = byId("file-name").textContent;

function showSource({ button, file }) {
  for (const each of buttons) each.setAttribute("aria-pressed", each === button);
  byId("file-name").textContent = file?.name ?? INVITATION;
  byId("columns").hidden = !file;
  showError("data");
}

/** The last column of text, or else the last of all, is taken for the target. */
function offerColumns({ names, numeric }) {
  const all = [...names.keys()];
  const target = all.findLast((at) => !numeric.includes(at)) ?? all.at(-1);
  const chosen = [target, ...numeric.filter((at) => at !== target)];
  pickers.forEach((picker, role) => {
    picker.replaceChildren(...(role ? numeric : all).map((at) => html("option", { value: at }, names[at])));
    picker.value = chosen[role];
  });
}

function watchFiles(onFile) {
  byId("file").onchange = ({ target }) => {
    if (target.files.length) onFile(target.files[0]);
    target.value = ""; // Or choosing the same file again would do nothing.
  };
  for (const kind of ["dragover", "dragleave", "drop"]) {
    addEventListener(kind, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dragging", kind === "dragover");
      if (kind === "drop") onFile(event.dataTransfer.files[0]);
    });
  }
}

export function watchSources(onData) {
  let table;
  const useColumns = () => {
    try {
      onData(fromTable(table, ...pickers.map((picker) => +picker.value)));
      showError("data");
    } catch (error) {
      showError("data", error);
    }
  };
  for (const picker of pickers) picker.onchange = useColumns;
  watchFiles(async (file) => {
    try {
      table = await readTable(file);
    } catch (error) {
      return showError("data", error);
    }
    showSource({ file });
    offerColumns(table);
    useColumns();
  });
  for (const button of buttons) {
    button.onclick = () => {
      showSource({ button });
      onData(preset(button.dataset.preset));
    };
  }
  buttons.find((button) => button.dataset.preset === "moons").click();
}
