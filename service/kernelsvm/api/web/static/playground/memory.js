// What the tab remembers while it shows another page. The browser forgets it when the tab closes.

const KEY = "kernelsvm-playground-1";

/** A browser may forbid storage. */
export function recalled() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY));
  } catch {
    return null;
  }
}

/** If a file's table is too large to keep, its points still are. */
export function remember(state) {
  for (const each of [state, { ...state, source: { ...state.source, table: undefined } }]) {
    try {
      return sessionStorage.setItem(KEY, JSON.stringify(each));
    } catch {
      continue;
    }
  }
}
