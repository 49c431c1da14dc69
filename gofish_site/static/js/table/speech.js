// Reading aloud, and telling screen readers. A missing or stuck voice never stalls play.

import { isRushing } from "./pace.js";
import { byId, preferences } from "./page.js";

const TIME_TO_START = 800;
const TIME_PER_LETTER = 130;
const ANNOUNCEMENTS_KEPT = 20;

let awake = false;

/** Call from a tap or a key press. @returns {boolean} Whether this was the first. */
export function wakeSpeech() {
  const first = !awake;
  awake = true;
  return first;
}

export function hush() {
  window.speechSynthesis?.cancel();
}

/**
 * @param {string | undefined} words
 * @param {{queued?: boolean}} [options] Unless queued, it cuts off what is being said.
 * @returns {Promise<void>} When they have been said, or will not be.
 */
export function say(words, { queued = false } = {}) {
  const speaker = window.speechSynthesis;
  // eslint-disable-next-line compat/compat -- without it, the first tap on this page is awaited
  const allowed = awake || navigator.userActivation?.hasBeenActive;
  if (!words || !speaker || !allowed || !preferences.read_aloud || isRushing()) return Promise.resolve();
  const language = document.documentElement.lang;
  const voices = speaker.getVoices().filter((voice) => voice.lang.startsWith(language));
  // A voice that is not on the device would send players' names to somebody's server.
  const local = voices.filter((voice) => voice.localService);
  if (voices.length && !local.length) return Promise.resolve();

  const utterance = new SpeechSynthesisUtterance(words.replace(/\s+/g, " ").trim());
  utterance.lang = language;
  if (local.length) utterance.voice = local.find((voice) => voice.default) ?? local[0];
  utterance.rate = { slow: 0.85, fast: 1.2 }[preferences.pace] ?? 1;
  if (!queued && speaker.speaking) speaker.cancel();
  return new Promise((resolve) => {
    const neverStarted = setTimeout(resolve, TIME_TO_START);
    utterance.onstart = () => clearTimeout(neverStarted);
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
