// Reading aloud, and telling screen readers. A missing or stuck voice never stalls play.

import { chosenVoice } from "../voices.js";
import { after, isRushing } from "./pace.js";
import { byId, preferences } from "./page.js";

const TIME_TO_START = 800;
const TIME_PER_LETTER = 130;
/** Safari swallows a sentence that follows a cancel at once. */
const REST_AFTER_CANCEL = 150;
const ANNOUNCEMENTS_KEPT = 20;

const speaker = window.speechSynthesis;
/** Rises each time the voice is cut off, so that sentences still waiting are dropped too. */
let turn = 0;
let rested = Promise.resolve();
/** The device has really spoken on this page. */
let heard = false;

export function hasBeenHeard() {
  return heard;
}

/** Call inside a tap or a key press: iOS drops all speech until one has spoken. */
export function primeSpeech() {
  if (heard || !speaker) return;
  const silence = new SpeechSynthesisUtterance(" ");
  silence.volume = 0;
  silence.voice = chosenVoice();
  speaker.speak(silence);
}

export function hush() {
  turn += 1;
  if (!speaker?.speaking && !speaker?.pending) return;
  speaker.cancel();
  rested = after(REST_AFTER_CANCEL);
}

/**
 * @param {string | undefined} words
 * @param {{queued?: boolean}} [options] Unless queued, it cuts off what is being said.
 * @returns {Promise<void>} When they have been said, or will not be.
 */
export async function say(words, { queued = false } = {}) {
  if (!words || !preferences.read_aloud || preferences.muted || isRushing()) return;
  const voice = chosenVoice();
  // Some devices list no voice until they have spoken. One that lists only others stays silent.
  if (!speaker || (!voice && speaker.getVoices().length)) return;
  if (!queued) hush();
  const mine = turn;
  await rested;
  if (mine === turn) await speak(words.replace(/\s+/g, " ").trim(), voice);
}

function speak(words, voice) {
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.voice = voice;
  utterance.lang = voice?.lang ?? document.documentElement.lang;
  utterance.rate = { slow: 0.85, fast: 1.2 }[preferences.pace] ?? 1;
  return new Promise((resolve) => {
    const neverStarted = setTimeout(resolve, TIME_TO_START);
    utterance.onstart = () => {
      heard = true;
      clearTimeout(neverStarted);
    };
    utterance.onend = utterance.onerror = () => resolve();
    setTimeout(resolve, TIME_TO_START + words.length * TIME_PER_LETTER);
    speaker.speak(utterance);
  });
}

/** @param {string | undefined} words */
export function announce(words) {
  if (!words) return;
  const log = byId("announcer");
  const line = document.createElement("p");
  line.textContent = words;
  log.append(line);
  if (log.children.length > ANNOUNCEMENTS_KEPT) log.firstElementChild.remove();
}
