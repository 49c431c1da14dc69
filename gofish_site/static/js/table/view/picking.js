// Which rank is lifted. This never waits for the server.

import { byId, showArt, table } from "../page.js";

export function picked() {
  return table.querySelector("[name=rank]:checked")?.value ?? "";
}

/** @param {string} rank Anything that is not in the hand puts the cards down. */
export function pick(rank) {
  const chosen = byId(`pick-${rank}`);
  for (const input of table.querySelectorAll("[name=rank]")) input.checked = input === chosen;
  table.toggleAttribute("data-picked", Boolean(chosen));
  if (!chosen) return;
  for (const slot of table.querySelectorAll("[data-picked-name]")) slot.textContent = chosen.dataset.called;
  showArt(table.querySelector(".picked-creature use"), `rank-${rank}`);
}
