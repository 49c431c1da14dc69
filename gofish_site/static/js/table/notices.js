// What a friends' table shows beside the game.

import { showAway } from "./board.js";
import { keepingFocus } from "./focus.js";
import { floatBy } from "./motion.js";
import { byId, fromStock, seatAt } from "./page.js";
import { announce, say } from "./speech.js";

/** The last reaction shown for each seat, since one is reported for several seconds. */
const reacted = new Map();
let shownHtml = "";

export function showNotices({ away, reactions, html }) {
  showAway(away);
  showQuestion(html);
  for (const { seat, id, kind } of reactions) {
    const bubble = fromStock(`${kind}-reaction`);
    if (reacted.get(seat) === id || !bubble || !seatAt(seat)) continue;
    reacted.set(seat, id);
    const name = seatAt(seat).querySelector(".seat-name")?.textContent;
    announce(name ? `${name}: ${bubble.textContent}` : bubble.textContent);
    say(bubble.textContent, { queued: true });
    floatBy(seat, bubble);
  }
}

/** An offer to stand in lapses as soon as the game moves. */
export function dropStandInOffer() {
  if (byId("notices").querySelector("[value=stand-in]")) showQuestion("");
}

/** @param {string} html */
function showQuestion(html) {
  if (html === shownHtml) return;
  shownHtml = html;
  keepingFocus(() => window.Idiomorph.morph(byId("notices"), html, { morphStyle: "innerHTML" }));
}
