// All the waiting in a step goes through here, so that a tap can cut it short.

import { preferences } from "./page.js";

const STRETCH = { slow: 1.8, normal: 1, fast: 0.36, step: 1 };
const WHEN_BEHIND = 0.3;

/** Each with whether it is firm. @type {Map<() => void, boolean>} */
const waiters = new Map();

export const tempo = { behind: false, skipping: false };

/** Whether steps should be applied without being shown. */
export function isRushing() {
  return tempo.skipping || document.hidden;
}

/** @param {number} milliseconds At the normal pace. */
export function paced(milliseconds) {
  return isRushing() ? 0 : milliseconds * (tempo.behind ? WHEN_BEHIND : STRETCH[preferences.pace]);
}

/** @param {number} milliseconds */
export function after(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * @param {Promise<unknown>} [work] With none, it waits for the tap alone.
 * @param {{firm?: boolean}} [options] A firm wait is for a person, and only `release` ends it early.
 */
export function untilDoneOrHurried(work, { firm = false } = {}) {
  return new Promise((resolve) => {
    const finish = () => {
      waiters.delete(finish);
      resolve();
    };
    waiters.set(finish, firm);
    work?.then(finish, finish);
  });
}

/**
 * @param {number} milliseconds At the normal pace.
 * @param {Promise<unknown>} [speech] Also waited for.
 */
export async function pause(milliseconds, speech) {
  if (isRushing()) return;
  const time = after(paced(milliseconds));
  await untilDoneOrHurried(tempo.behind ? time : Promise.all([time, speech]));
}

export function hurry() {
  for (const [finish, firm] of [...waiters]) if (!firm) finish();
}

export function release() {
  for (const finish of [...waiters.keys()]) finish();
}
