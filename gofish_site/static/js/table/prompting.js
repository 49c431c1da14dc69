// What happens when the steps have all been shown and the table turns to you.

import { leadFocus } from "./focus.js";
import { celebrate, wiggle } from "./motion.js";
import { byId, isShown, table } from "./page.js";
import { pick, picked } from "./picking.js";
import { sound } from "./sound.js";
import { announce, say } from "./speech.js";
import { stopTeaching, teach } from "./tips.js";
import { clearToast } from "./toast.js";

/** What the table is asking for just now, if anything. */
export function promptWords() {
  const { phase } = table.dataset;
  if (phase === "over") return table.querySelector("#ending [data-spoken]").textContent;
  if (phase === "wait" && !byId("back")) return undefined;
  return table.querySelector(picked() && phase === "ask" ? "#prompt [data-spoken]" : "#prompt .line").textContent;
}

export function prompt() {
  const { phase } = table.dataset;
  if (phase !== "ask") pick("");
  announce(promptWords());
  say(promptWords(), { queued: true });
  leadFocus();
  if (phase === "ask") sound("turn");
  if (phase === "over") {
    stopTeaching();
    const won = byId("ending").matches(".won");
    sound(won ? "win" : "end");
    if (won) celebrate();
  }
  pointAtNextThing();
}

export function pointAtNextThing() {
  const { phase } = table.dataset;
  if (phase === "fish") teach("fish", byId("pond").querySelector(".pond-count"));
  if (phase !== "ask") return;
  if (!picked()) teach("pick", table.querySelector(".stack"));
  else {
    const button = [...table.querySelectorAll(".ask")].find(isShown);
    teach("target", button ?? table.querySelector(".seat[aria-disabled=false]"), { below: !button });
  }
}

/** After a tap on the wrong thing, the right one wiggles and the instruction is said again. */
export function pointTheWay() {
  const { phase } = table.dataset;
  if (phase !== "ask" && phase !== "fish") return;
  wiggle(byId(phase === "fish" ? "pond" : picked() ? "prompt" : "hand"));
  say(promptWords());
}

/** @param {HTMLInputElement} card */
export function cardTapped(card) {
  const { phase } = table.dataset;
  if (phase === "fish") {
    pick("");
    pointTheWay();
    return;
  }
  pick(card.value);
  sound("pick");
  if (phase !== "ask") return;
  clearToast();
  stopTeaching();
  say(promptWords());
  pointAtNextThing();
}
