// The queue of steps, played at its owner's pace. It holds no rules.

import { showCheer, showMoods, showParts, showPhase } from "./board.js";
import { leadFocus } from "./focus.js";
import { changesHands, isVeiled, lastLook, showSide } from "./handover.js";
import { isRushing, release, tempo, untilDoneOrHurried } from "./pace.js";
import { byId, preferences, start, table } from "./page.js";
import { mentionStep, showBeat, showStep } from "./steps.js";
import { isAnotherLanguage, showLanguage } from "./words.js";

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
  accept({ version, step, look, steps, follows, board, then, language }) {
    if (version < this.received.version) return true;
    // On a shared device, steps from another side name a language of their own.
    for (const each of [board, then, ...(steps ?? []).map((move) => move.board)]) if (each) each.language ??= language;
    if (board) {
      // The present table stands in for all that was still to be shown.
      if (step !== this.received.step) this.queue = [];
      this.queue.push({ version, step, board });
    } else if (follows === this.received.look && steps[0].number === this.received.step + 1) {
      // Steps carry only what changes, so they fit no other board than the one that they follow.
      for (const move of steps) {
        if (move.before) this.queue.push({ version, step: move.number - 1, board: move.before });
        this.queue.push({ version, step: move.number, board: move.board, move });
      }
      if (then) this.queue.push({ version, step, board: then });
    } else {
      return step === this.received.step && look === this.received.look;
    }
    this.received = { version, step, look };
    if (!this.playing) this.play();
    else if (this.isBehind() && this.waitingSince) release();
    return true;
  }

  /** It lasts until the player's turn, through other people's moves too, unless pressed again. */
  skip() {
    this.setSkipping(this.playing || !tempo.skipping);
    release();
  }

  /** @param {boolean} skipping */
  setSkipping(skipping) {
    tempo.skipping = skipping;
    byId("skip").setAttribute("aria-pressed", String(skipping));
  }

  isBehind() {
    return new Set(this.queue.map(({ version }) => version)).size >= BEHIND;
  }

  async play() {
    this.playing = true;
    const [stepBefore, phaseBefore] = [this.shownStep, table.dataset.phase];
    let item;
    let watched = false;
    while (this.queue.length) {
      item = isRushing() || isVeiled() ? this.takeAllAtOnce() : this.queue.shift();
      tempo.behind = this.isBehind();
      const { side, parts } = item.board;
      if (side && watched) await lastLook(side);
      if (isAnotherLanguage(item.board.language)) await showLanguage(item.board.language);
      if (side) showSide(side);
      if (item.move) await this.show(item.move);
      else showParts(parts);
      watched = Boolean(item.move) || (watched && Boolean(side));
      this.shownStep = item.step;
      if (item.move) await this.waitForNext();
    }
    tempo.behind = this.playing = false;
    if (item.board.phase !== "wait") this.setSkipping(false);
    // Whether the last thing said was seen. If not, a small screen lists the round instead.
    if (stepBefore !== this.shownStep) table.toggleAttribute("data-watched", watched);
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
    // A board from another side is whole, and nothing of those before it belongs on it.
    const boards = items.map((item) => item.board);
    const turned = boards.map(({ side }) => Boolean(side)).lastIndexOf(true);
    const parts = Object.assign({}, ...boards.slice(Math.max(turned, 0)).map((each) => each.parts));
    return { version, step, board: { ...board, parts, side: boards[turned]?.side } };
  }

  async show(step) {
    this.waitingSince = null;
    this.listener.started();
    showPhase("wait");
    try {
      await showStep(step, (waiting) => (this.waitingSince = waiting ? Date.now() : null));
    } catch (error) {
      // Whatever became of the show, the table must end up right.
      console.error(error);
      showCheer();
      showParts(step.board.parts);
    }
  }

  async waitForNext() {
    if (!this.queue.length || preferences.pace !== "step" || tempo.behind || isRushing()) return;
    const { side } = this.queue[0].board;
    if (side && this.queue.length === 1 && !changesHands(side)) return;
    this.waitingSince = Date.now();
    showBeat("paused");
    leadFocus();
    await untilDoneOrHurried();
  }
}
