// What happens when the steps have all been shown and the table turns to you.

import { greetTheResult } from "./ending.js";
import { leadFocus } from "./focus.js";
import { guardTheCurtain } from "./hurrying.js";
import { wiggle } from "./motion.js";
import { byId, fromStock, isAnswering, isShown, start, table, textOf } from "./page.js";
import { pick, picked } from "./picking.js";
import { sound } from "./sound.js";
import { announce, hasBeenHeard, say } from "./speech.js";
import { stopTeaching, teach } from "./tips.js";
import { clearToast } from "./toast.js";

/** What the table is asking for just now, if anything. */
function promptWords() {
  const { phase } = table.dataset;
  if (phase === "over") return table.querySelector("#ending [data-spoken]").textContent;
  if (phase === "pass") return table.querySelector("#curtain [data-spoken]").textContent;
  if (phase === "wait" && !byId("back")) return undefined;
  return table.querySelector("picked" in table.dataset && phase === "ask" ? "#prompt [data-spoken]" : "#prompt .line").textContent;
}

/** The others on the sofa can hear, so a lifted card is not named until it is asked for. */
export function wordsAloud(words = promptWords()) {
  if (table.dataset.phase === "pass") return `${words}. ${byId("raise-how").textContent}`;
  return start.side && table.dataset.phase === "ask" && picked() ? fromStock("discreet").textContent : words;
}

export function prompt() {
  const { phase } = table.dataset;
  if (phase !== "ask") pick("");
  announce(promptWords());
  say(wordsAloud(), { queued: true });
  leadFocus();
  if (phase === "ask" || phase === "pass" || (phase === "fish" && document.hidden)) sound("turn");
  if (phase === "pass") guardTheCurtain();
  if (phase === "over") greetTheResult();
  pointAtNextThing();
}

/**
 * The greeting, the player's own name and any dealt books, and then the prompt.
 * @param {number} step Once the game has moved on, only the prompt is left to say.
 */
export function sayTheOpening(step) {
  const opening = step === start.step ? start.opening.map(textOf) : [];
  say([...opening, wordsAloud() ?? ""].join(" ").trim());
}

export function pointAtNextThing() {
  const { phase } = table.dataset;
  if (phase === "fish") teach("fish", table.querySelector(".afloat"));
  if (phase !== "ask") return;
  const stacks = table.querySelectorAll(".stack");
  if (!picked()) teach("pick", stacks[stacks.length - 2] ?? stacks[0]);
  else teach("target", [...table.querySelectorAll(".ask")].find(isShown) ?? table.querySelector(".seat[aria-disabled=false]"));
}

/** After a tap on the wrong thing, the right one wiggles and the instruction is said again. */
export function pointTheWay() {
  const { phase } = table.dataset;
  if (phase === "wait" || phase === "over") return;
  const whom = table.querySelector(".one") ? ".ask" : ".seat[aria-disabled=false] .figure";
  table.querySelectorAll({ fish: ".floats", pass: ".medal" }[phase] ?? (picked() ? whom : ".lift")).forEach(wiggle);
  say(wordsAloud());
}

/** @param {HTMLInputElement} card */
export function cardTapped(card) {
  const { phase } = table.dataset;
  if (phase === "fish" || isAnswering()) {
    pick("");
    pointTheWay();
    return;
  }
  pick(card.value);
  sound("pick");
  if (phase !== "ask") return;
  clearToast();
  stopTeaching();
  // A first tap may just have set the opening going.
  say(wordsAloud(), { queued: !hasBeenHeard() });
  pointAtNextThing();
}
