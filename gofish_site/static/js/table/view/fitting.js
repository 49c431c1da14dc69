// Gives a pack's hand the largest cards at which every word is whole and in view. Only a browser
// knows how wide a word is, so it tries each size in turn.

import { byId, table } from "../page.js";

const sizes = (shape, zooms) => zooms.map((zoom) => ({ shape, zoom, big: false }));
/** pack.css has the shapes. A `big` hand takes room from the bank. Below 1, words are under 18 px. */
const SIZES = [
  ...sizes("", [2.1, 1.85, 1.6, 1.45, 1.3, 1.15, 1]),
  ...sizes("snug", [1.3, 1.15, 1]),
  ...sizes("tight", [1.3, 1.15, 1]),
  ...[1, 0.95, 0.89, 0.84, 0.78, 0.73, 0.67, 0.6, 0.5].flatMap((zoom) => ["tight", "tight broad"].map((shape) => ({ shape, zoom, big: true }))),
];
const INSETS = [3, 6, 9, 12, 15, 18, 21, 24];

export class HandFitter {
  constructor() {
    this.place = table.querySelector(".hand-place");
    const afresh = () => this.fit(0);
    this.size = 0;
    afresh();
    addEventListener("resize", afresh);
    document.addEventListener("preferences", () => requestAnimationFrame(afresh));
    document.fonts.ready.then(afresh);
  }

  /** @param {number} present So that cards keep still, this size is kept if it is nearly the best. */
  fit(present = this.size) {
    if (!this.place?.offsetHeight) return;
    this.inset(0);
    const found = SIZES.findIndex((size) => this.tryOn(size));
    const nearly = present === found + 1 && SIZES[present].shape === SIZES[found]?.shape && !SIZES[present].big;
    this.size = nearly ? present : found < 0 ? SIZES.length - 1 : found;
    this.tryOn(SIZES[this.size]);
    this.evenOutRows();
  }

  /** Narrows the hand for as long as it grows no taller, so that no card is left alone in a row. */
  evenOutRows() {
    const hand = byId("hand");
    const [height, widths] = [hand.offsetHeight, () => [...hand.children].map((stack) => stack.offsetWidth).join()];
    const before = widths();
    const tooFar = INSETS.findIndex((percent) => {
      this.inset(percent);
      return hand.offsetHeight > height || widths() !== before;
    });
    if (tooFar >= 0) this.inset(INSETS[tooFar - 1] ?? 0);
  }

  inset(percent) {
    this.place.style.setProperty("--inset", `${percent}%`);
  }

  /** @returns {boolean} Whether the hand fits. */
  tryOn({ shape, zoom, big }) {
    const [{ place }, hand] = [this, byId("hand")];
    place.style.setProperty("--zoom", zoom);
    place.className = `hand-place ${shape}`;
    table.classList.toggle("big-hand", big);
    const narrow = (card) => card.offsetWidth <= hand.clientWidth * 0.99 && card.offsetWidth <= card.closest(".stack").offsetWidth;
    return hand.offsetHeight <= place.offsetHeight && [...hand.querySelectorAll(".pack-card")].every(narrow);
  }
}
