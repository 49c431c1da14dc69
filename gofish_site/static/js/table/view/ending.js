// What the ending fetches only once it is shown, so that no move waits for it.

import { announce } from "../audio/speech.js";
import { byId } from "../page.js";

/** @param {import("../audio/speech.js").Speech} speech */
export async function completeTheEnding(speech) {
  fill(byId("skill-line"));
  const arrivals = byId("arrivals");
  if (!(await fill(arrivals))) return;
  for (const words of arrivals.querySelectorAll(".arrival-words")) {
    announce(words);
    speech.say(words, { queued: true, fixed: true });
  }
}

/** @param {HTMLElement | null} place @returns {Promise<boolean>} Whether it was fetched just now. */
async function fill(place) {
  if (!place || place.hasChildNodes() || place.matches(".htmx-request")) return false;
  await window.htmx.ajax("GET", place.dataset.url, { source: place, target: place }).catch(() => {});
  return true;
}
