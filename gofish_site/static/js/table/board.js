// Puts the server's markup on the page, keeping what it cannot know: the lifted card, the faces'
// moods, and who is away.

import { keepingFocus } from "./focus.js";
import { byId, playForm, seatAt, showArt, table } from "./page.js";
import { pick, picked } from "./picking.js";

// In ranks. The gap between them keeps the hand from changing shape at every other card.
const TWO_ROWS_FROM = 8;
const ONE_ROW_FROM = 5;
const FORMS = { ask: "ask", fish: "fish", pass: "reveal" };

/** @type {Record<string, string>} */
const shown = {};
/** @type {Record<number, string>} */
let moods = {};
let away = [];

/** @param {Record<string, string | undefined>} parts Markup by element id. */
export function showParts(parts) {
  const changed = Object.entries(parts).filter(([id, html]) => html && shown[id] !== html);
  if (!changed.length) return;
  const rank = picked();
  keepingFocus(() => {
    for (const [id, html] of changed) {
      window.Idiomorph.morph(byId(id), html, { ignoreActiveValue: false });
      shown[id] = html;
    }
    pick(rank);
  });
  decorate();
}

/** For when the elements that they were put into have been replaced. */
export function forgetParts() {
  for (const id of Object.keys(shown)) delete shown[id];
}

/**
 * @param {string} phase
 * @param {number} [version] The one that a move made now would be chosen against.
 */
export function showPhase(phase, version) {
  const yourMove = phase === "ask" || phase === "fish";
  const [action, chosenAgainst] = ["do", "version"].map((name) => playForm.querySelector(`input[name=${name}]`));
  keepingFocus(() => (table.dataset.phase = phase));
  playForm.id = action.value = FORMS[phase] ?? "watch";
  if (version) table.dataset.version = chosenAgainst.value = version;
  document.title = yourMove ? table.dataset.titleTurn : table.dataset.title;
  decorate();
}

/** @param {number[]} seats */
export function showAway(seats) {
  away = seats;
  decorate();
}

/** @param {Record<number, string>} bySeat Everyone else looks calm. */
export function showMoods(bySeat) {
  moods = bySeat;
  for (const seat of table.querySelectorAll("[data-seat]:not(.winner)")) {
    const name = ["head", seat.dataset.face, moods[seat.dataset.seat]].filter(Boolean).join("-");
    showArt(seat.querySelector(".head"), name);
  }
}

/**
 * Words that take the prompt's place for a while.
 * @param {string} [html]
 */
export function showAside(html = "") {
  byId("aside").innerHTML = html && `<span>${html}</span>`;
  byId("aside").hidden = !html;
}

/**
 * What has just happened, where it is not something said.
 * @param {string} [html]
 */
export function showCheer(html = "") {
  byId("cheer").innerHTML = html;
  byId("cheer").hidden = !html;
  table.toggleAttribute("data-cheering", Boolean(html));
}

function decorate() {
  const { phase } = table.dataset;
  // Not `disabled`, which would throw away the keyboard's place.
  for (const seat of table.querySelectorAll(".seat")) {
    seat.setAttribute("aria-disabled", String(phase !== "ask" || seat.dataset.cards === "0"));
    seat.classList.toggle("away", away.some((number) => seatAt(number) === seat));
  }
  byId("pond").setAttribute("aria-disabled", String(phase !== "fish"));
  table.toggleAttribute("data-out", !table.querySelector(".own-seat:not(.out)"));
  if (table.querySelector(".last:not(:empty)")) table.dataset.round = table.querySelector(".last.long") ? "long" : "short";
  else delete table.dataset.round;
  const ranks = Number(byId("hand").dataset.ranks);
  if (ranks >= TWO_ROWS_FROM || ranks <= ONE_ROW_FROM) table.classList.toggle("big-hand", ranks >= TWO_ROWS_FROM);
  showMoods(moods);
}
