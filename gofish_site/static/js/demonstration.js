// The demonstration game: a tap or a key fetches the next frame, and cards fly to their new places.

import { stepOf } from "./direction.js";
import { WakeLock } from "./wake-lock.js";

/** A presenter's clicker sends the page keys. */
const KEYS = { " ": 1, PageDown: 1, PageUp: -1 };
const SMALLEST = 0.3;
const FLIGHT = { duration: 800, easing: "cubic-bezier(0.4, 0, 0.2, 1)" };

const demo = document.getElementById("demo");
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

new WakeLock();
demo.classList.add("fitted");
fit();
document.fonts.ready.then(fit);
addEventListener("resize", fit);
showEachFrame();

demo.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (link?.matches("#demo-close, [data-leaves]")) return;
  event.preventDefault();
  go(link?.id === "earlier" ? -1 : 1);
});

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.metaKey || event.ctrlKey) return;
  const step = event.key === "Enter" && !event.target.closest("a") ? 1 : stepOf(event.key) || KEYS[event.key];
  if (!step) return;
  event.preventDefault();
  go(step);
});

function showEachFrame() {
  let places;
  demo.addEventListener("htmx:beforeSwap", () => {
    places = new Map(cards().map((card) => [card.dataset.card, card.getBoundingClientRect()]));
    for (const card of cards()) for (const flight of card.getAnimations()) flight.cancel();
  });
  demo.addEventListener("htmx:afterSwap", () => {
    history.replaceState(history.state, "", document.getElementById("demo-water").dataset.address);
    fit();
    if (!stillness.matches) for (const card of cards()) fly(card, places.get(card.dataset.card));
  });
}

/** @param {number} step */
function go(step) {
  const link = document.getElementById(step > 0 ? "later" : "earlier");
  if (!link.matches("[data-leaves], [aria-disabled=true]")) window.htmx.ajax("GET", link.pathname, { source: demo }).catch(() => {});
}

function cards() {
  return [...demo.querySelectorAll("[data-card]")];
}

/**
 * @param {HTMLElement} card
 * @param {DOMRect} [was] Without it, the card comes out of the pond.
 */
function fly(card, was) {
  const [from, to] = [was ?? document.getElementById("demo-pond").getBoundingClientRect(), card.getBoundingClientRect()];
  const [x, y] = [from.left + from.width / 2 - to.left - to.width / 2, from.top + from.height / 2 - to.top - to.height / 2];
  card.animate([{ transform: `translate(${x}px, ${y}px) scale(${was ? was.width / to.width : 0.3})` }, { transform: "none" }], FLIGHT);
}

/** Cards are as large as their place allows. */
function fit() {
  for (const box of demo.querySelectorAll("[data-fitted]")) {
    for (let size = 1; size >= SMALLEST; size -= 0.04) {
      box.style.setProperty("--fit", size);
      if (box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1) break;
    }
  }
}
