// What a friends' table shows beside the game.

import { announce } from "../audio/speech.js";
import { byId, fromStock, seatAt, start, table } from "../page.js";
import { Missed } from "./missed.js";
import { floatBy } from "./motion.js";

const DOUBLE_TAP = 500;

export class Notices {
  /** @param {Parts} parts */
  constructor(parts) {
    const { board, speech } = parts;
    Object.assign(this, { parts, board, speech, element: byId("notices"), question: "", shownHtml: "", replacedAt: -Infinity });
    this.missed = start.keeps_reactions ? new Missed(parts, () => this.showQuestion(this.question)) : null;
    /** The last reaction shown for each seat, since one is reported for several seconds. */
    this.reacted = new Map();
    /** @type {string[]} */
    this.told = history.state?.told ?? [];
    this.element.addEventListener("click", (event) => {
      if (Date.now() - this.replacedAt < DOUBLE_TAP) {
        // The second half of a double tap must not answer the next question.
        event.preventDefault();
        event.stopPropagation();
      } else if (event.target.closest("[data-put-away]")) {
        board.focus.keepThrough(() => (this.element.textContent = ""));
      }
    });
  }

  show({ away, reactions, html, news }) {
    this.board.showAway(away);
    this.showQuestion(html);
    this.tellNews(news);
    for (const { seat, id, kind } of reactions) {
      const bubble = fromStock(`${kind}-reaction`);
      if (this.reacted.get(seat) === id || !bubble || !seatAt(seat)) continue;
      this.reacted.set(seat, id);
      // The server keeps it until it has been seen.
      if (this.missed && document.hidden) continue;
      if (this.missed && !seatAt(seat).matches("[data-you]")) setTimeout(() => this.parts.client.connection.send({ do: "saw", target: seat, reaction: kind }));
      const name = seatAt(seat).querySelector(".seat-name")?.textContent;
      announce(name ? `${name}: ${bubble.textContent}` : bubble.textContent);
      this.speech.say(bubble.textContent, { queued: true, fixed: true });
      floatBy(seat, bubble);
    }
  }

  /** An offer to stand in lapses as soon as the game moves. */
  dropStandInOffer() {
    if (this.question.includes('value="stand-in"')) this.showQuestion("");
    this.missed?.putAwaySoon();
  }

  /** Replaced whole: a morph spares the focused button, which would keep its old words for a new deed. */
  showQuestion(question) {
    this.question = question;
    const html = this.missed?.html || question;
    if (html === this.shownHtml) return;
    if (this.shownHtml) this.replacedAt = Date.now();
    this.shownHtml = html;
    table.toggleAttribute("data-noticed", html !== "");
    table.toggleAttribute("data-missed", Boolean(this.missed?.html));
    this.board.focus.keepThrough(() => (this.element.innerHTML = html));
  }

  /** @param {{id: string, words: string}[]} news It is reported for a while, to a reloaded page too. */
  tellNews(news) {
    const fresh = news.filter(({ id }) => !this.told.includes(id));
    if (!fresh.length) return;
    this.told = [...this.told, ...fresh.map(({ id }) => id)].slice(-20);
    history.replaceState({ ...history.state, told: this.told }, "");
    const words = fresh.map((item) => item.words).join(" ");
    this.board.toast.show(words);
    this.speech.say(words, { queued: true, personal: true });
  }
}
