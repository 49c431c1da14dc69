// The queue of steps, played at its owner's pace. It holds no rules.

import { showMoods, showParts, showPhase } from "./board.js";
import { leadFocus } from "./focus.js";
import { hurry, isRushing, pause, tempo, untilDoneOrHurried } from "./pace.js";
import { isOwnSeat, preferences, start, table } from "./page.js";
import { mentionStep, showBeat, showStep } from "./steps.js";

/** With this many people's moves waiting, the screen has fallen behind the table. */
const BEHIND = 3;

export class Playback {
  /** @param {{started: () => void, rested: (moved: boolean) => void}} listener */
  constructor(listener) {
    this.listener = listener;
    this.received = { version: start.version, step: start.step, look: start.look };
    this.shownStep = start.step;
    /** @type {{version: number, step: number, board: object, move?: object}[]} */
    this.queue = [];
    this.playing = false;
    /** When the screen began to wait for a tap, or null while it is busy. */
    this.waitingSince = Date.now();
  }

  /** @returns {boolean} False if there is a gap before this update, which must be asked for. */
  accept({ version, step, look, steps, follows, board }) {
    if (version < this.received.version) return true;
    if (board) {
      // The present table stands in for all that was still to be shown.
      if (step !== this.received.step) this.queue = [];
      this.queue.push({ version, step, board });
    } else if (follows === this.received.look && steps[0].number === this.received.step + 1) {
      // Steps carry only what changes, so they fit no other board than the one that they follow.
      this.queue.push(...steps.map((move) => ({ version, step: move.number, board: move.board, move })));
    } else {
      return step === this.received.step && look === this.received.look;
    }
    this.received = { version, step, look };
    if (!this.playing) this.play();
    else if (this.isBehind() && this.waitingSince) hurry();
    return true;
  }

  skip() {
    tempo.skipping = true;
    hurry();
  }

  isBehind() {
    return new Set(this.queue.map(({ version }) => version)).size >= BEHIND;
  }

  async play() {
    this.playing = true;
    const [stepBefore, phaseBefore] = [this.shownStep, table.dataset.phase];
    let item;
    while (this.queue.length) {
      item = isRushing() ? this.takeAllAtOnce() : this.queue.shift();
      tempo.behind = this.isBehind();
      if (item.move) await this.show(item.move);
      else showParts(item.board.parts);
      this.shownStep = item.step;
      if (item.move) await this.linger(item.move);
    }
    tempo.skipping = tempo.behind = this.playing = false;
    const moved = stepBefore !== this.shownStep || phaseBefore !== item.board.phase;
    if (moved) this.waitingSince = Date.now();
    showMoods({});
    showPhase(item.board.phase, item.version);
    showBeat(null);
    this.listener.rested(moved);
  }

  /** Of steps that nobody is watching, only the last board need be drawn. */
  takeAllAtOnce() {
    const items = this.queue.splice(0);
    const moves = items.map(({ move }) => move).filter(Boolean);
    if (moves.length) this.listener.started();
    moves.forEach(mentionStep);
    const { version, step, board } = items[items.length - 1];
    const parts = Object.assign({}, ...items.map((item) => item.board.parts));
    return { version, step, board: { phase: board.phase, parts } };
  }

  async show(step) {
    this.waitingSince = null;
    this.listener.started();
    showPhase("wait");
    try {
      await showStep(step);
    } catch (error) {
      // Whatever became of the show, the table must end up right.
      console.error(error);
      showParts(step.board.parts);
    }
  }

  /** Time to take in one step before the next. */
  async linger(step) {
    if (!this.queue.length) {
      if (step.kind !== "ask" || step.board.phase === "over") await pause(isOwnSeat(step.seat) ? 500 : 250);
    } else if (preferences.pace === "step" && !tempo.behind && !isRushing()) {
      this.waitingSince = Date.now();
      showBeat("paused");
      leadFocus();
      await untilDoneOrHurried();
    } else {
      await pause(isOwnSeat(step.seat) ? 700 : 350);
    }
  }
}
