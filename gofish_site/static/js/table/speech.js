// Reading aloud, and telling screen readers. A missing or stuck voice never stalls play.

import { pageLanguage } from "../language.js";
import { chosenVoice, mayTryUnlisted, voicesListed } from "../voices.js";
import { after, isRushing } from "./pace.js";
import { byId, fromStock, preferences } from "./page.js";

const TIME_TO_START = 800;
const TIME_PER_LETTER = 130;
/** Safari swallows a sentence that follows a cancel at once. */
const REST_AFTER_CANCEL = 150;
const ANNOUNCEMENTS_KEPT = 20;
const DIRECTION_MARKS = /[\u061c\u200e\u200f\u2066-\u2069]/g;
/** Chinese has no spaces, so a word ends wherever the Latin letters and digits do. */
const LATIN_WORDS = /[\p{Script=Latin}\d]+/gu;

const speaker = window.speechSynthesis;
/** Rises each time the voice is cut off, so that sentences still waiting are dropped too. */
let turn = 0;
let rested = Promise.resolve();
/** The languages that the device has really spoken on this page. */
const heard = new Set();

export function hasBeenHeard() {
  return heard.has(pageLanguage());
}

/** Call inside a tap or a key press: iOS drops all speech until one has spoken. */
export function primeSpeech() {
  if (heard.size || !speaker) return;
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
  if (!speaker) return;
  // The page's language may have changed by the time that these words have their turn.
  const [language, spoken] = [pageLanguage(), asSpoken(words)];
  if (!queued) hush();
  const mine = turn;
  if (!speaker.getVoices().length && !mayTryUnlisted(language)) await voicesListed;
  await rested;
  const voice = chosenVoice(language);
  if (mine === turn && (voice || mayTryUnlisted(language))) await speak(spoken, voice, language);
}

/** With ranks as words. */
function asSpoken(words) {
  const ranks = new Map(Object.entries(JSON.parse(fromStock("ranks-aloud").textContent)));
  const plain = words.replace(DIRECTION_MARKS, "").replace(/\s+/g, " ").trim();
  return plain.replace(LATIN_WORDS, (word) => ranks.get(word) ?? word);
}

function speak(words, voice, language) {
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.voice = voice;
  utterance.lang = voice?.lang ?? language;
  utterance.rate = { slow: 0.85, fast: 1.2 }[preferences.pace] ?? 1;
  return new Promise((resolve) => {
    const neverStarted = setTimeout(resolve, TIME_TO_START);
    utterance.onstart = () => {
      heard.add(language);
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
