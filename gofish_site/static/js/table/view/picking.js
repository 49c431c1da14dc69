// Which stack is lifted, and which face it asks for. This never waits for the server.

import { byId, showArt, table } from "../page.js";
import { packCards, rankOf } from "./cards.js";

/** The face that would be asked for. */
export function picked() {
  return table.querySelector("[name=rank]:checked")?.value ?? "";
}

/** That face, or else the rank of a lifted stack that lacks several. */
export function lifted() {
  return picked() || (table.querySelector("#hand :checked")?.value ?? "");
}

/** Whether the table is asking "Which card do you need?". */
export function isChoosing() {
  return table.matches("[data-choosing][data-phase=ask]");
}

/** @param {string} face As `lifted` gives it. Anything that the hand does not offer puts the cards down. */
export function pick(face) {
  const [rank, chosen] = [rankOf(face), byId(`pick-${face}`)];
  const stack = chosen && byId(`rank-${rank}`)?.control;
  const choosing = chosen?.name === "family";
  for (const input of table.querySelectorAll("#hand input, #needs input")) input.checked = input === chosen || input === stack;
  for (const needs of table.querySelectorAll("#needs > *")) needs.classList.toggle("open", choosing && needs.id === `needs-${rank}`);
  table.toggleAttribute("data-choosing", choosing);
  table.toggleAttribute("data-picked", Boolean(chosen) && !choosing);
  if (!chosen || choosing) return;
  for (const slot of table.querySelectorAll("[data-picked-name]")) slot.innerHTML = chosen.dataset.called;
  showArt(table.querySelector(".picked-creature use"), `rank-${rank}`);
  const slot = table.querySelector(".picked-picture");
  if (!slot) return;
  // An emoji that has no words is in the sentence already.
  const [card] = packCards(face);
  slot.replaceChildren(...(card.querySelector(".pack-card > .face-words") ? card.querySelectorAll(".face-picture") : []));
}
