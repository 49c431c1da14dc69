// Keeps the screen on while its owner waits for other people. Plain http has no way to do so.

/** @type {Promise<{release: () => Promise<void>, released: boolean} | undefined>} */
let lock = Promise.resolve(undefined);
let wanted = false;

function apply() {
  lock = lock.then(async (held) => {
    if (!wanted) return held?.release();
    if (document.hidden || (held && !held.released)) return held;
    // eslint-disable-next-line compat/compat -- without it, the screen may sleep
    return navigator.wakeLock?.request("screen").catch(() => undefined);
  });
}

/** @param {boolean} [awake] */
export function keepAwake(awake = true) {
  wanted = awake;
  apply();
}

// A hidden page loses its lock, and Safari grants one only after a tap.
for (const type of ["visibilitychange", "click", "keydown"]) document.addEventListener(type, apply, true);
