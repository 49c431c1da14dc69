// Your games is drawn for one player on one day. When either changes elsewhere, it is drawn again.

import { fetchJson } from "./http.js";
import { drawnForAnotherZone, tellZone } from "./zone.js";

const CHECK_EVERY = 5000;

const { whoUrl, who } = document.getElementById("your-games").dataset;

/** Not reload(), which would send a refused form again. */
function drawAgain() {
  location.replace(location.pathname + location.search);
}

async function check() {
  if (document.hidden) return;
  const { data } = await fetchJson("GET", whoUrl).catch(() => ({}));
  if (data && (data.who !== who || tellZone())) drawAgain();
}

if (drawnForAnotherZone && who) drawAgain();
setInterval(check, CHECK_EVERY);
document.addEventListener("visibilitychange", check);
addEventListener("focus", check);
