/** Runs one `task` at a time. Calls that arrive meanwhile become a single further run. */
export function coalesced(task, onBusy = () => {}) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    onBusy((running = true));
    try {
      while (wanted) {
        wanted = false;
        await task();
      }
    } finally {
      onBusy((running = false));
    }
  };
}
