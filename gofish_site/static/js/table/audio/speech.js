// Reading aloud, and telling screen readers. A missing or stuck voice never stalls play.

import { pageLanguage } from "../../language.js";
import { chosenVoice, mayTryUnlisted, voicesListed } from "../../voices.js";
import { after, byId, fromStock } from "../page.js";

const TIME_TO_START = 800;
const TIME_PER_LETTER = 130;
/** Safari swallows a sentence that follows a cancel at once. */
const REST_AFTER_CANCEL = 150;
const ANNOUNCEMENTS_KEPT = 20;
const DIRECTION_MARKS = /[\u061c\u200e\u200f\u2066-\u2069]/g;
/** Chinese has no spaces, so a word ends wherever the Latin letters and digits do. */
const LATIN_WORDS = /[\p{Script=Latin}\d]+/gu;

const speaker = window.speechSynthesis;

export class Speech {
  /** @param {Parts} parts */
  constructor({ preferences, pace }) {
    Object.assign(this, { preferences, pace, hasBeenHeard: false, rested: Promise.resolve() });
    /** That of the board on show. It can change some steps before the page is reloaded in it. */
    this.language = pageLanguage();
    /** Rises each time the voice is cut off, so that sentences still waiting are dropped too. */
    this.turn = 0;
    /** How many sentences are being said, or are waiting to be. */
    this.unfinished = 0;
  }

  /** Call inside a tap or a key press: iOS drops all speech until one has spoken. */
  prime() {
    if (this.hasBeenHeard || !speaker) return;
    const silence = new SpeechSynthesisUtterance(" ");
    silence.volume = 0;
    silence.voice = chosenVoice();
    speaker.speak(silence);
  }

  hush() {
    this.turn += 1;
    if (!speaker?.speaking && !speaker?.pending) return;
    speaker.cancel();
    this.rested = after(REST_AFTER_CANCEL);
  }

  /**
   * @param {string} words
   * @param {{queued?: boolean, fixed?: boolean}} [options] Unless queued, it cuts off what is being
   *   said. Fixed words are in the page's language, and not the board's.
   * @returns {Promise<void>} When they have been said, or will not be.
   */
  async say(words, { queued = false, fixed = false } = {}) {
    const { read_aloud, muted } = this.preferences;
    if (!words || !read_aloud || muted || !speaker || this.pace.isRushing()) return;
    const language = fixed ? pageLanguage() : this.language;
    if (!queued) this.hush();
    const mine = this.turn;
    this.unfinished += 1;
    if (!speaker.getVoices().length && !mayTryUnlisted(language)) await voicesListed;
    await this.rested;
    const voice = chosenVoice(language);
    if (mine === this.turn && (voice || mayTryUnlisted(language))) await this.speak(asSpoken(words, language), voice, language);
    this.unfinished -= 1;
  }

  speak(words, voice, language) {
    const utterance = new SpeechSynthesisUtterance(words);
    utterance.voice = voice;
    utterance.lang = voice?.lang ?? language;
    utterance.rate = { slow: 0.85, fast: 1.2 }[this.preferences.pace] ?? 1;
    return new Promise((resolve) => {
      const neverStarted = setTimeout(resolve, TIME_TO_START);
      utterance.onstart = () => {
        this.hasBeenHeard = true;
        clearTimeout(neverStarted);
      };
      utterance.onend = utterance.onerror = () => resolve();
      setTimeout(resolve, TIME_TO_START + words.length * TIME_PER_LETTER);
      speaker.speak(utterance);
    });
  }
}

/** With ranks as words, which the page has only in its own language. */
function asSpoken(words, language) {
  const plain = words.replace(DIRECTION_MARKS, "").replace(/\s+/g, " ").trim();
  if (language !== pageLanguage()) return plain;
  const ranks = new Map(Object.entries(JSON.parse(fromStock("ranks-aloud").textContent)));
  return plain.replace(LATIN_WORDS, (word) => ranks.get(word) ?? word);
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
