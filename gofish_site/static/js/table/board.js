// Puts the server's markup on the page, keeping what it cannot know: the lifted card and who is away.

import { keepingFocus } from "./focus.js";
import { byId, playForm, seatAt, table } from "./page.js";
import { pick, picked } from "./picking.js";

/** @type {Record<string, string>} */
const shown = {};
let away = [];

/** @param {Record<string, string>} parts Markup by element id. */
export function showParts(parts) {
  const rank = picked();
  keepingFocus(() => {
    for (const [id, html] of Object.entries(parts)) {
      if (shown[id] !== html) window.Idiomorph.morph(byId(id), html, { ignoreActiveValue: false });
      shown[id] = html;
    }
    pick(rank);
  });
  decorate();
}

/**
 * @param {string} phase
 * @param {number} [version] The one that a move made now would be chosen against.
 */
export function showPhase(phase, version) {
  const yourMove = phase === "ask" || phase === "fish";
  const [action, chosenAgainst] = ["do", "version"].map((name) => playForm.querySelector(`input[name=${name}]`));
  table.dataset.phase = phase;
  playForm.id = action.value = yourMove ? phase : "watch";
  if (version) table.dataset.version = chosenAgainst.value = version;
  document.title = yourMove ? table.dataset.titleTurn : table.dataset.title;
  decorate();
}

/** @param {number[]} seats */
export function showAway(seats) {
  away = seats;
  decorate();
}

/**
 * Only the computers' faces have moods.
 * @param {Record<number, string>} moods By seat. Everyone else looks calm.
 */
export function showMoods(moods) {
  for (const seat of table.querySelectorAll(".seat[data-moods]")) {
    const face = seat.querySelector(".face use");
    const calm = face.getAttribute("href").replace(/(#face-\w+).*/, "$1");
    const mood = moods[seat.dataset.seat];
    const href = mood ? `${calm}-${mood}` : calm;
    if (href !== face.getAttribute("href")) face.setAttribute("href", href);
  }
}

export function fitBooks() {
  const rows = [...table.querySelectorAll(".books")];
  for (const row of rows) row.classList.remove("crowded");
  const widthOf = (row) => [...row.children].reduce((sum, child) => sum + child.offsetWidth + 4, -4);
  for (const row of rows.filter((each) => widthOf(each) > each.clientWidth)) row.classList.add("crowded");
}

function decorate() {
  const { phase } = table.dataset;
  // Not `disabled`, which would throw away the keyboard's place.
  for (const seat of table.querySelectorAll(".seat")) {
    seat.setAttribute("aria-disabled", String(phase !== "ask" || seat.dataset.cards === "0"));
    seat.classList.toggle("away", away.some((number) => seatAt(number) === seat));
  }
  byId("pond").setAttribute("aria-disabled", String(phase !== "fish"));
  table.toggleAttribute("data-out", Boolean(table.querySelector(".own-seat.out")));
  fitBooks();
}
