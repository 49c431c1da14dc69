// Rank keys, arrows and Enter. They work while the focus is anywhere at the table.

import { stepOf } from "../../direction.js";
import { isPanelOpen } from "../../panels.js";
import { byId, isAnswering, table } from "../page.js";
import { hasPack } from "../view/cards.js";
import { isChoosing, picked } from "../view/picking.js";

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

function stacks() {
  return [...table.querySelectorAll("#hand input")];
}

/** A pack's cards have no ranks, so a key finds the next card with words that begin with it. */
function stackFor(event) {
  if (!hasPack()) return byId(`rank-${rankFor(event)}`)?.control;
  const begins = (words) => words.textContent[0].localeCompare(event.key, undefined, { sensitivity: "base" }) === 0;
  const found = stacks().filter((stack) => [...stack.parentElement.querySelectorAll(".pack-card > .face-words")].some(begins));
  return beside(event.target, found, 1);
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key was used.
 */
function act(event) {
  const { key, target } = event;
  const stack = stackFor(event);
  if (stack) return choose(stack);
  if (key === "Enter") return enter(target);
  if (!key.startsWith("Arrow")) return false;
  // Browsers disagree on which way the arrows run through radio buttons from right to left.
  const step = stepOf(key) || (key === "ArrowDown" ? 1 : -1);
  const needs = isChoosing() ? [...table.querySelectorAll(".needs .open input")] : [];
  if (needs.includes(target)) return moveTo(beside(target, needs, step));
  if (needs.length && key === "ArrowUp") return moveTo(needs[0]);
  // Looking through the hand is not yet an answer.
  const reach = isAnswering() ? moveTo : choose;
  if (stacks().includes(target)) return reach(beside(target, stacks(), step));
  const seats = askableSeats();
  if (seats.includes(target) && stepOf(key)) return moveTo(beside(target, seats, step));
  return reach(table.querySelector("#hand :checked") ?? stacks()[0]);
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
  if (isAnswering()) (target.matches("#hand input") ? target : byId("answer")).click();
  else if (phase === "fish") byId("pond").click();
  else if (phase === "pass") byId("raise").click();
  else if (phase !== "ask") return true;
  else if (target.matches("#needs input")) choose(target);
  else if (isChoosing()) moveTo(table.querySelector(".needs .open input"));
  else if (!picked()) choose(target.closest("#hand input") ?? stacks()[0]);
  else if (seats.length === 1) seats[0].click();
  else (seats.find((seat) => seat.matches(".hinted")) ?? seats[0]).focus();
  return true;
}

/** @param {HTMLElement | undefined} element */
function moveTo(element) {
  element?.focus();
  return Boolean(element);
}

/** @param {HTMLInputElement | undefined} card */
function choose(card) {
  moveTo(card);
  card?.click();
  return Boolean(card);
}

function askableSeats() {
  return [...table.querySelectorAll(".seat[aria-disabled=false]")];
}
