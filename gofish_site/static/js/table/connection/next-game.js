// Another game or another seat needs the page afresh. Someone else's "Play again" first leaves
// time to enjoy the result.

import { isSiteReachable } from "../../http.js";
import { fromStock, start, table } from "../page.js";

const TIME_FOR_THE_RESULT = 7000;
const NOTICE = 1500;
const TRY_AGAIN_AFTER = 5000;

export class NextGame {
  /** @param {Parts} parts */
  constructor({ board, playback }) {
    Object.assign(this, { board, playback, isReady: false, askedFor: false, resultShownAt: null, reloadedAt: -Infinity });
    /** While the result is being left on show. */
    this.countdown = null;
    table.addEventListener("click", ({ target }) => {
      if (!target.closest("#again")) return;
      this.askedFor = true;
      if (this.isReady) this.reload();
    });
  }

  /** @param {string} stage The one that the server is now at. */
  restage(stage) {
    const sameGame = stage.split("-")[0] === start.stage.split("-")[0];
    this.isReady = true;
    if (sameGame && !this.countdown) this.reload();
    else if (!this.playback.playing) this.reloadAfterTheResult();
  }

  /** Call when every step has been shown. */
  noteRest() {
    if (table.dataset.phase === "over") this.resultShownAt ??= Date.now();
    if (this.isReady) this.reloadAfterTheResult();
  }

  timeLeftForTheResult() {
    return this.resultShownAt === null ? 0 : this.resultShownAt + TIME_FOR_THE_RESULT - Date.now();
  }

  reloadAfterTheResult() {
    if (this.countdown) return;
    if (this.askedFor || this.resultShownAt === null) {
      this.reload();
      return;
    }
    this.board.toast.show(fromStock("next-game").textContent);
    this.countdown = setTimeout(() => this.reload(), Math.max(NOTICE, this.timeLeftForTheResult()));
  }

  /** If the site is away, the connection reports the new stage again once it is back. */
  async reload() {
    clearTimeout(this.countdown);
    this.countdown = null;
    // A second try would cancel a page that is only slow to come.
    if (Date.now() - this.reloadedAt < TRY_AGAIN_AFTER) return;
    this.reloadedAt = Date.now();
    if (await isSiteReachable()) location.replace(start.url);
    else this.reloadedAt = -Infinity;
  }
}
