// A first game teaches itself: a pointer at each new kind of step, once.

import { fetchJson } from "../http.js";
import { isRushing, pause } from "./pace.js";
import { fromStock, isShown, start, table } from "./page.js";
import { say } from "./speech.js";

const TIME_TO_READ = 3000;

const seen = new Set(start.tips);

export function stopTeaching() {
  table.querySelector(".pointer")?.remove();
}

/**
 * @param {"pick" | "target" | "fish" | "watch" | "book"} tip
 * @param {Element | null} target
 * @param {{below?: boolean}} [options] Point up at it, rather than down.
 * @returns {HTMLElement | undefined} The pointer, unless this tip has been shown before.
 */
export function teach(tip, target, { below = false } = {}) {
  if (seen.has(tip) || isRushing() || !isShown(target) || !table.querySelector("[data-you]")) return undefined;
  stopTeaching();
  seen.add(tip);
  fetchJson("POST", "/settings/tips/", { tips: [...seen].join(" ") }).catch(() => {});

  const pointer = fromStock("pointer");
  const words = fromStock(`${tip}-tip`);
  if (words) pointer.append(words);
  pointer.dataset.tip = tip;
  table.append(pointer);
  place(pointer, target, below);
  return pointer;
}

/** For something to watch rather than tap: play waits a moment, and the pointer then goes. */
export async function teachInPassing(tip, target, options) {
  const pointer = teach(tip, target, options);
  if (!pointer) return;
  await pause(TIME_TO_READ, say(pointer.textContent, { queued: true }));
  stopTeaching();
}

/** The hand points at the target; its words sit beside it, on the roomier side. */
function place(pointer, target, below) {
  const box = target.getBoundingClientRect();
  const size = pointer.firstElementChild.offsetWidth;
  const x = Math.max(box.left + box.width / 2, size / 2);
  const flipped = x > innerWidth / 2;
  pointer.classList.toggle("flipped", flipped);
  pointer.classList.toggle("below", below);
  pointer.style.maxWidth = `${(flipped ? x : innerWidth - x) + size / 2 - 4}px`;
  const left = flipped ? x + size / 2 - pointer.offsetWidth : x - size / 2;
  const overlap = Math.min(box.height, size) * 0.25;
  const top = below ? box.bottom - overlap : box.top + overlap - pointer.offsetHeight;
  pointer.style.transform = `translate(${left}px, ${Math.max(top, 0)}px)`;
}
