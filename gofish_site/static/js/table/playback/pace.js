// All the waiting in a step goes through here, so that a tap can cut it short.

import { after } from "../page.js";

const STRETCH = { slow: 1.8, normal: 1, fast: 0.36, step: 1 };
const WHEN_BEHIND = 0.3;

export class Pace {
  /** @param {Parts} parts */
  constructor({ preferences }) {
    this.preferences = preferences;
    this.behind = this.skipping = false;
    /** Each with whether it is firm. @type {Map<() => void, boolean>} */
    this.waiters = new Map();
  }

  /** Whether steps should be applied without being shown. */
  isRushing() {
    return this.skipping || document.hidden;
  }

  /** @param {number} milliseconds At the normal pace. */
  scaled(milliseconds) {
    return this.isRushing() ? 0 : milliseconds * (this.behind ? WHEN_BEHIND : STRETCH[this.preferences.pace]);
  }

  /**
   * @param {Promise<unknown>} [work] With none, it waits for the tap alone.
   * @param {{firm?: boolean}} [options] A firm wait is for a person, and only `release` ends it early.
   */
  untilDoneOrHurried(work, { firm = false } = {}) {
    return new Promise((resolve) => {
      const finish = () => {
        this.waiters.delete(finish);
        resolve();
      };
      this.waiters.set(finish, firm);
      work?.then(finish, finish);
    });
  }

  /**
   * @param {number} milliseconds At the normal pace.
   * @param {Promise<unknown>} [speech] Also waited for.
   */
  async pause(milliseconds, speech) {
    if (this.isRushing()) return;
    const time = after(this.scaled(milliseconds));
    await this.untilDoneOrHurried(this.behind ? time : Promise.all([time, speech]));
  }

  hurry() {
    for (const [finish, firm] of [...this.waiters]) if (!firm) finish();
  }

  release() {
    for (const finish of [...this.waiters.keys()]) finish();
  }
}
