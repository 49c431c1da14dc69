// Keeps the screen on while its owner waits for other people. Plain http has no way to do so.

export class WakeLock {
  constructor() {
    /** @type {Promise<WakeLockSentinel | undefined>} */
    this.lock = Promise.resolve(undefined);
    this.wanted = true;
    // A hidden page loses its lock, and Safari grants one only after a tap.
    for (const type of ["visibilitychange", "click", "keydown"]) document.addEventListener(type, () => this.apply(), true);
    this.apply();
  }

  release() {
    this.wanted = false;
    this.apply();
  }

  apply() {
    this.lock = this.lock.then(async (held) => {
      if (!this.wanted) return held?.release();
      if (document.hidden || (held && !held.released)) return held;
      // eslint-disable-next-line compat/compat -- without it, the screen may sleep
      return navigator.wakeLock?.request("screen").catch(() => undefined);
    });
  }
}
