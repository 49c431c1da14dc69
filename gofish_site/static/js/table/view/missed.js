// "While you were away": the reactions and turns that this page has not shown.

import { fetchJson } from "../../http.js";
import { announce, nodesOf } from "../audio/speech.js";
import { after, start, table } from "../page.js";

/** Other people's moves do not take it away sooner. */
const TIME_TO_READ = 8000;

export class Missed {
  /**
   * @param {Parts} parts
   * @param {() => void} redraw Called when `html` changes.
   */
  constructor(parts, redraw) {
    Object.assign(this, { parts, redraw, html: start.missed?.html ?? "", shownAt: Date.now(), hiddenAtStep: start.step });
    parts.prompter.opening = [...parts.prompter.opening, ...(start.missed?.lines ?? [])];
    table.addEventListener("click", ({ target, isTrusted }) => {
      if (isTrusted && table.dataset.phase !== "pass" && target.closest(".board") && !target.closest("#missed a")) this.putAway();
    });
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.hiddenAtStep = parts.playback.shownStep;
      else this.catchUp();
    });
  }

  /** A few missed steps are played as usual, and must not be told before they are shown. */
  async catchUp() {
    const { client, playback, speech } = this.parts;
    this.shownAt = Date.now();
    await client.connection.look("sync");
    while (playback.playing) await after(200);
    const turns = Number(playback.shownStep > this.hiddenAtStep && !("watched" in table.dataset));
    const { data } = await fetchJson("POST", `${start.url}missed/`, { turns }).catch(() => ({}));
    if (!data?.missed) return;
    this.show(data.missed.html);
    const words = nodesOf(data.missed.lines.join(" "));
    announce(words);
    speech.say(words, { queued: true });
  }

  /** @param {string} html */
  show(html) {
    clearTimeout(this.timer);
    Object.assign(this, { html, shownAt: Date.now() });
    this.redraw();
  }

  putAway() {
    if (this.html) this.show("");
  }

  /** The game has moved on. */
  putAwaySoon() {
    clearTimeout(this.timer);
    if (this.html && !document.hidden) this.timer = setTimeout(() => this.putAway(), this.shownAt + TIME_TO_READ - Date.now());
  }
}
