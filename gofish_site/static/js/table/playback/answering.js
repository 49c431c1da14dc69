// Answering for yourself. The answer is already settled: a screen only holds it back for a tap.

import { announce } from "../audio/speech.js";
import { after, byId, fromStock, isOwnSeat, seatAt, table } from "../page.js";
import { wiggle } from "../view/motion.js";
import { pick } from "../view/picking.js";

const OTHERS_WAIT = 10000;

/** The one card, where a family's are spread out with room to tap each. @param {Beat} answer */
function rightThingFor({ count, rank, cards }) {
  if (!count) return byId("answer");
  return table.querySelector(`.hand-place:not(.tight) .spread [data-card="${cards[0]}"]`) ?? byId(`rank-${rank}`);
}

/** Empty for "Go fish!" and the pond, and undefined for a face, which is no answer. @param {Element} target */
function cardAt(target) {
  if (target.closest("#answer, #pond")) return "";
  return (target.closest("[data-card]") ?? target.closest(".stack")?.querySelector("[data-card]"))?.dataset.card;
}

/** For any script that a kind of table adds to its page. */
function tellOfFirstTap(step, card) {
  if (card !== undefined) document.dispatchEvent(new CustomEvent("first-tap", { detail: { step, card } }));
}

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
      if (unhurried) await this.ownTap(answer, step);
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

  /**
   * @param {Beat} answer
   * @param {number} step
   */
  async ownTap(answer, step) {
    const { pace, board } = this;
    const right = rightThingFor(answer);
    let onTap;
    const tapped = new Promise((resolve) => {
      onTap = (event) => {
        if (!event.target.closest(".stack, #answer, #pond, .seat")) return;
        // A label would pass the tap on to its radio button, and it would count twice.
        if (!event.target.matches("input")) event.preventDefault();
        const isRight = right.contains(event.target) || event.target === right.closest(".stack")?.control;
        if (isRight) resolve();
        if (!table.hasAttribute("data-tried")) tellOfFirstTap(step, isRight ? (answer.cards[0] ?? "") : cardAt(event.target));
        this.tried(right, isRight);
      };
    });
    pick("");
    table.dataset.answering = answer.fishes ? "fishes" : "none";
    table.addEventListener("click", onTap);
    this.say(fromStock(answer.fishes ? "answer-or-fish" : "answer-or-none"));
    board.focus.lead();
    await pace.untilDoneOrHurried(tapped, { firm: true });
    table.removeEventListener("click", onTap);
    right.classList.remove("wanted");
    delete table.dataset.tried;
    board.focus.keepThrough(() => delete table.dataset.answering);
    // The tap has yet to finish ticking its radio button.
    await after(0);
    pick("");
  }

  /**
   * Every try at an answer comes here. Nothing is lit up until one has been wrong.
   * @param {HTMLElement} right
   * @param {boolean} isRight
   */
  tried(right, isRight) {
    const isFirst = !table.hasAttribute("data-tried");
    table.toggleAttribute("data-tried", !isRight);
    if (isRight) return;
    wiggle(right.querySelector(".lift") ?? right);
    right.classList.add("wanted");
    (right.closest(".stack")?.control ?? right).focus({ preventScroll: true });
    if (isFirst) this.say(table.querySelector(".retry"));
  }

  /** @param {Element} words */
  say(words) {
    announce(words);
    this.speech.say(words, { queued: true, fixed: true });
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
