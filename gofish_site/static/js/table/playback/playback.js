// The queue of steps, played at its owner's pace. It holds no rules.

import { byId, start, table } from "../page.js";
import { Answering } from "./answering.js";
import { Handover } from "./handover.js";
import { Steps } from "./steps.js";

/** With this many people's moves waiting, the screen has fallen behind the table. */
const BEHIND = 3;

export class Playback {
  /** @param {Parts} parts */
  constructor(parts) {
    const { preferences, pace, speech, board, motion, prompter } = parts;
    Object.assign(this, { preferences, pace, speech, board, motion, prompter });
    /** The Client sets it. @type {{started: () => void, answered: (step: number) => void, rested: (moved: boolean) => void}} */
    this.listener = null;
    this.handover = new Handover(parts);
    this.answering = new Answering(parts, (step) => this.listener.answered(step));
    this.steps = new Steps(parts, this.answering);
    this.received = { version: start.version, step: start.step, look: start.look };
    this.shownStep = start.step;
    /** @type {{version: number, step: number, board: object, move?: Step}[]} */
    this.queue = [];
    this.playing = false;
    /** When the screen began to wait for a tap, or null while it is busy. */
    this.waitingSince = Date.now();
    // A hidden page's animations stand still, and its steps must not wait for them.
    document.addEventListener("visibilitychange", () => document.hidden && table.dataset.beat !== "paused" && pace.release());
    // History and the list of books stop at the step on show.
    document.addEventListener("htmx:configRequest", ({ detail }) => (detail.parameters.step = this.shownStep));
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
    else if (this.isBehind() && this.waitingSince) this.pace.release();
    return true;
  }

  /**
   * Takes the steps that are still to be shown as they are drawn under new settings.
   * @param {Step[]} steps From one that has been shown. Only the first has every part.
   */
  redraw(steps) {
    const moves = new Map(steps.map((move) => [move.number, move]));
    const waiting = this.queue.filter(({ move }) => moves.has(move?.number));
    if (!waiting.length) return;
    const passed = Object.assign({}, ...steps.filter(({ number }) => number < waiting[0].step).map(({ board }) => board.parts));
    for (const item of waiting) {
      item.move = moves.get(item.step);
      item.board = Object.assign(item.move.board, { language: item.board.language });
    }
    waiting[0].board.parts = { ...passed, ...waiting[0].board.parts };
    if (table.dataset.beat === "paused") this.board.showParts(passed);
  }

  /** The address names the next question that is this screen's to answer, so that a reload comes back to it. */
  keepPlace(items) {
    const isOwn = (beat) => beat.kind === "answer" && this.answering.isYoursToGive(beat);
    const next = !start.side && items.find(({ move }) => move?.beats.some(isOwn));
    const query = next ? `?asked=${start.stage}_${next.step}` : "";
    if (query !== location.search && (next || location.search.startsWith("?asked="))) history.replaceState(null, "", location.pathname + query);
  }

  /** It lasts until the player's turn, through other people's moves too, unless pressed again. */
  skip() {
    this.setSkipping(this.playing || !this.pace.skipping);
    this.pace.release();
  }

  /** @param {boolean} skipping */
  setSkipping(skipping) {
    this.pace.skipping = skipping;
    byId("skip").setAttribute("aria-pressed", String(skipping));
  }

  isBehind() {
    return new Set(this.queue.map(({ version }) => version)).size >= BEHIND;
  }

  async play() {
    const { pace, board, handover } = this;
    this.playing = true;
    const [stepBefore, phaseBefore] = [this.shownStep, table.dataset.phase];
    let item;
    let watched = false;
    while (this.queue.length) {
      item = pace.isRushing() || handover.isVeiled() ? this.takeAllAtOnce() : this.queue.shift();
      pace.behind = this.isBehind();
      this.keepPlace([item, ...this.queue]);
      const { side, parts, language } = item.board;
      if (side && watched) await handover.lastLook(side);
      this.speech.language = language;
      if (side) handover.showSide(side);
      if (item.move) await this.show(item.move);
      else board.showParts(parts);
      watched = Boolean(item.move) || (watched && Boolean(side));
      this.shownStep = item.step;
      if (item.move) await this.waitForNext();
    }
    pace.behind = this.playing = false;
    if (item.board.phase !== "wait") this.setSkipping(false);
    // Whether the last thing said was seen. If not, a small screen lists the round instead.
    if (stepBefore !== this.shownStep) table.toggleAttribute("data-watched", watched);
    const moved = stepBefore !== this.shownStep || phaseBefore !== item.board.phase;
    if (moved) this.waitingSince = Date.now();
    board.showMoods({});
    board.showPhase(item.board.phase, item.version);
    board.showBeat(null);
    if (moved) this.prompter.prompt();
    this.listener.rested(moved);
  }

  /** Of steps that nobody is watching, only the last board need be drawn. */
  takeAllAtOnce() {
    const items = this.queue.splice(0);
    const moves = items.map(({ move }) => move).filter(Boolean);
    if (moves.length) this.clearTheWay();
    for (const move of moves) this.steps.mention(move);
    const { version, step, board } = items[items.length - 1];
    // A board from another side is whole, and nothing of those before it belongs on it.
    const boards = items.map((item) => item.board);
    const turned = boards.map(({ side }) => Boolean(side)).lastIndexOf(true);
    const parts = Object.assign({}, ...boards.slice(Math.max(turned, 0)).map((each) => each.parts));
    return { version, step, board: { ...board, parts, side: boards[turned]?.side } };
  }

  clearTheWay() {
    this.motion.finishDeal();
    this.prompter.clearGuidance();
    this.board.toast.clear();
    this.listener.started();
  }

  /** @param {Step} step */
  async show(step) {
    this.waitingSince = null;
    this.clearTheWay();
    this.board.showPhase("wait");
    try {
      await this.steps.show(step, (waiting) => {
        this.waitingSince = waiting ? Date.now() : null;
        if (!waiting) this.keepPlace(this.queue);
      });
    } catch (error) {
      // Whatever became of the show, the table must end up right.
      console.error(error);
      this.board.showCheer();
      this.board.showParts(step.board.parts);
    }
  }

  async waitForNext() {
    const { pace, board } = this;
    if (!this.queue.length || this.preferences.pace !== "step" || pace.behind || pace.isRushing()) return;
    const { side } = this.queue[0].board;
    if (side && this.queue.length === 1 && !this.handover.changesHands(side)) return;
    this.waitingSince = Date.now();
    board.showBeat("paused");
    board.focus.lead();
    await pace.untilDoneOrHurried();
  }
}
