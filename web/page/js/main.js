// Keeps the page in step with its address.

import { follow, link } from "./address.js";
import * as code from "./code.js";
import { find } from "./dom.js";
import * as editor from "./editor.js";
import * as gallery from "./gallery.js";
import * as play from "./play/view.js";
import * as set from "./set/view.js";
import * as solve from "./solve/view.js";
import * as trail from "./trail.js";
import { capitalized } from "./wording.js";

/** @import { Address } from "./address.js" */

/** @type {Record<string, { show(address: Address): unknown, leave(): void }>} */
const VIEWS = { solve, play, set, code };

const linkFault = find("link-fault", HTMLElement);
let view = "";

/**
 * @param {Address} address
 * @param {string} fault
 */
function show(address, fault = "") {
  linkFault.textContent = fault;
  linkFault.hidden = !fault;
  if (view !== address.view) VIEWS[view]?.leave();
  view = address.view;
  document.title = `${capitalized(view)} · verbal`;
  for (const part of document.querySelectorAll("[data-in]")) {
    part.toggleAttribute("hidden", !part.matches(`[data-in~="${view}"]`));
  }
  for (const tab of find("views", HTMLElement).querySelectorAll("a")) {
    tab.href = link({ ...address, view: tab.dataset.view ?? view });
    tab.ariaCurrent = tab.dataset.view === view ? "page" : null;
  }
  editor.show(address);
  gallery.show(address);
  VIEWS[view]?.show(address);
}

function arrive() {
  trail.breakOff();
  const { address, fault } = follow(location.hash);
  show(address, fault);
}

editor.onEdit((edit) => {
  const address = { ...edit, view };
  show(address);
  trail.record(link(address));
});
addEventListener("hashchange", arrive);
arrive();
