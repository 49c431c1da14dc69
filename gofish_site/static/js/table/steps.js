// Shows one step: the question, a pause, the answer, the cards moving, and any book.

import { showMoods, showParts } from "./board.js";
import { keepingFocus } from "./focus.js";
import * as motion from "./motion.js";
import { pause } from "./pace.js";
import { byId, isOwnSeat, seatAt, table, textOf } from "./page.js";
import { pick } from "./picking.js";
import { sound } from "./sound.js";
import { announce, say } from "./speech.js";
import { teachInPassing } from "./tips.js";

/**
 * @typedef {object} Step
 * @property {number} number
 * @property {"ask" | "draw" | "lucky"} kind
 * @property {number} seat
 * @property {number} [target]
 * @property {number} count How many cards moved.
 * @property {string[]} faces Their markup, where this seat may see them.
 * @property {string[]} sentences
 * @property {{seat: number, rank: string, faces: string[], sentences: string[]}[]} books
 * @property {{phase: string, parts: Record<string, string>}} board
 */

/** @param {string | null} beat Which moment of a step is on show, or null between steps. */
export function showBeat(beat) {
  keepingFocus(() => (beat ? (table.dataset.beat = beat) : delete table.dataset.beat));
}

/** @param {Step} step */
export async function showStep(step) {
  const { parts } = step.board;
  await (step.kind === "ask" ? showAsk(step) : showDraw(step));
  for (const book of step.books) {
    const speech = tell(book.sentences);
    sound("book");
    showMoods({ [book.seat]: "pleased" });
    const laid = motion.layBook(book);
    // The cards in the air are the ones that were in the hand.
    if (parts.hand) motion.slidingHand(() => showParts({ hand: parts.hand }));
    await laid;
    await pause(0, speech);
  }
  motion.slidingHand(() => showParts(parts));
  for (const { seat } of step.books) {
    await teachInPassing("book", seatAt(seat).querySelector(".books .tally"), { below: !isOwnSeat(seat) });
  }
}

/** All that is left of a step when nobody is watching it. @param {Step} step */
export function mentionStep(step) {
  if (step.kind === "ask" && isOwnSeat(step.seat)) pick("");
  for (const sentence of step.sentences) tell([sentence]);
  for (const book of step.books) tell(book.sentences);
}

/** @param {Step} step */
async function showAsk(step) {
  const own = isOwnSeat(step.seat);
  const bubble = (kind) => table.querySelector(`.said.${kind}`);
  const { talk } = step.board.parts;
  showBeat("question");
  if (own) pick("");
  if (talk) showParts({ talk });
  showMoods({ [step.seat]: "asking" });
  motion.popIn(bubble("question"));
  sound("ask");
  await pause(own ? 1000 : 1400, tell([step.sentences[0]], bubble("question").textContent));
  if (!own) await teachInPassing("watch", bubble("question").querySelector(".creature"), { below: true });

  showBeat("answer");
  showMoods(step.count ? { [step.seat]: "pleased", [step.target]: "sorry" } : { [step.target]: "pleased" });
  motion.popIn(bubble("answer"));
  sound(step.count ? "hit" : "miss");
  const speech = tell([step.sentences[1]], bubble("answer").textContent);
  await pause(own ? 600 : 900, speech);
  if (step.count) await motion.handOver(step);
}

/** @param {Step} step */
async function showDraw(step) {
  showBeat("draw");
  showMoods(step.kind === "lucky" ? { [step.seat]: "pleased" } : {});
  const speech = tell(step.sentences);
  sound(step.kind);
  await (step.kind === "lucky" ? motion.luckyDraw(step) : motion.draw(step));
  await pause(0, speech);
}

/**
 * @param {string[]} sentences Shown, and heard once by a screen reader.
 * @param {string} [aloud] What to read aloud instead.
 */
function tell(sentences, aloud) {
  const html = sentences.join(" ");
  byId("telling").innerHTML = html;
  announce(textOf(html));
  return say(aloud ?? textOf(html));
}
