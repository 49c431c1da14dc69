// A tap or key that hurries never also acts. Whatever appears under a finger that has been
// tapping waits for a fresh press: one made elsewhere, or after a pause.

import { isPanelOpen } from "../../panels.js";
import { isAnswering, table } from "../page.js";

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

function isWatching() {
  return table.dataset.phase === "wait" && !isAnswering();
}

/** Keys are all in one place. */
function inSamePlace(earlier, press) {
  const apart = Math.hypot(press.clientX - earlier.clientX, press.clientY - earlier.clientY);
  return press.type === earlier.type && !(apart > SAME_PLACE);
}

function holdBack(press) {
  press.preventDefault();
  press.stopImmediatePropagation();
}

export class TapGuard {
  /** @param {Parts} parts */
  constructor({ pace }) {
    this.pace = pace;
    /** The latest press that was made while watching, or held back. @type {UIEvent} */
    this.lastIdlePress = NEVER;
    this.lastMove = NEVER;
    this.runEndsAt = this.keptUntil = 0;
    this.pressBeganWhileWatching = this.keyWasHeldBack = false;
    if (table.dataset.phase === "pass") this.guardTheCurtain();
  }

  noteIdle(press, runLasts) {
    this.lastIdlePress = press;
    this.runEndsAt = Math.max(this.runEndsAt, press.timeStamp + runLasts);
  }

  isStale(press) {
    const inRun = inSamePlace(this.lastIdlePress, press) && press.timeStamp < this.runEndsAt;
    return press.repeat || inRun || press.timeStamp < this.keptUntil;
  }

  /** @param {MouseEvent} tap */
  onClick(tap) {
    if (!tap.target.closest(".board")) return;
    const byFinger = tap.isTrusted && tap.detail > 0;
    if (isWatching()) {
      // The second half of a double tap on Ask is not impatience.
      const doubled = inSamePlace(this.lastMove, tap) && tap.timeStamp - this.lastMove.timeStamp < SAME_RUN.tapsHeldBack;
      if (byFinger && (doubled || (table.dataset.beat && tap.target.closest(".stack")))) holdBack(tap);
      if (doubled) return;
      if (!tap.target.closest(HAS_ITS_OWN_JOB)) this.pace.hurry();
      if (byFinger) this.noteIdle(tap, SAME_RUN.taps);
    } else if (byFinger && (this.pressBeganWhileWatching || this.isStale(tap))) {
      holdBack(tap);
      this.noteIdle(tap, SAME_RUN.tapsHeldBack);
    } else if (byFinger) this.lastMove = tap;
    else if (tap.isTrusted && this.keyWasHeldBack) holdBack(tap);
  }

  /** @param {KeyboardEvent} press */
  onKey(press) {
    this.keyWasHeldBack = false;
    const atBoard = press.target === document.body || press.target.closest(".board");
    const hurries = HURRYING_KEYS.includes(press.key);
    if (!hurries) this.runEndsAt = 0;
    if (!hurries || !atBoard || isPanelOpen()) return;
    if (!isWatching() && !this.isStale(press)) return;
    this.noteIdle(press, SAME_RUN.keys);
    if (isWatching() && press.target.closest(HAS_ITS_OWN_JOB)) return;
    this.keyWasHeldBack = true;
    holdBack(press);
    this.pace.hurry();
  }

  listen() {
    addEventListener("pointerdown", () => (this.pressBeganWhileWatching = isWatching()), true);
    addEventListener("click", (tap) => this.onClick(tap), true);
    addEventListener("keydown", (press) => this.onKey(press), true);
  }

  /** Call as the result appears. */
  guardTheResult() {
    const now = performance.now();
    if (now - this.lastIdlePress.timeStamp < 2 * RESULT_KEPT) this.keptUntil = now + RESULT_KEPT;
  }

  /** Call as the curtain falls, so that the finger which ended a turn cannot begin the next. */
  guardTheCurtain() {
    this.keptUntil = performance.now() + CURTAIN_KEPT;
  }
}
