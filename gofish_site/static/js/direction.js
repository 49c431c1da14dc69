// Which way the page runs.

/** @returns {1 | -1} What to multiply anything sideways by. */
export function flip() {
  return document.documentElement.dir === "rtl" ? -1 : 1;
}

/**
 * @param {string} key
 * @returns {number} 1 for the arrow that points along the line, -1 for the other, and otherwise 0.
 */
export function stepOf(key) {
  return ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0) * flip();
}
