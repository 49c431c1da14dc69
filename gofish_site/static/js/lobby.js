// The waiting room redraws itself whenever anything about the table changes.

import { Connection } from "./connection.js";
import { StalePage } from "./stale-page.js";
import { WakeLock } from "./wake-lock.js";

/** @param {HTMLElement} room */
function followTable(room, start) {
  const stalePage = new StalePage(start);
  let look = start.look;
  let presence = presenceIn(start.notices);

  new Connection(start, {
    position: () => ({ stage: start.stage, step: 0, look }),
    restage: () => location.replace(start.url),
    update(update) {
      stalePage.hear(update);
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
}

function presenceIn({ away, host, html, news }) {
  return JSON.stringify([away, host, html, news]);
}

new WakeLock();
followTable(document.getElementById("room"), JSON.parse(document.getElementById("start-at").textContent));
