// Another game or another seat needs the page afresh. Someone else's "Play again" first leaves
// time to enjoy the result.

import { fromStock, start, table } from "./page.js";
import { toast } from "./toast.js";

const TIME_FOR_THE_RESULT = 7000;
const NOTICE = 1500;
const TRY_AGAIN_AFTER = 5000;

let nextGameIsReady = false;
let resultShownAt = null;
let askedForIt = false;
let timer = null;

function reloadIn(delay) {
  if (timer && delay) return;
  clearTimeout(timer);
  timer = setTimeout(() => {
    location.replace(start.url);
    timer = setTimeout(() => (timer = null), TRY_AGAIN_AFTER);
  }, delay);
}

function reloadAfterTheResult() {
  if (askedForIt || resultShownAt === null) return timer || reloadIn(0);
  if (!timer) toast(fromStock("next-game").textContent);
  return reloadIn(Math.max(NOTICE, resultShownAt + TIME_FOR_THE_RESULT - Date.now()));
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
  if (sameGame && !timer) reloadIn(0);
  else if (!playing) reloadAfterTheResult();
}

table.addEventListener("click", ({ target }) => {
  if (!target.closest("#again")) return;
  askedForIt = true;
  if (nextGameIsReady) reloadIn(0);
});
