// The few things that every part of the table's script shares.

export const start = JSON.parse(document.getElementById("start-at").textContent);
export const preferences = start.preferences;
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

/** A copy of a piece of markup that the server keeps ready in the page. @param {string} name */
export function fromStock(name) {
  return byId("stock").content.querySelector(`[data-stock="${name}"]`)?.cloneNode(true);
}

/** @param {string} html From the server, which has escaped every name in it. */
export function elementFrom(html) {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  return holder.content.firstElementChild;
}

/** @param {string} html */
export function textOf(html) {
  return elementFrom(`<p>${html}</p>`).textContent;
}

/** @param {Element | null} element */
export function isShown(element) {
  return Boolean(element?.getClientRects().length);
}
