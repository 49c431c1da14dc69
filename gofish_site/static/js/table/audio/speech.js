// Reading aloud, and telling screen readers. A missing or stuck voice never stalls play.

import { pageLanguage } from "../../language.js";
import { chosenVoice, keepsNamesPrivate, mayTryUnlisted, voicesListed } from "../../voices.js";
import { after, byId } from "../page.js";
import { phrasesOf } from "./phrases.js";

const TIME_TO_START = 800;
const TIME_PER_LETTER = 130;
/** Safari swallows a sentence that follows a cancel at once. */
const REST_AFTER_CANCEL = 150;
const ANNOUNCEMENTS_KEPT = 20;

const speaker = window.speechSynthesis;

/** @typedef {Node | string | undefined | (Node | string | undefined)[]} Line A string is plain text. */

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
   * @param {Line} line
   * @param {{queued?: boolean, fixed?: boolean, personal?: boolean}} [options] Unless queued, it cuts
   *   off what is being said. Fixed words are in the page's language, and not the board's. Personal
   *   ones may have names that are not marked as names.
   * @returns {Promise<void>} When it has been said, or will not be.
   */
  async say(line, { queued = false, fixed = false, personal = false } = {}) {
    const { read_aloud, muted } = this.preferences;
    if (!read_aloud || muted || !speaker || this.pace.isRushing()) return;
    const parts = copyOf(line);
    if (!parts.length) return;
    const language = fixed ? pageLanguage() : this.language;
    if (!queued) this.hush();
    const mine = this.turn;
    this.unfinished += 1;
    if (!speaker.getVoices().length && !mayTryUnlisted(language)) await voicesListed;
    await this.rested;
    const allowed = mine === this.turn && (!personal || keepsNamesPrivate(chosenVoice(language)));
    const phrases = allowed ? phrasesOf(parts, language) : [];
    if (phrases.length) await this.speak(phrases);
    this.unfinished -= 1;
  }

  /** They are all queued at once, so that no other line comes between them. */
  speak(phrases) {
    return new Promise((resolve) => {
      const neverStarted = setTimeout(resolve, TIME_TO_START);
      const letters = phrases.map(({ words }) => words).join("").length;
      setTimeout(resolve, TIME_TO_START * phrases.length + letters * TIME_PER_LETTER);
      let left = phrases.length;
      for (const { words, language } of phrases) {
        const utterance = new SpeechSynthesisUtterance(words);
        utterance.voice = chosenVoice(language);
        utterance.lang = utterance.voice?.lang ?? language;
        utterance.rate = { slow: 0.85, fast: 1.2 }[this.preferences.pace] ?? 1;
        utterance.onstart = () => {
          this.hasBeenHeard = true;
          clearTimeout(neverStarted);
        };
        utterance.onend = utterance.onerror = () => (left -= 1) || resolve();
        speaker.speak(utterance);
      }
    });
  }
}

/** As it stands now, since the page may be redrawn before it is said. @param {Line} line */
function copyOf(line) {
  return [line].flat().filter(Boolean).map((part) => part.cloneNode?.(true) ?? part);
}

/** @param {string} html From the server, which has escaped all that people typed. */
export function nodesOf(html) {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  return holder.content;
}

/** A screen reader changes voice by `lang`, so the markup is kept. @param {Line} line */
export function announce(line) {
  const parts = copyOf(line).flatMap((part) => (part.childNodes ? [...part.childNodes] : part));
  if (!parts.length) return;
  const log = byId("announcer");
  const entry = document.createElement("p");
  entry.append(...parts);
  log.append(entry);
  if (log.children.length > ANNOUNCEMENTS_KEPT) log.firstElementChild.remove();
}
