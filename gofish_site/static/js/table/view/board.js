// Puts the server's markup on the page, keeping what it cannot know: the lifted card, the faces'
// moods, and who is away.

import { byId, fromStock, playForm, seatAt, showArt, table } from "../page.js";
import { hasPack } from "./cards.js";
import { HandFitter } from "./fitting.js";
import { Focus } from "./focus.js";
import { lifted, pick } from "./picking.js";
import { Toast } from "./toast.js";

// In ranks. The gap between them keeps the hand from changing shape at every other card.
const TWO_ROWS_FROM = 8;
const ONE_ROW_FROM = 5;
const FORMS = { ask: "ask", fish: "fish", pass: "reveal" };

export class Board {
  constructor() {
    this.focus = new Focus();
    this.toast = new Toast();
    /** Markup by element id. @type {Record<string, string>} */
    this.shown = {};
    this.moods = {};
    this.away = [];
    table.classList.add("scripted");
    fitToScreen();
    addEventListener("resize", fitToScreen);
    this.fitter = hasPack() ? new HandFitter() : null;
    pick(lifted());
    this.showPhase(table.dataset.phase);
  }

  /** @param {Record<string, string | undefined>} parts Markup by element id. */
  showParts(parts) {
    const changed = Object.entries(parts).filter(([id, html]) => html && this.shown[id] !== html);
    if (!changed.length) return;
    const face = lifted();
    this.focus.keepThrough(() => {
      for (const [id, html] of changed) {
        window.Idiomorph.morph(byId(id), html, { ignoreActiveValue: false });
        this.shown[id] = html;
      }
      pick(face);
    });
    if (changed.some(([id]) => id === "hand")) this.fitter?.fit();
    this.decorate();
  }

  /** For when the elements that they were put into have been replaced. */
  forgetParts() {
    this.shown = {};
  }

  /**
   * @param {string} phase
   * @param {number} [version] The one that a move made now would be chosen against.
   */
  showPhase(phase, version) {
    const yourMove = phase === "ask" || phase === "fish";
    const [action, chosenAgainst] = ["do", "version"].map((name) => playForm.querySelector(`input[name=${name}]`));
    const wasHidden = table.dataset.phase === "pass";
    this.focus.keepThrough(() => (table.dataset.phase = phase));
    if (wasHidden) this.fitter?.fit();
    playForm.id = action.value = FORMS[phase] ?? "watch";
    if (version) table.dataset.version = chosenAgainst.value = version;
    document.title = yourMove ? table.dataset.titleTurn : theirTurn() ?? table.dataset.title;
    this.decorate();
  }

  /** @param {string | null} beat Which moment of a step is on show, or null between steps. */
  showBeat(beat) {
    this.focus.keepThrough(() => (beat ? (table.dataset.beat = beat) : delete table.dataset.beat));
  }

  /** @param {number[]} seats */
  showAway(seats) {
    this.away = seats;
    this.decorate();
  }

  /** @param {Record<number, string>} bySeat Everyone else looks calm. */
  showMoods(bySeat) {
    this.moods = bySeat;
    for (const seat of table.querySelectorAll("[data-seat]:not(.winner)")) {
      const name = ["head", seat.dataset.face, bySeat[seat.dataset.seat]].filter(Boolean).join("-");
      showArt(seat.querySelector(".head"), name);
    }
  }

  /** Words that take the prompt's place for a while. */
  showAside(html = "") {
    byId("aside").innerHTML = html && `<span>${html}</span>`;
    byId("aside").hidden = !html;
  }

  /** What has just happened, where it is not something said. */
  showCheer(html = "") {
    byId("cheer").innerHTML = html;
    byId("cheer").hidden = !html;
    table.toggleAttribute("data-cheering", Boolean(html));
  }

  decorate() {
    const { phase } = table.dataset;
    // Not `disabled`, which would throw away the keyboard's place.
    for (const seat of table.querySelectorAll(".seat")) {
      seat.setAttribute("aria-disabled", String(phase !== "ask" || seat.dataset.cards === "0"));
      seat.classList.toggle("away", this.away.some((number) => seatAt(number) === seat));
    }
    byId("pond").setAttribute("aria-disabled", String(phase !== "fish"));
    table.toggleAttribute("data-out", !table.querySelector(".own-seat:not(.out)"));
    if (table.querySelector(".last:not(:empty)")) table.dataset.round = table.querySelector(".last.long") ? "long" : "short";
    else delete table.dataset.round;
    const ranks = Number(byId("hand").dataset.ranks);
    if (!this.fitter && (ranks >= TWO_ROWS_FROM || ranks <= ONE_ROW_FROM)) table.classList.toggle("big-hand", ranks >= TWO_ROWS_FROM);
    this.showMoods(this.moods);
  }
}

/** The tab's title while a friend elsewhere has the turn. */
function theirTurn() {
  const name = table.querySelector(".seat.turn [data-name]")?.textContent.trim();
  return name ? fromStock("their-turn")?.textContent.replace("{name}", () => name) : undefined;
}

function fitToScreen() {
  if (!CSS.supports("height", "100dvh")) table.style.setProperty("--screen", `${innerHeight}px`);
}
