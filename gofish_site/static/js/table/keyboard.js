// Rank keys, arrows and Enter. They work only while the table itself has the focus.

import { isPanelOpen } from "../panels.js";
import { hurry } from "./pace.js";
import { byId, table } from "./page.js";
import { picked } from "./picking.js";

const TEN = ["0", "1", "T"];
const SIDEWAYS = { ArrowLeft: -1, ArrowRight: 1 };

export function listenToKeys() {
  document.addEventListener("keydown", (event) => {
    const { target } = event;
    const atTable = target === document.body || target.closest(".board");
    if (!atTable || isPanelOpen() || event.ctrlKey || event.metaKey || event.altKey) return;
    if (act(event.key, target)) event.preventDefault();
  });
}

/**
 * @param {string} key
 * @param {HTMLElement} target
 * @returns {boolean} Whether the key was used.
 */
function act(key, target) {
  const card = byId(`pick-${TEN.includes(key.toUpperCase()) ? "10" : key.toUpperCase()}`);
  if (card) return choose(card);
  if (key === "Enter") return enter(target);
  if (!key.startsWith("Arrow") || target.name === "rank") return false;
  const seats = askableSeats();
  if (seats.includes(target) && key in SIDEWAYS) {
    seats[(seats.indexOf(target) + SIDEWAYS[key] + seats.length) % seats.length].focus();
    return true;
  }
  return choose(table.querySelector("[name=rank]:checked") ?? table.querySelector("[name=rank]"));
}

/** @param {HTMLElement} target */
function enter(target) {
  if (target.matches("a, button:not([aria-disabled=true])")) return false;
  const { phase } = table.dataset;
  const seats = askableSeats();
  if (phase === "fish") byId("pond").click();
  else if (phase !== "ask") hurry();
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
