// What outlasts a reload.
//
// All tabs share it, so a copy that is held in a variable goes stale. Change a value with `revise`, which starts from
// what is stored now, and `watch` it to show what other tabs do.

/** What the browser refused to store, as JSON. The page then works from this until it is closed. @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(`verbal.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  const json = JSON.stringify(value);
  try {
    localStorage.setItem(`verbal.${key}`, json);
    unsaved.delete(key);
  } catch (error) {
    unsaved.set(key, json);
    console.warn("This will not outlast a reload.", error);
  }
}

/**
 * Stores what `change` makes of the stored value, and returns that.
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @param {(value: T) => T} change
 * @returns {T}
 */
export function revise(key, otherwise, change) {
  const value = change(recall(key, otherwise));
  remember(key, value);
  return value;
}

/**
 * Calls `onChange` when another tab may have changed a value.
 * @param {string} key
 * @param {() => void} onChange
 */
export function watch(key, onChange) {
  addEventListener("storage", (event) => event.key === `verbal.${key}` && onChange());
  // A page that Back brings out of the browser's cache has heard nothing meanwhile.
  addEventListener("pageshow", (event) => event.persisted && onChange());
}

/**
 * Gives a field the value that it last had in any tab, and keeps each new one.
 * @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} field
 */
export function keep(field) {
  const isBox = field instanceof HTMLInputElement && field.type === "checkbox";
  const restore = () => {
    if (isBox) field.checked = recall(field.id, field.checked);
    else field.value = recall(field.id, field.value);
  };
  restore();
  watch(field.id, restore);
  field.addEventListener("input", () => remember(field.id, isBox ? field.checked : field.value));
}
