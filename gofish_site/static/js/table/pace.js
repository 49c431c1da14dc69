// All the waiting in a step goes through here, so that a tap can cut it short.

import { preferences } from "./page.js";

const STRETCH = { slow: 1.7, normal: 1, fast: 0.45, step: 1 };
const WHEN_BEHIND = 0.3;
const DOUBLE_TAP = { milliseconds: 700, pixels: 50 };

/** @type {Set<() => void>} */
const waiters = new Set();

export const tempo = { behind: false, skipping: false };

/** Whether steps should be applied without being shown. */
export function isRushing() {
  return tempo.skipping || document.hidden;
}

/** @param {number} milliseconds At the normal pace. */
export function paced(milliseconds) {
  return isRushing() ? 0 : milliseconds * (tempo.behind ? WHEN_BEHIND : STRETCH[preferences.pace]);
}

/** @param {Promise<unknown>} [work] With none, it waits for the tap alone. */
export function untilDoneOrHurried(work) {
  return new Promise((resolve) => {
    const finish = () => {
      waiters.delete(finish);
      resolve();
    };
    waiters.add(finish);
    work?.then(finish, finish);
  });
}

/**
 * @param {number} milliseconds At the normal pace.
 * @param {Promise<unknown>} [speech] Also waited for.
 */
export async function pause(milliseconds, speech) {
  if (isRushing()) return;
  const time = new Promise((resolve) => setTimeout(resolve, paced(milliseconds)));
  await untilDoneOrHurried(tempo.behind ? time : Promise.all([time, speech]));
}

export function hurry() {
  for (const finish of [...waiters]) finish();
}

let lastButtonTap = { timeStamp: -Infinity, clientX: 0, clientY: 0 };

/** Not a tap on a card, nor the second half of a double tap on Ask. @param {MouseEvent} tap */
export function hurryOnTap(tap) {
  const soon = tap.timeStamp - lastButtonTap.timeStamp < DOUBLE_TAP.milliseconds;
  const near = Math.hypot(tap.clientX - lastButtonTap.clientX, tap.clientY - lastButtonTap.clientY) < DOUBLE_TAP.pixels;
  if (tap.target.name === "rank" || (soon && near)) return;
  if (tap.detail && tap.target.closest("button[name]")) lastButtonTap = tap;
  hurry();
}
