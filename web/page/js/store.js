// What outlasts a reload. A browser may refuse to store it, and the page then works without.

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`verbal.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`verbal.${key}`, JSON.stringify(value));
  } catch (error) {
    console.warn("This will not outlast a reload.", error);
  }
}

/**
 * Gives a field the value that it last had, and keeps each new one.
 * @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} field
 */
export function keep(field) {
  if (field instanceof HTMLInputElement && field.type === "checkbox") {
    field.checked = recall(field.id, field.checked);
    field.addEventListener("input", () => remember(field.id, field.checked));
  } else {
    field.value = recall(field.id, field.value);
    field.addEventListener("input", () => remember(field.id, field.value));
  }
}
