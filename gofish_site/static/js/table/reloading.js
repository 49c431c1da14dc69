// Another game or another seat needs the page afresh. Someone else's "Play again" first leaves
// time to enjoy the result.

import { isSiteReachable } from "../http.js";
import { fromStock, start, table } from "./page.js";
import { toast } from "./toast.js";

const TIME_FOR_THE_RESULT = 7000;
const NOTICE = 1500;
const TRY_AGAIN_AFTER = 5000;

let nextGameIsReady = false;
let resultShownAt = null;
let askedForIt = false;
/** While the result is being left on show. */
let countdown = null;
let reloadedAt = -Infinity;

/** If the site is away, the connection reports the new stage again once it is back. */
async function reload() {
  clearTimeout(countdown);
  countdown = null;
  // A second try would cancel a page that is only slow to come.
  if (Date.now() - reloadedAt < TRY_AGAIN_AFTER) return;
  reloadedAt = Date.now();
  if (await isSiteReachable()) location.replace(start.url);
  else reloadedAt = -Infinity;
}

function reloadAfterTheResult() {
  if (countdown) return;
  if (askedForIt || resultShownAt === null) {
    reload();
    return;
  }
  toast(fromStock("next-game").textContent);
  countdown = setTimeout(reload, Math.max(NOTICE, resultShownAt + TIME_FOR_THE_RESULT - Date.now()));
}

/** Call when every step has been shown. */
export function noteRest() {
  if (table.dataset.phase === "over") resultShownAt = resultShownAt ?? Date.now();
  if (nextGameIsReady) reloadAfterTheResult();
}

/**
 * @param {string} stage
 * @param {boolean} playing Whether steps are still being shown.
 */
export function restage(stage, playing) {
  const sameGame = stage.split("-")[0] === start.stage.split("-")[0];
  nextGameIsReady = true;
  if (sameGame && !countdown) reload();
  else if (!playing) reloadAfterTheResult();
}

table.addEventListener("click", ({ target }) => {
  if (!target.closest("#again")) return;
  askedForIt = true;
  if (nextGameIsReady) reload();
});
