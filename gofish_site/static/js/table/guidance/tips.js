// A first game teaches itself, once for each new kind of step. Words go where the prompt is, and a
// pointer comes up from below, so that neither covers anything.

import { fetchJson } from "../../http.js";
import { fromStock, isShown, start, table } from "../page.js";

const TIME_TO_READ = 1800;

export class Tips {
  /** @param {Parts} parts */
  constructor({ preferences, pace, speech, board }) {
    Object.assign(this, { preferences, pace, speech, board });
    /** By player. @type {Record<number, string[]>} */
    this.seenBy = { ...start.tips };
    addEventListener("resize", removePointer);
  }

  stop() {
    removePointer();
    if (table.dataset.tip) this.board.showAside();
    delete table.dataset.tip;
  }

  /**
   * @param {"pick" | "target" | "fish" | "watch" | "book"} tip
   * @param {Element | null} [target] What to point at.
   * @returns {boolean} False if this tip has been shown before.
   */
  teach(tip, target) {
    const { player } = this.preferences;
    const seen = this.seenBy[player] ?? [];
    if (seen.includes(tip) || this.pace.isRushing() || !table.querySelector("[data-you]")) return false;
    this.stop();
    this.seenBy[player] = [...seen, tip];
    // The first is saved with the next, since a whole class may be loading its tables just now.
    if (tip !== "pick") fetchJson("POST", "/settings/tips/", { player, tips: this.seenBy[player].join(" ") }).catch(() => {});
    table.dataset.tip = tip;
    this.board.showAside(fromStock(`${tip}-tip`)?.innerHTML);
    if (isShown(target)) pointAt(target);
    return true;
  }

  /** For something to watch rather than tap: play waits a moment, and the tip then goes. */
  async teachInPassing(tip) {
    if (!this.teach(tip)) return;
    await this.pace.pause(TIME_TO_READ, this.speech.say(fromStock(`${tip}-tip`).textContent, { queued: true, fixed: true }));
    this.stop();
  }
}

function removePointer() {
  table.querySelector(".pointer")?.remove();
}

function pointAt(target) {
  const pointer = fromStock("pointer");
  table.append(pointer);
  const box = target.getBoundingClientRect();
  const size = pointer.offsetWidth;
  const top = Math.min(box.bottom - size * 0.15, innerHeight - size);
  pointer.style.transform = `translate(${box.left + (box.width - size) / 2}px, ${top}px)`;
}
