// Shows one step, beat by beat. Time goes where the player is, and the rest is brisk.

import { isYoursToGive, passOverAnswer, waitForAnswer } from "./answering.js";
import { showCheer, showMoods, showParts } from "./board.js";
import { keepingFocus } from "./focus.js";
import * as motion from "./motion.js";
import { pause } from "./pace.js";
import { byId, isOwnSeat, table, textOf } from "./page.js";
import { pick } from "./picking.js";
import { sound } from "./sound.js";
import { announce, say } from "./speech.js";
import { teachInPassing } from "./tips.js";

/** @typedef {import("./page.js").Beat} Beat */
/** @typedef {import("./page.js").Step} Step */

/** Milliseconds at the normal pace: for the player's own beat, one addressed to them, and any other. */
const TIMES = {
  question: { own: 600, toYou: 1100, other: 750 },
  miss: { own: 400, toYou: 300, other: 330 },
  hit: { own: 850, toYou: 850, other: 650 },
  draw: { own: 1000, other: 330 },
  lucky: { own: 1800, other: 1300 },
  book: { own: 1700, other: 1050 },
  lead: { own: 1200, other: 1000 },
};

/** @param {Beat} beat */
function timeFor({ kind, seat, to, count }) {
  const times = TIMES[kind] ?? TIMES[count ? "hit" : "miss"];
  if (isOwnSeat(seat)) return times.own;
  return to !== undefined && isOwnSeat(to) ? times.toYou : times.other;
}

/** @param {string | null} beat Which moment of a step is on show, or null between steps. */
export function showBeat(beat) {
  keepingFocus(() => (beat ? (table.dataset.beat = beat) : delete table.dataset.beat));
}

/**
 * @param {Step} step
 * @param {(waiting: boolean) => void} onWaiting Told while the screen waits for a person.
 */
export async function showStep({ number, beats, sentences, board }, onWaiting) {
  // The seats' last parts show who won, so they wait for the end of the step.
  const { talk, pond, hand } = board.parts;
  const parts = board.phase === "over" ? { talk, pond, hand } : board.parts;
  for (const [place, beat] of beats.entries()) {
    if (beat.kind === "answer") {
      onWaiting(true);
      await waitForAnswer(beat, number);
      onWaiting(false);
    }
    const sentence = sentences[place];
    showBeat(beat.kind);
    announce(textOf(sentence));
    const saidInPerson = beat.kind === "answer" && isYoursToGive(beat);
    const speech = saidInPerson ? undefined : say(textOf(beat.aloud ?? sentence));
    await SHOW[beat.kind](beat, { sentence, parts, time: timeFor(beat) });
    await pause(0, speech);
  }
  showCheer();
  showParts(board.parts);
}

/** All that is left of a step when nobody is watching it. @param {Step} step */
export function mentionStep({ number, beats: [first, second], sentences }) {
  if (first.kind === "question" && isOwnSeat(first.seat)) pick("");
  if (first.kind === "question") passOverAnswer(second, number);
  for (const sentence of sentences) announce(textOf(sentence));
}

/** @param {string} sentence */
function cheer(sentence) {
  showCheer(sentence);
  motion.popIn(byId("cheer"));
}

const SHOW = {
  async question({ seat }, { parts, time }) {
    if (isOwnSeat(seat)) pick("");
    showParts({ talk: parts.talk });
    showMoods({ [seat]: "asking" });
    motion.speak(table.querySelector(".question .bubble"), seat);
    sound("ask");
    await pause(time);
    if (!isOwnSeat(seat)) await teachInPassing("watch");
  },

  async answer(beat, { parts, time }) {
    const { seat, to, count } = beat;
    showMoods(count ? { [to]: "pleased", [seat]: "sorry" } : { [seat]: "pleased" });
    motion.speak(table.querySelector(".answer .bubble"), seat);
    sound(count ? "hit" : "miss");
    if (!count) return pause(time);
    const flight = motion.handOver(beat, time);
    // The cards in the air are the ones that were in the hand.
    showParts({ [`seat-${seat}`]: parts[`seat-${seat}`], hand: isOwnSeat(seat) && parts.hand });
    return flight;
  },

  async draw(beat, { sentence, parts, time }) {
    // Someone else's draw is too brief to be worth a redrawing of its own.
    if (isOwnSeat(beat.seat)) {
      showMoods({});
      showParts({ pond: parts.pond, talk: parts.talk });
      cheer(sentence);
    }
    sound("draw");
    await motion.draw(beat, time);
  },

  async lucky(beat, { sentence, parts, time }) {
    showMoods({ [beat.seat]: "pleased" });
    showParts({ pond: parts.pond, talk: parts.talk });
    cheer(sentence);
    sound("lucky");
    await motion.luckyCatch(beat, time);
  },

  async book(beat, { sentence, parts, time }) {
    const { seat } = beat;
    showMoods({ [seat]: "pleased" });
    cheer(sentence);
    sound("book");
    const flight = motion.layBook(beat, time);
    showParts({ hand: parts.hand });
    await flight;
    showParts({ [`seat-${seat}`]: parts[`seat-${seat}`], [`catches-${seat}`]: parts[`catches-${seat}`] });
    motion.scoreUp(seat);
    await teachInPassing("book");
  },

  async lead(_, { sentence, time }) {
    cheer(sentence);
    await pause(time);
  },
};
