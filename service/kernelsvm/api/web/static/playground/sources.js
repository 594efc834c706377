// Where the points come from: a preset, or three columns of a file that the server has read.

import { upload } from "../shared/api.js";
import { byId, html } from "../shared/dom.js";
import { filePicker } from "../shared/files.js";
import { nothing, preset } from "./datasets.js";
import { showError } from "./panels.js";
import { fromTable, MAX_POINTS, tableOf } from "./table.js";

const pickers = ["target", "across", "up"].map(byId);
const buttons = [...byId("presets").children];
let source; // {preset} or {file: its name, table}

export const savedSource = () => source;

function showSource(chosen) {
  source = chosen;
  for (const button of buttons) button.setAttribute("aria-pressed", button.dataset.preset === source.preset);
  const { table } = source;
  byId("columns").hidden = !table;
  for (const [role, picker] of table ? pickers.entries() : []) {
    picker.replaceChildren(...table.offered[role].map((at) => html("option", { value: at }, table.columns[at].name)));
    picker.value = table.chosen[role];
  }
  showError("data");
}

/** `saved` is {source, data} from an earlier visit, if there was one. */
export function watchSources(saved, onData) {
  const useColumns = () => {
    source.table.chosen = pickers.map((picker) => +picker.value);
    try {
      onData(fromTable(source.table));
      showError("data");
    } catch (error) {
      onData(nothing());
      showError("data", error);
    }
  };
  const usePreset = (name) => {
    files.showName();
    showSource({ preset: name });
    onData(preset(name));
  };
  const files = filePicker("Drop a table, or choose one", async (picked) => {
    const asked = { file: picked.file.name };
    showSource(asked);
    onData(nothing());
    const table = await upload("inspect", picked, { limit: MAX_POINTS }).then(tableOf).catch((error) => error);
    if (source !== asked) return;
    if (table instanceof Error) return showError("data", table);
    showSource({ ...asked, table });
    useColumns();
  });
  byId("presets").after(files.element);
  for (const picker of pickers) picker.onchange = useColumns;
  for (const button of buttons) button.onclick = () => usePreset(button.dataset.preset);
  if (!saved || saved.data.labels?.length === 0) return usePreset("moons");
  files.showName(saved.source.file);
  showSource(saved.source);
  onData(saved.data);
}
