// A first game teaches itself, once for each new kind of step. Words go where the prompt is, and a
// pointer comes up from below, so that neither covers anything.

import { fetchJson } from "../http.js";
import { showAside } from "./board.js";
import { isRushing, pause } from "./pace.js";
import { fromStock, isShown, start, table } from "./page.js";
import { say } from "./speech.js";

const TIME_TO_READ = 1800;

/** By player. @type {Record<number, string[]>} */
const seenBy = start.tips;

export function stopTeaching() {
  table.querySelector(".pointer")?.remove();
  if (table.dataset.tip) showAside();
  delete table.dataset.tip;
}

/**
 * @param {"pick" | "target" | "fish" | "watch" | "book"} tip
 * @param {Element | null} [target] What to point at.
 * @returns {boolean} False if this tip has been shown before.
 */
export function teach(tip, target) {
  const { player } = start;
  const seen = seenBy[player] ?? [];
  if (seen.includes(tip) || isRushing() || !table.querySelector("[data-you]")) return false;
  stopTeaching();
  seenBy[player] = [...seen, tip];
  fetchJson("POST", "/settings/tips/", { player, tips: seenBy[player].join(" ") }).catch(() => {});
  table.dataset.tip = tip;
  showAside(fromStock(`${tip}-tip`)?.innerHTML);
  if (isShown(target)) pointAt(target);
  return true;
}

/** For something to watch rather than tap: play waits a moment, and the tip then goes. */
export async function teachInPassing(tip) {
  if (!teach(tip)) return;
  await pause(TIME_TO_READ, say(fromStock(`${tip}-tip`).textContent, { queued: true }));
  stopTeaching();
}

function pointAt(target) {
  const pointer = fromStock("pointer");
  table.append(pointer);
  const box = target.getBoundingClientRect();
  const size = pointer.offsetWidth;
  const top = Math.min(box.bottom - size * 0.15, innerHeight - size);
  pointer.style.transform = `translate(${box.left + (box.width - size) / 2}px, ${top}px)`;
}
