// Focus follows the game, and is never dropped when the thing that had it goes.

import { isPanelOpen } from "../panels.js";
import { isShown, table } from "./page.js";

const board = table.querySelector(".board");
let usingKeyboard = false;

addEventListener("keydown", () => (usingKeyboard = true), true);
addEventListener("pointerdown", () => (usingKeyboard = false), true);

/** @param {() => void} change */
export function keepingFocus(change) {
  const had = board.contains(document.activeElement);
  change();
  if (had && !(board.contains(document.activeElement) && isShown(document.activeElement))) focusNextThing();
}

/** For someone who is playing by keyboard, and is not busy elsewhere on the page. */
export function leadFocus() {
  const focused = document.activeElement;
  const playing = focused === document.body || (board.contains(focused) && !focused.closest(".notices"));
  if (usingKeyboard && playing && !isPanelOpen()) focusNextThing();
}

function focusNextThing() {
  const cards = ["[name=rank]:checked", "[name=rank]"];
  const byPhase = { fish: ["#pond"], over: [".afterwards .button"], wait: ["#next-step", "#back"] };
  const selectors = [...(byPhase[table.dataset.phase] ?? []), ...cards];
  const next = selectors.map((selector) => table.querySelector(selector)).find(isShown);
  (next ?? board).focus({ preventScroll: true });
}
