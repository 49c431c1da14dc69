// The server sends some parts as rows of pieces, with a number for each piece that is unchanged.

/** @type {Record<string, string[]>} */
const held = {};

/**
 * Makes each part of these boards, which follow one another, into whole markup.
 * @param {{parts: Record<string, string | (string | number)[]>}[]} boards
 * @returns {boolean} False if this page was never sent a piece, and must ask again.
 */
export function applyPatches(boards) {
  for (const { parts } of boards) {
    for (const [id, patch] of Object.entries(parts)) {
      if (typeof patch === "string") continue;
      const pieces = patch.map((piece) => (typeof piece === "number" ? held[id]?.[piece] : piece));
      if (pieces.includes(undefined)) return false;
      held[id] = pieces;
      parts[id] = pieces.join("");
    }
  }
  return true;
}
