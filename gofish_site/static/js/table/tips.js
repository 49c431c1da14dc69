// A first game teaches itself: a pointer at each new kind of step, once.

import { fetchJson } from "../http.js";
import { isRushing } from "./pace.js";
import { fromStock, isShown, start, table } from "./page.js";

const seen = new Set(start.tips);
/** These point at something to watch, so no tap will end them. */
const PASSING = { watch: 3500, book: 4500 };

/** @type {{pointer: HTMLElement, tip: string} | null} */
let current = null;

/** @param {{passing?: boolean}} [options] Whether to end a tip that ends by itself, too. */
export function stopTeaching({ passing = false } = {}) {
  if (!current || (current.tip in PASSING && !passing)) return;
  current.pointer.remove();
  current = null;
}

/**
 * @param {"pick" | "target" | "fish" | "watch" | "book"} tip
 * @param {Element | null} target
 */
export function teach(tip, target) {
  if (seen.has(tip) || isRushing() || !isShown(target) || !table.querySelector("[data-you]")) return;
  stopTeaching({ passing: true });
  seen.add(tip);
  fetchJson("POST", "/settings/tips/", { tips: [...seen].join(" ") }).catch(() => {});

  const pointer = fromStock("pointer");
  const words = fromStock(`${tip}-tip`);
  if (words) pointer.append(words);
  pointer.dataset.tip = tip;
  table.append(pointer);
  place(pointer, target);
  current = { pointer, tip };
  if (tip in PASSING) setTimeout(() => current?.tip === tip && stopTeaching({ passing: true }), PASSING[tip]);
}

/** The hand points at the target from above; its words sit beside it, on the roomier side. */
function place(pointer, target) {
  const box = target.getBoundingClientRect();
  const size = pointer.firstElementChild.getBoundingClientRect().width;
  const x = box.left + box.width / 2;
  const flipped = x > innerWidth / 2;
  pointer.classList.toggle("flipped", flipped);
  pointer.style.maxWidth = `${(flipped ? x : innerWidth - x) + size / 2 - 4}px`;
  const left = flipped ? x + size / 2 - pointer.offsetWidth : x - size / 2;
  const top = box.top + Math.min(box.height * 0.4, size * 0.3) - pointer.offsetHeight;
  pointer.style.transform = `translate(${left}px, ${Math.max(top, 0)}px)`;
}
