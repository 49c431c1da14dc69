// What a friends' table shows beside the game.

import { showAway } from "./board.js";
import { keepingFocus } from "./focus.js";
import { floatBy } from "./motion.js";
import { byId, fromStock, seatAt } from "./page.js";
import { announce, say } from "./speech.js";
import { toast } from "./toast.js";

const DOUBLE_TAP = 500;

/** The last reaction shown for each seat, since one is reported for several seconds. */
const reacted = new Map();
let shownHtml = "";
let replacedAt = -Infinity;
/** @type {string[]} */
let told = history.state?.told ?? [];

export function showNotices({ away, reactions, html, news }) {
  showAway(away);
  showQuestion(html);
  tellNews(news);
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

/**
 * Replaced whole: a morph spares the focused button, which would keep its old words for a new deed.
 * @param {string} html
 */
function showQuestion(html) {
  if (html === shownHtml) return;
  if (shownHtml) replacedAt = Date.now();
  shownHtml = html;
  byId("table").toggleAttribute("data-noticed", html !== "");
  keepingFocus(() => (byId("notices").innerHTML = html));
}

/** @param {{id: string, words: string}[]} news It is reported for a while, to a reloaded page too. */
function tellNews(news) {
  const fresh = news.filter(({ id }) => !told.includes(id));
  if (!fresh.length) return;
  told = [...told, ...fresh.map(({ id }) => id)].slice(-20);
  history.replaceState({ ...history.state, told }, "");
  const words = fresh.map((item) => item.words).join(" ");
  toast(words);
  say(words, { queued: true });
}

byId("notices").addEventListener("click", (event) => {
  if (Date.now() - replacedAt < DOUBLE_TAP) {
    // The second half of a double tap must not answer the next question.
    event.preventDefault();
    event.stopPropagation();
  } else if (event.target.closest("[data-put-away]")) {
    keepingFocus(() => (byId("notices").textContent = ""));
  }
});
