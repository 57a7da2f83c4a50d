// Writes edits into the browser's history, so that Back goes to the puzzle before, not the keystroke before.

/** An edit after this long a pause starts a new entry. */
const PAUSE_MS = 2000;
/** Browsers refuse to change the address much more often than this. */
const INTERVAL_MS = 350;

let lastWrite = -Infinity;
let timer = 0;

/** @param {string} link */
export function record(link) {
  clearTimeout(timer);
  const since = performance.now() - lastWrite;
  if (since < INTERVAL_MS) {
    timer = setTimeout(record, INTERVAL_MS - since, link);
  } else {
    history[since > PAUSE_MS ? "pushState" : "replaceState"](null, "", link);
    lastWrite = performance.now();
  }
}

/** Has the next edit start a new entry. */
export function breakOff() {
  clearTimeout(timer);
  lastWrite = -Infinity;
}
