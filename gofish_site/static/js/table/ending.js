// The end of a game.

import { guardTheResult } from "./hurrying.js";
import { celebrate } from "./motion.js";
import { byId } from "./page.js";
import { sound } from "./sound.js";

export function greetTheResult() {
  const won = byId("ending").matches(".won");
  guardTheResult();
  sound(won ? "win" : "end");
  if (won) celebrate();
}

/** It is fetched only now, so that no move waits for the game to be judged. */
export function showSkill() {
  const line = byId("skill-line");
  if (line && !line.hasChildNodes()) window.htmx.ajax("GET", line.dataset.url, { source: line, target: line }).catch(() => {});
}
