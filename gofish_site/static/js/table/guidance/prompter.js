// What happens when the steps have all been shown and the table turns to you.

import { announce, nodesOf } from "../audio/speech.js";
import { byId, fromStock, isAnswering, isShown, start, table } from "../page.js";
import { celebrate, wiggle } from "../view/motion.js";
import { isChoosing, pick, picked } from "../view/picking.js";
import { closeHint } from "./hints.js";
import { Tips } from "./tips.js";

/** What the table is asking for just now, if anything. */
function promptWords() {
  const { phase } = table.dataset;
  if (phase === "over") return table.querySelector("#ending [data-spoken]");
  if (phase === "pass") return table.querySelector("#curtain [data-spoken]");
  if (phase === "wait" && !byId("back")) return undefined;
  if (isChoosing()) return byId("which");
  return table.querySelector("picked" in table.dataset && phase === "ask" ? "#prompt [data-spoken]" : "#prompt .line");
}

export class Prompter {
  /** @param {Parts} parts */
  constructor(parts) {
    const { sounds, speech, board, tapGuard } = parts;
    Object.assign(this, { sounds, speech, board, tapGuard, tips: new Tips(parts) });
    /** The greeting, the player's own name and any dealt books. @type {string[]} */
    this.opening = start.opening;
  }

  prompt() {
    const { phase } = table.dataset;
    if (phase !== "ask") pick("");
    announce(promptWords());
    this.say(promptWords(), { queued: true });
    this.board.focus.lead();
    if (phase === "ask" || phase === "pass" || (phase === "fish" && document.hidden)) this.sounds.play("turn");
    if (phase === "pass") this.tapGuard.guardTheCurtain();
    if (phase === "over") this.greetTheResult();
    this.pointAtNextThing();
  }

  /** The others on the sofa can hear, so a lifted card is not named until it is asked for. */
  say(words, options, lead = []) {
    const { phase } = table.dataset;
    const discreet = start.side && phase === "ask" && picked();
    if (discreet) [words, options] = [fromStock("discreet").textContent, { ...options, fixed: true }];
    if (phase === "pass") words = [words, ".", byId("raise-how")];
    this.speech.say([...lead, words].flat(), options);
  }

  /** @param {number} step Once the game has moved on, only the prompt is left to say. */
  sayTheOpening(step) {
    this.say(promptWords(), {}, step === start.step ? this.opening.map(nodesOf) : []);
  }

  greetTheResult() {
    const won = byId("ending").matches(".won");
    this.tapGuard.guardTheResult();
    this.sounds.play(won ? "win" : "end");
    if (won) celebrate();
  }

  clearGuidance() {
    closeHint(this.board);
    this.tips.stop();
  }

  pointAtNextThing() {
    const { phase } = table.dataset;
    if (phase === "fish") this.tips.teach("fish", table.querySelector(".afloat"));
    if (phase !== "ask") return;
    const stacks = table.querySelectorAll(".stack");
    if (isChoosing()) return;
    if (!picked()) this.tips.teach("pick", stacks[stacks.length - 2] ?? stacks[0]);
    else this.tips.teach("target", [...table.querySelectorAll(".ask")].find(isShown) ?? table.querySelector(".seat[aria-disabled=false]"));
  }

  /** After a tap on the wrong thing, the right one wiggles and the instruction is said again. */
  pointTheWay() {
    const { phase } = table.dataset;
    if (phase === "wait" || phase === "over") return;
    const whom = table.querySelector(".one") ? ".ask" : ".seat[aria-disabled=false] .figure";
    table.querySelectorAll({ fish: ".floats", pass: ".medal" }[phase] ?? (picked() ? whom : isChoosing() ? ".needs .open .need" : ".lift")).forEach(wiggle);
    this.say(promptWords());
  }

  /** @param {HTMLInputElement} card */
  cardTapped(card) {
    const { phase } = table.dataset;
    closeHint(this.board);
    if (phase === "fish" || isAnswering()) {
      pick("");
      this.pointTheWay();
      return;
    }
    this.board.focus.keepThrough(() => pick(card.value));
    this.sounds.play("pick");
    if (phase !== "ask") return;
    this.board.toast.clear();
    this.tips.stop();
    // A first tap may just have set the opening going.
    this.say(promptWords(), { queued: !this.speech.hasBeenHeard });
    this.pointAtNextThing();
  }
}
