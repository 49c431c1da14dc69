// The few things that every part of the table's script shares.

/** What the server said as it drew the page. */
export const start = Object.freeze(JSON.parse(document.getElementById("start-at").textContent));
export const table = document.getElementById("table");
export const playForm = table.querySelector("form.play");

/** @param {string} id */
export function byId(id) {
  return document.getElementById(id);
}

/** @param {number} number */
export function seatAt(number) {
  return byId(`seat-${number}`);
}

/** @param {number} number */
export function isOwnSeat(number) {
  return "you" in seatAt(number).dataset;
}

/** Whether the screen is waiting for its owner to hand over cards or say "Go fish!". */
export function isAnswering() {
  return "answering" in table.dataset;
}

/** A copy of a piece of markup that the server keeps ready in the page. @param {string} name */
export function fromStock(name) {
  return byId("stock").content.querySelector(`[data-stock="${name}"]`)?.cloneNode(true);
}

/**
 * Points a picture at another of the sprite's.
 * @param {SVGUseElement | null} use
 * @param {string} name
 */
export function showArt(use, name) {
  const href = use?.getAttribute("href").replace(/#.*/, `#${name}`);
  if (href && href !== use.getAttribute("href")) use.setAttribute("href", href);
}

/** @param {Element | null} element */
export function isShown(element) {
  return Boolean(element?.getClientRects().length);
}

/** @param {number} milliseconds */
export function after(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
