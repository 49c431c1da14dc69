// Answering for yourself. The answer is already settled: a screen only holds it back for a tap.

import { announce } from "../audio/speech.js";
import { after, byId, fromStock, isOwnSeat, seatAt, table } from "../page.js";
import { wiggle } from "../view/motion.js";
import { pick } from "../view/picking.js";

const OTHERS_WAIT = 10000;

export class Answering {
  /**
   * @param {Parts} parts
   * @param {(step: number) => void} tellTheTable Called with each step that this screen has answered.
   */
  constructor({ preferences, pace, speech, board }, tellTheTable) {
    Object.assign(this, { preferences, pace, speech, board, tellTheTable });
    /** The latest step that each seat has answered. @type {Record<number, number>} */
    this.answered = {};
  }

  /** @param {Record<number, number>} bySeat */
  noteAnswers(bySeat) {
    this.answered = bySeat;
    this.onNews?.();
  }

  /** @param {Beat} answer */
  isYoursToGive({ seat }) {
    return this.preferences.answer_self && isOwnSeat(seat) && !seatAt(seat).querySelector(".standing-in");
  }

  /**
   * @param {Beat} answer
   * @param {number} step
   */
  async waitFor(answer, step) {
    const unhurried = !this.pace.isRushing() && !this.pace.behind;
    if (this.isYoursToGive(answer)) {
      if (unhurried) await this.ownTap(answer);
      this.tellTheTable(step);
    } else if (answer.awaited && unhurried) await this.theirTap(answer, step);
  }

  /** For an answer of your own that was skipped, so that nobody waits for it. */
  passOver(answer, step) {
    if (this.isYoursToGive(answer)) this.tellTheTable(step);
  }

  /** As soon as the steps arrive, so that no other screen waits while this one plays them. @param {Step[]} steps */
  answerForTheUnasked(steps) {
    const last = steps.filter(({ beats }) => beats.some(({ unasked }) => unasked)).pop();
    if (last) this.tellTheTable(last.number);
  }

  async ownTap({ count, rank, fishes }) {
    const { pace, speech, board } = this;
    const right = byId(count ? `rank-${rank}` : "answer");
    let onTap;
    const tapped = new Promise((resolve) => {
      onTap = (event) => {
        const choice = event.target.closest(".stack, #answer, #pond, .seat");
        if (choice === right) resolve();
        else if (choice) {
          wiggle(right.querySelector(".lift") ?? right);
          right.classList.add("wanted");
        }
      };
    });
    pick("");
    table.dataset.answering = fishes ? "fishes" : "none";
    table.addEventListener("click", onTap);
    const words = fromStock(fishes ? "answer-or-fish" : "answer-or-none");
    announce(words);
    speech.say(words, { queued: true, fixed: true });
    board.focus.lead();
    await pace.untilDoneOrHurried(tapped, { firm: true });
    table.removeEventListener("click", onTap);
    right.classList.remove("wanted");
    board.focus.keepThrough(() => delete table.dataset.answering);
    // The tap has yet to finish ticking its radio button.
    await after(0);
    pick("");
  }

  async theirTap({ seat, awaited }, step) {
    const tapped = new Promise((resolve) => {
      this.onNews = () => (this.answered[seat] >= step || seatAt(seat).matches(".away")) && resolve();
      this.onNews();
    });
    this.board.showAside(awaited);
    await this.pace.untilDoneOrHurried(Promise.race([tapped, after(OTHERS_WAIT)]), { firm: true });
    this.board.showAside();
  }
}
