// Rank keys, arrows and Enter. They work while the focus is anywhere at the table.

import { stepOf } from "../../direction.js";
import { isPanelOpen } from "../../panels.js";
import { byId, isAnswering, table } from "../page.js";
import { picked } from "../view/picking.js";

const TEN = ["0", "1", "T"];

export function listenToKeys() {
  document.addEventListener("keydown", (event) => {
    if (isPanelOpen() || event.ctrlKey || event.metaKey || event.altKey) return;
    if (act(event)) event.preventDefault();
  });
}

/** A key that types no Latin letter or digit, as on a Russian keyboard, counts by its place. */
function rankFor({ key, code }) {
  const typed = key.length > 1 || /[a-z0-9]/i.test(key) ? key.toUpperCase() : code.replace(/^(Key|Digit)/, "");
  return TEN.includes(typed) ? "10" : typed;
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key was used.
 */
function act(event) {
  const { key, target } = event;
  const card = byId(`pick-${rankFor(event)}`);
  if (card) return choose(card);
  if (key === "Enter") return enter(target);
  if (!key.startsWith("Arrow")) return false;
  const step = stepOf(key);
  // Browsers disagree on which way the arrows run through radio buttons from right to left.
  if (target.name === "rank") return step !== 0 && choose(beside(target, [...table.querySelectorAll("[name=rank]")], step));
  const seats = askableSeats();
  if (seats.includes(target) && step) {
    beside(target, seats, step).focus();
    return true;
  }
  return choose(table.querySelector("[name=rank]:checked") ?? table.querySelector("[name=rank]"));
}

/** Round and round. */
function beside(item, row, step) {
  return row[(row.indexOf(item) + step + row.length) % row.length];
}

/** @param {HTMLElement} target */
function enter(target) {
  if (target.matches("a, button:not([aria-disabled=true])")) return false;
  const { phase } = table.dataset;
  const seats = askableSeats();
  if (isAnswering()) (target.name === "rank" ? target : byId("answer")).click();
  else if (phase === "fish") byId("pond").click();
  else if (phase === "pass") byId("raise").click();
  else if (phase !== "ask") return true;
  else if (!picked()) choose(target.name === "rank" ? target : table.querySelector("[name=rank]"));
  else if (seats.length === 1) seats[0].click();
  else (seats.find((seat) => seat.matches(".hinted")) ?? seats[0]).focus();
  return true;
}

/** @param {HTMLInputElement | null} card */
function choose(card) {
  card?.focus();
  card?.click();
  return Boolean(card);
}

function askableSeats() {
  return [...table.querySelectorAll(".seat[aria-disabled=false]")];
}
