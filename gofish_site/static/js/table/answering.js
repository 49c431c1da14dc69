// Answering for yourself. The answer is already settled: a screen only holds it back for a tap.

import { showAside } from "./board.js";
import { keepingFocus, leadFocus } from "./focus.js";
import { wiggle } from "./motion.js";
import { after, isRushing, tempo, untilDoneOrHurried } from "./pace.js";
import { byId, isOwnSeat, preferences, seatAt, start, table } from "./page.js";
import { pick } from "./picking.js";
import { announce, say } from "./speech.js";

const OTHERS_WAIT = 10000;

/** The latest step that each seat has answered. @type {Record<number, number>} */
let answered = {};
let onNews = () => {};
let tellTheTable = () => {};

/** @param {(fields: object) => void} send */
export function answerOver(send) {
  if (start.shows_presence) tellTheTable = (step) => send({ do: "answered", answered: step });
}

/** @param {Record<number, number>} bySeat */
export function noteAnswers(bySeat) {
  answered = bySeat ?? {};
  onNews();
}

/** @param {import("./page.js").Beat} answer */
export function isYoursToGive(answer) {
  return preferences.answer_self && isOwnSeat(answer.seat) && !seatAt(answer.seat).querySelector(".standing-in");
}

/**
 * @param {import("./page.js").Beat} answer
 * @param {number} step
 */
export async function waitForAnswer(answer, step) {
  const unhurried = !isRushing() && !tempo.behind;
  if (isYoursToGive(answer)) {
    if (unhurried) await ownTap(answer);
    tellTheTable(step);
  } else if (answer.awaited && unhurried) await theirTap(answer, step);
}

/** For an answer of your own that was skipped, so that nobody waits for it. */
export function passOverAnswer(answer, step) {
  if (isYoursToGive(answer)) tellTheTable(step);
}

/**
 * As soon as the steps arrive, so that no other screen waits while this one plays them.
 * @param {import("./page.js").Step[]} steps
 */
export function answerForTheUnasked(steps) {
  const last = steps.filter(({ beats }) => beats.some(({ unasked }) => unasked)).pop();
  if (last) tellTheTable(last.number);
}

async function ownTap({ count, rank, fishes }) {
  const right = byId(count ? `rank-${rank}` : "answer");
  let onTap;
  const tapped = new Promise((resolve) => {
    onTap = (event) => {
      const choice = event.target.closest(".stack, #answer, #pond, .seat");
      if (choice === right) resolve();
      else if (choice) {
        wiggle(right.querySelector(".lift") ?? right);
        right.classList.add("wanted");
      }
    };
  });
  pick("");
  table.dataset.answering = fishes ? "fishes" : "none";
  table.addEventListener("click", onTap);
  const words = byId("answering").querySelector(".line").textContent;
  announce(words);
  say(words, { queued: true });
  leadFocus();
  await untilDoneOrHurried(tapped, { firm: true });
  table.removeEventListener("click", onTap);
  right.classList.remove("wanted");
  keepingFocus(() => delete table.dataset.answering);
  // The tap has yet to finish ticking its radio button.
  await after(0);
  pick("");
}

async function theirTap({ seat, awaited }, step) {
  const tapped = new Promise((resolve) => {
    onNews = () => (answered[seat] >= step || seatAt(seat).matches(".away")) && resolve();
    onNews();
  });
  showAside(awaited);
  await untilDoneOrHurried(Promise.race([tapped, after(OTHERS_WAIT)]), { firm: true });
  showAside();
}
