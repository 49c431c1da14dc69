// The few things that every part of the table's script shares.

/**
 * @typedef {object} Beat
 * @property {"question" | "answer" | "draw" | "lucky" | "book" | "lead"} kind
 * @property {number} seat Who speaks, draws or makes the book.
 * @property {number} [to] Who is spoken to.
 * @property {string} [rank]
 * @property {number} [count] How many cards move.
 * @property {string[]} [cards] Which, where this seat may know.
 * @property {boolean} [fishes] The pond has cards, so a miss is "Go fish!".
 * @property {string} [aloud] What to read aloud in place of the sentence.
 * @property {string} [awaited] What to show until a person taps out this answer.
 * @property {boolean} [unasked] Its speaker shares this device, and will not tap it out.
 *
 * @typedef {object} Side Whose side of the table a shared device shows.
 * @property {number | null} you Null between two holders.
 * @property {number[]} others
 * @property {number} player Whose settings it obeys.
 * @property {object} preferences
 *
 * @typedef {object} Step
 * @property {number} number
 * @property {Beat[]} beats
 * @property {string[]} sentences One for each beat.
 * @property {{phase: string, parts: Record<string, string>}} board
 * @property {object} [before] A whole board, if this step is seen from another side.
 */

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

/** @param {string} html From the server, which has escaped every name in it. */
export function textOf(html) {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  return holder.content.textContent;
}

/** @param {Element | null} element */
export function isShown(element) {
  return Boolean(element?.getClientRects().length);
}
