// Focus follows the game, and is never dropped when the thing that had it goes.

import { isPanelOpen } from "../panels.js";
import { isShown, table } from "./page.js";

const board = table.querySelector(".board");
let usingKeyboard = false;
let panelWasTappedOpen = false;

addEventListener("keydown", () => (usingKeyboard = true), true);
addEventListener("pointerdown", () => (usingKeyboard = false), true);
addEventListener("click", () => isPanelOpen() || (panelWasTappedOpen = !usingKeyboard), true);
// Otherwise the next Enter would open the panel again, where a move was meant.
document.addEventListener("panelclosed", () => panelWasTappedOpen && board.focus({ preventScroll: true }));

/** @param {() => void} change */
export function keepingFocus(change) {
  const had = board.contains(document.activeElement) && document.activeElement !== board;
  change();
  // Asking whether it is shown costs a layout, which only someone at a keyboard needs.
  const kept = board.contains(document.activeElement) && (!usingKeyboard || isShown(document.activeElement));
  if (had && !kept) focusNextThing();
}

/** For someone who is playing by keyboard, and is not busy elsewhere on the page. */
export function leadFocus() {
  const focused = document.activeElement;
  const playing = focused === document.body || (board.contains(focused) && !focused.closest(".messages"));
  if (usingKeyboard && playing && !isPanelOpen()) focusNextThing();
}

function focusNextThing() {
  const cards = ["[name=rank]:checked", "[name=rank]"];
  const byPhase = { fish: ["#pond"], pass: ["#raise"], over: [".afterwards .button"], wait: ["#answer", "#next-step", "#back"] };
  const selectors = [...(byPhase[table.dataset.phase] ?? []), ...cards];
  const next = selectors.map((selector) => table.querySelector(selector)).find(isShown);
  (next ?? board).focus({ preventScroll: true });
}
