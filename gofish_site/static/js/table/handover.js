// A shared device changing hands. The server says whose side of the table to show; this turns the
// seats round, and clears away whatever the last holder was told.

import { closePanel } from "../panels.js";
import { closeAdvice } from "./advice.js";
import { forgetParts, showCheer } from "./board.js";
import { keepingFocus } from "./focus.js";
import { pause } from "./pace.js";
import { byId, start, table } from "./page.js";
import { pick } from "./picking.js";
import { obeyPreferences } from "./switches.js";
import { stopTeaching } from "./tips.js";

/** @typedef {import("./page.js").Side} Side */

const LAST_LOOK = 1200;
const FEW = 3;

let holder = start.side?.you ?? null;

/** @param {Side} side */
export function changesHands(side) {
  return side.you !== holder;
}

/** Time to see the card that ended a turn in its place in the hand. @param {Side} side */
export async function lastLook(side) {
  if (holder !== null && changesHands(side)) await pause(LAST_LOOK);
}

/** Every part of the board must be shown after this. @param {Side} side */
export function showSide(side) {
  start.player = side.player;
  obeyPreferences(side.preferences);
  if (!changesHands(side)) return;
  if (holder !== null) forgetHolder();
  holder = side.you;
  keepingFocus(() => arrange(side));
  forgetParts();
}

function forgetHolder() {
  closePanel();
  closeAdvice();
  stopTeaching();
  showCheer();
  pick("");
  start.opening = [];
  for (const told of ["announcer", "advice-words"]) byId(told).textContent = "";
  for (const left of document.querySelectorAll("body noscript, .flier")) left.remove();
}

/** Leaves an empty element for each part to be morphed into. @param {Side} side */
function arrange({ you, others }) {
  const sitter = (number) => `<span id="seat-${number}"></span><span id="catches-${number}"></span>`;
  table.querySelector(".seats").innerHTML = others.map((number) => `<div class="place">${sitter(number)}</div>`).join("");
  table.querySelector(".round").innerHTML = others.map((number) => `<li id="last-${number}"></li>`).join("");
  table.querySelector(".own-place").innerHTML = you === null ? "" : sitter(you);
  byId("hand").textContent = "";
  table.dataset.others = others.length;
  table.classList.toggle("few", others.length <= FEW);
  table.classList.toggle("many", others.length > FEW);
  table.classList.toggle("unheld", you === null);
}

/** A tab that was out of sight may be a turn or a player behind, so its cards wait for the server's word. */
export function veilWhileHidden() {
  if (!start.housemates) return;
  document.addEventListener("visibilitychange", () => document.hidden && table.classList.add("veiled"));
}

/** Call when the screen shows all that the server has just said. */
export function unveil() {
  if (!document.hidden) table.classList.remove("veiled");
}

export function isVeiled() {
  return table.classList.contains("veiled");
}
