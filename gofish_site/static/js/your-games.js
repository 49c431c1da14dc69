// Your games is drawn for one player on one day. When either changes elsewhere, it is drawn again.

import { fetchJson, showReconnecting } from "./http.js";
import { pollWhileSeen } from "./polling.js";
import { drawnForAnotherZone, tellZone } from "./zone.js";

const { whoUrl, who } = document.getElementById("your-games").dataset;

/** Not reload(), which would send a refused form again. */
function drawAgain() {
  location.replace(location.pathname + location.search);
}

async function check() {
  const { data } = await fetchJson("GET", whoUrl).catch(() => ({}));
  showReconnecting(!data);
  if (data && (data.who !== who || tellZone())) drawAgain();
}

if (drawnForAnotherZone && who) drawAgain();
pollWhileSeen(check);
