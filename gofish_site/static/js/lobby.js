// The waiting room redraws itself whenever anything about the table changes.

import { keepAwake } from "./awake.js";
import { Connection } from "./connection.js";
import { reloadAfterUpgrades } from "./editions.js";

const start = JSON.parse(document.getElementById("start-at").textContent);
const room = document.getElementById("room");

let look = start.look;
let presence = presenceIn(start.notices);

function presenceIn({ away, host, html, news }) {
  return JSON.stringify([away, host, html, news]);
}

const watchForUpgrade = reloadAfterUpgrades(start);

keepAwake();
new Connection(start, {
  position: () => ({ stage: start.stage, step: 0, look }),
  restage: () => location.replace(start.url),
  update(update) {
    watchForUpgrade(update);
    if (update.language && update.language !== start.language) location.replace(start.url);
    const before = look + presence;
    look = update.look ?? look;
    if (update.notices) presence = presenceIn(update.notices);
    if (look + presence !== before) window.htmx.trigger(room, "table-changed");
  },
});

// If a redraw is lost, the next heartbeat asks for another.
room.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful) look = "";
});
