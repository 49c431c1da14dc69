// Copies of cards, for whatever flies or is shown outside the hand.

import { byId, fromStock, showArt, table } from "../page.js";

/** Whether the cards are a pack's, and not numbers or creatures. */
export function hasPack() {
  return table.matches(".with-pack");
}

/** @param {string} face A card or a rank will do too. */
export function rankOf(face) {
  return face.replace(/[CDHS]$/, "");
}

/** @param {string} face A bare rank gives every face of its set. */
export function packCards(face) {
  return [...byId("stock").content.querySelectorAll(`[data-for~="${face}"] > *`)].map((card) => card.cloneNode(true));
}

/** @param {string} face */
function ordinaryCard(face) {
  const [rank, numbered] = [rankOf(face), !byId("hand").hasAttribute("data-creatures")];
  const suit = numbered || table.matches(".named") ? face.slice(rank.length) : "";
  const card = fromStock("face").firstElementChild;
  card.className = `card suit-${suit}${numbered ? "" : " unnumbered"}`;
  card.querySelector(".index").firstChild.data = numbered ? rank : "";
  showArt(card.querySelector(".creature use"), `rank-${rank}`);
  if (suit) showArt(card.querySelector(".suit use"), `suit-${suit}`);
  else card.querySelector(".suit").remove();
  return card;
}

/** Face up as far as they are known, and otherwise backs. @param {Beat} beat */
export function cardsOf({ count, cards, face, rank }) {
  return Array.from({ length: count }, (_, n) => {
    const known = cards[n] ?? face ?? rank;
    if (!known) return fromStock("back");
    return hasPack() ? packCards(known)[0] : ordinaryCard(known);
  });
}

/** Every face of a pack's book, side by side. @param {Beat} beat */
export function bookOf(beat) {
  const [book, faces] = [document.createElement("span"), packCards(beat.rank)];
  book.className = "laid";
  book.append(...(faces.length > 1 ? faces : cardsOf(beat)));
  return book;
}
