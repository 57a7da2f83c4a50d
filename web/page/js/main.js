// Keeps the page in step with its address.

import { HOME, link, MAX_LENGTH } from "./address.js";
import { find } from "./dom.js";
import * as editor from "./editor.js";
import * as gallery from "./gallery.js";
import * as solve from "./solve/view.js";
import * as trail from "./trail.js";
import { capitalized } from "./wording.js";

/** @import { Address } from "./address.js" */

/** @typedef {{ show(address: Address): unknown, leave(): void }} View */

/** @type {Record<string, () => Promise<View>>} */
const LOADERS = {
  play: () => import("./play/view.js"),
  set: () => import("./set/view.js"),
  code: () => import("./code.js"),
};

/** The views that have been loaded. @type {Record<string, View | undefined>} */
const views = { solve };

const linkFault = find("link-fault", HTMLElement);
/** @type {Address | undefined} */
let shown;

/**
 * @param {Address} address
 * @param {string} fault
 */
function show(address, fault = "") {
  linkFault.textContent = fault;
  linkFault.hidden = !fault;
  const { view } = address;
  if (shown && shown.view !== view) {
    views[shown.view]?.leave();
    scrollTo(0, 0);
  }
  shown = address;
  document.title = `${capitalized(view)} · verbal`;
  for (const part of document.querySelectorAll("[data-in]")) {
    part.toggleAttribute("hidden", !part.matches(`[data-in~="${view}"]`));
  }
  for (const tab of find("views", HTMLElement).querySelectorAll("a")) {
    const target = { ...address, view: tab.dataset.view ?? view };
    tab.href = link(target);
    tab.onclick = (event) => {
      if (address.puzzle.length <= MAX_LENGTH) return;
      event.preventDefault();
      trail.go(target);
    };
    tab.ariaCurrent = tab.dataset.view === view ? "page" : null;
  }
  editor.show(address);
  gallery.show(address);
  views[view]?.show(address);
}

async function arrive() {
  const { hash } = location;
  const { address, fault } = trail.here();
  views[address.view] ??= await LOADERS[address.view]?.().catch(() => undefined);
  if (hash !== location.hash) return;
  if (views[address.view]) show(address, fault);
  else show({ ...address, view: "solve" }, "Part of this page did not load. Check the connection, and reload.");
}

editor.onEdit((edit, stroke) => {
  const address = { ...HOME, ...shown, ...edit };
  show(address);
  trail.record(address, stroke);
});
trail.onArrive(arrive);
arrive();
