// The worksheet as it will print. It has an entry in the history, so that Back closes it.

import { find, make } from "../dom.js";

/** @import { Paper } from "../../wasm/tutor.js" */

const dialog = find("preview", HTMLDialogElement);
const choice = find("papers", HTMLElement);
const easel = find("easel", HTMLElement);
const save = find("save", HTMLAnchorElement);
/** A frame cannot run over several pages, so this copy is what prints. Its shadow keeps the two sets of styles apart. */
const printout = find("printout", HTMLElement);
const shadow = printout.attachShadow({ mode: "open" });

let paperTitle = "";

/** Whether the history's entry at hand is the preview's. */
export function isPreviewWanted() {
  return history.state?.isPreview === true;
}

/** @param {Paper[]} papers */
export function openPreview(papers) {
  const buttons = papers.map((paper) => make("button", { type: "button", onclick: () => display(paper) }, paper.name));
  choice.replaceChildren(...buttons);
  choice.hidden = papers.length === 1;
  buttons[0]?.click();
  if (!isPreviewWanted()) history.pushState({ ...history.state, isPreview: true }, "");
  if (!dialog.open) dialog.showModal();
  find("print", HTMLElement).focus();
}

export function closePreview() {
  dialog.close();
}

/** @param {Paper} paper */
function display({ name, html }) {
  for (const button of choice.children) button.ariaPressed = String(button.textContent === name);
  // A frame that loaded a second document would add to the history, so each gets its own.
  const frame = make("iframe", { id: "paper", title: name, srcdoc: html });
  frame.setAttribute("sandbox", "allow-same-origin");
  easel.replaceChildren(frame);
  URL.revokeObjectURL(save.href);
  save.href = URL.createObjectURL(new Blob([html], { type: "text/html" }));
  save.download = `${name.toLowerCase()}.html`;

  const copy = new DOMParser().parseFromString(html, "text/html");
  paperTitle = copy.title;
  shadow.replaceChildren(copy.documentElement);
  // The page's margins only count outside a shadow.
  const rules = [...shadow.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const pageRules = rules.filter((rule) => rule instanceof CSSPageRule).map((rule) => rule.cssText);
  printout.replaceChildren(make("style", {}, ...pageRules));
}

dialog.onclose = () => {
  if (dialog.open) return;
  for (const part of [easel, shadow, printout]) part.replaceChildren();
  if (isPreviewWanted()) history.back();
};
find("print", HTMLElement).onclick = () => print();

// A browser heads each page with the title, and names a PDF by it.
addEventListener("beforeprint", () => {
  if (!dialog.open) return;
  const { title } = document;
  document.title = paperTitle;
  addEventListener("afterprint", () => Object.assign(document, { title }), { once: true });
});
