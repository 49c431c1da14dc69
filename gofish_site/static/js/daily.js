// Keeps the Daily Deal's page fresh while it is seen.

import { drawnForAnotherZone, tellZone } from "./zone.js";

const REFRESH_EVERY = 15000;
const PAR_TAKES = 3000;

const daily = document.getElementById("daily");

function refresh() {
  if (document.hidden) return;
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

// A list that was unfolded stays so.
window.Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name) => name !== "open";

// htmx may not have reached the page yet, and would not hear this first refresh.
window.htmx.process(daily);
if (drawnForAnotherZone) refresh();
setInterval(() => daily.querySelector("[data-par-to-come]") && refresh(), PAR_TAKES);
setInterval(refresh, REFRESH_EVERY);
document.addEventListener("visibilitychange", refresh);
addEventListener("online", refresh);
