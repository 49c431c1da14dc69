// A tap or key that hurries never also acts. Whatever appears under a finger that has been
// tapping waits for a fresh press: one made elsewhere, or after a pause.

import { isPanelOpen } from "../panels.js";
import { hurry } from "./pace.js";
import { isAnswering, table } from "./page.js";

/** Milliseconds between presses of one run. A slow run of taps must not keep a child from the pond for ever. */
const SAME_RUN = { keys: 1500, taps: 1200, tapsHeldBack: 700 };
const SAME_PLACE = 70;
/** After a hurried game, the result is safe from any press for this long. */
const RESULT_KEPT = 1500;
/** A little less than the curtain takes to fall. */
const CURTAIN_KEPT = 650;
const HAS_ITS_OWN_JOB = "a, .messages, .prompts button";
const HURRYING_KEYS = ["Enter", " "];

const NEVER = { timeStamp: -Infinity };
/** The latest press that was made while watching, or held back. @type {UIEvent} */
let lastIdlePress = NEVER;
/** @type {UIEvent} */
let lastMove = NEVER;
let runEndsAt = 0;
let pressBeganWhileWatching = false;
let keyWasHeldBack = false;
let keptUntil = 0;

function isWatching() {
  return table.dataset.phase === "wait" && !isAnswering();
}

/** Keys are all in one place. */
function inSamePlace(earlier, press) {
  const apart = Math.hypot(press.clientX - earlier.clientX, press.clientY - earlier.clientY);
  return press.type === earlier.type && !(apart > SAME_PLACE);
}

function noteIdle(press, runLasts) {
  lastIdlePress = press;
  runEndsAt = Math.max(runEndsAt, press.timeStamp + runLasts);
}

function isStale(press) {
  const inRun = inSamePlace(lastIdlePress, press) && press.timeStamp < runEndsAt;
  return press.repeat || inRun || press.timeStamp < keptUntil;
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
    const doubled = inSamePlace(lastMove, tap) && tap.timeStamp - lastMove.timeStamp < SAME_RUN.tapsHeldBack;
    if (byFinger && (doubled || (table.dataset.beat && tap.target.name === "rank"))) holdBack(tap);
    if (doubled) return;
    if (!tap.target.closest(HAS_ITS_OWN_JOB)) hurry();
    if (byFinger) noteIdle(tap, SAME_RUN.taps);
  } else if (byFinger && (pressBeganWhileWatching || isStale(tap))) {
    holdBack(tap);
    noteIdle(tap, SAME_RUN.tapsHeldBack);
  } else if (byFinger) lastMove = tap;
  else if (tap.isTrusted && keyWasHeldBack) holdBack(tap);
}

/** @param {KeyboardEvent} press */
function onKey(press) {
  keyWasHeldBack = false;
  const atBoard = press.target === document.body || press.target.closest(".board");
  const hurries = HURRYING_KEYS.includes(press.key);
  if (!hurries) runEndsAt = 0;
  if (!hurries || !atBoard || isPanelOpen()) return;
  if (!isWatching() && !isStale(press)) return;
  noteIdle(press, SAME_RUN.keys);
  if (isWatching() && press.target.closest(HAS_ITS_OWN_JOB)) return;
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
