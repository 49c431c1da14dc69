// A tap or key that hurries never also acts. Whatever appears under a finger that has been
// tapping waits for a fresh press: one made elsewhere, or after a pause.

import { isPanelOpen } from "../panels.js";
import { hurry } from "./pace.js";
import { isAnswering, table } from "./page.js";

const SAME_RUN = { milliseconds: 750, pixels: 70 };
/** After a hurried game, the result is safe from any press for this long. */
const RESULT_KEPT = 1500;
/** A little less than the curtain takes to fall. */
const CURTAIN_KEPT = 650;
const HAS_ITS_OWN_JOB = "a, input, .messages, .prompts button";
const HURRYING_KEYS = ["Enter", " "];

const NEVER = { timeStamp: -Infinity };
/** The latest press that was made while watching, or held back. @type {UIEvent} */
let lastIdlePress = NEVER;
/** @type {UIEvent} */
let lastMove = NEVER;
let pressBeganWhileWatching = false;
let keyWasHeldBack = false;
let keptUntil = 0;

function isWatching() {
  return table.dataset.phase === "wait" && !isAnswering();
}

/** Keys are all in one place. */
function continues(earlier, press) {
  const apart = Math.hypot(press.clientX - earlier.clientX, press.clientY - earlier.clientY);
  const samePlace = press.type === earlier.type && !(apart > SAME_RUN.pixels);
  return samePlace && press.timeStamp - earlier.timeStamp < SAME_RUN.milliseconds;
}

function isStale(press) {
  return press.repeat || continues(lastIdlePress, press) || press.timeStamp < keptUntil;
}

function holdBack(press) {
  press.preventDefault();
  press.stopImmediatePropagation();
}

/** @param {MouseEvent} tap */
function onClick(tap) {
  if (!tap.target.closest(".board")) return;
  const byFinger = tap.isTrusted && tap.detail > 0;
  if (isWatching()) {
    // The second half of a double tap on Ask is not impatience.
    if (byFinger && continues(lastMove, tap)) holdBack(tap);
    else if (!tap.target.closest(HAS_ITS_OWN_JOB)) hurry();
    if (byFinger) lastIdlePress = tap;
  } else if (byFinger && (pressBeganWhileWatching || isStale(tap))) {
    holdBack(tap);
    lastIdlePress = tap;
  } else if (byFinger) lastMove = tap;
  else if (tap.isTrusted && keyWasHeldBack) holdBack(tap);
}

/** @param {KeyboardEvent} press */
function onKey(press) {
  keyWasHeldBack = false;
  const atBoard = press.target === document.body || press.target.closest(".board");
  if (!HURRYING_KEYS.includes(press.key) || !atBoard || isPanelOpen()) return;
  if (!isWatching() && !isStale(press)) return;
  lastIdlePress = press;
  if (isWatching() && press.target.closest(HAS_ITS_OWN_JOB) && press.target.name !== "rank") return;
  keyWasHeldBack = true;
  holdBack(press);
  hurry();
}

export function listenForHurrying() {
  addEventListener("pointerdown", () => (pressBeganWhileWatching = isWatching()), true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
}

/** Call as the result appears. */
export function guardTheResult() {
  const now = performance.now();
  if (now - lastIdlePress.timeStamp < 2 * RESULT_KEPT) keptUntil = now + RESULT_KEPT;
}

/** Call as the curtain falls, so that the finger which ended a turn cannot begin the next. */
export function guardTheCurtain() {
  keptUntil = performance.now() + CURTAIN_KEPT;
}
