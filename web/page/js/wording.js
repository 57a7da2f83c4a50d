// Numbers and messages as the page words them.

/** @param {number} digit */
export function numeral(digit) {
  return digit.toString(36).toUpperCase();
}

/**
 * @param {number | bigint} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${Number(count) === 1 ? "" : "s"}`;
}

/** @param {string} text */
export function capitalized(text) {
  return text.replace(/^[a-z]/, (first) => first.toUpperCase());
}

/**
 * The library's messages are phrases.
 * @param {string} message
 */
export function sentence(message) {
  return capitalized(message) + (/[.?!]$/.test(message) ? "" : ".");
}

/** @param {string[]} messages */
export function paragraph(messages) {
  return messages.map(sentence).join(" ");
}
