// Keeps the Daily Deal's page fresh while it is seen.

import { showReconnecting } from "./http.js";
import { pollWhileSeen } from "./polling.js";
import { drawnForAnotherZone, tellZone } from "./zone.js";

/** Seconds after the page opens. */
const LOOK_FOR_PAR_AT = [3, 6, 12, 24];

const daily = document.getElementById("daily");

function refresh() {
  tellZone();
  window.htmx.trigger(daily, "refresh");
}

// An answer that was sent on to another page belongs at that page's address.
daily.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const answered = new URL(detail.xhr.responseURL);
  if (answered.pathname !== location.pathname) {
    detail.shouldSwap = false;
    location.replace(answered);
  }
});

// A field with the focus keeps its text, which on another day would be yesterday's message.
daily.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const day = daily.querySelector("h1 time")?.dateTime;
  if (!detail.serverResponse.includes(`datetime="${day}"`)) daily.querySelector("[data-share-text]")?.blur();
});

daily.addEventListener("htmx:beforeSwap", () => showReconnecting(false));
for (const failure of ["htmx:sendError", "htmx:timeout"]) daily.addEventListener(failure, () => showReconnecting(true));

// A list that was unfolded stays so.
window.Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name) => name !== "open";

// htmx may not have reached the page yet, and would not hear this first refresh.
window.htmx.process(daily);
if (drawnForAnotherZone) refresh();
for (const seconds of LOOK_FOR_PAR_AT) setTimeout(() => daily.querySelector("[data-par-to-come]") && refresh(), seconds * 1000);
pollWhileSeen(refresh);
