// What a voice is given for a line: its words, in a phrase for each language, and nothing it cannot say.

import { pageLanguage } from "../../language.js";
import { baseLanguage, canRead, chosenVoice, keepsNamesPrivate, mayTryUnlisted } from "../../voices.js";
import { fromStock } from "../page.js";

/** Chinese has no spaces, so a word ends wherever the Latin letters and digits do. */
const LATIN_WORDS = /[\p{Script=Latin}\d]+/gu;
/** Direction marks, quotation marks, and what joins the parts of an emoji. */
const SILENT = /[\u061c\u200d-\u200f\u2066-\u2069“”„«»"]|\ufe0f|\u20e3/g;
/** All but words, the punctuation that shapes a sentence, and the signs of sums. */
const UNSAYABLE = /[^\p{L}\p{M}\p{N}\p{Sc}\u200c.,:;!?¡¿'’()،؛؟。，、：！？।+−×÷=<>/%&°-]+/gu;
const STRAY_PUNCTUATION = /^[ ,:;.!?،。，、：！？]+| (?=[,.])/g;

/** @typedef {{words: string, language: string}} Phrase */

/**
 * @param {(Node | string)[]} line
 * @param {string} language That of any words that do not name their own.
 * @returns {Phrase[]} Without those for which this device has no voice.
 */
export function phrasesOf(line, language) {
  const phrases = [];
  for (const piece of line.flatMap((part) => [...piecesOf(part, language), { words: " " }])) {
    const last = phrases[phrases.length - 1];
    if (last && baseLanguage(piece.language ?? last.language) === baseLanguage(last.language)) last.words += piece.words;
    else if (piece.language) phrases.push(piece);
  }
  return phrases
    .map((phrase) => ({ ...phrase, words: sayable(phrase.words) }))
    .filter((phrase) => /[\p{L}\p{N}]/u.test(phrase.words) && hasVoice(phrase.language));
}

/** @returns {Phrase[]} */
function piecesOf(node, outer) {
  if (typeof node === "string" || node.nodeType === Node.TEXT_NODE) {
    return [{ words: withRanksAsWords(node.textContent ?? node, outer), language: outer }];
  }
  const language = node.lang || outer;
  if (node.matches?.(".name")) return [{ words: nameAloud(node.textContent, language), language }];
  if (node.matches?.(".called") && !hasVoice(language)) return [{ words: stock("this-card"), language: outer }];
  if (node.matches?.(".called, [data-say]")) return [{ words: node.dataset.say ?? node.textContent, language }];
  return [...node.childNodes].flatMap((child) => piecesOf(child, language));
}

function hasVoice(language) {
  return Boolean(chosenVoice(language)) || mayTryUnlisted(language);
}

/** A name that may not be said, or cannot be, gives way to its player's animal. */
function nameAloud(name, language) {
  const { made_up, animals, unknown } = JSON.parse(fromStock("names-aloud").dataset.names);
  const allowed = made_up.includes(name) || keepsNamesPrivate(chosenVoice(language));
  const animal = new Map(Object.entries(animals)).get(name) ?? unknown;
  return [allowed ? name : "", animal].find((each) => canRead(language, each)) ?? "";
}

/** The page has them only in its own language. */
function withRanksAsWords(words, language) {
  if (language !== pageLanguage()) return words;
  const ranks = new Map(Object.entries(JSON.parse(stock("ranks-aloud"))));
  return words.replace(LATIN_WORDS, (word) => ranks.get(word) ?? word);
}

function sayable(words) {
  const paused = words.replace(SILENT, "").replace(/…(?= \S)/g, ",");
  return paused.replace(UNSAYABLE, " ").replace(STRAY_PUNCTUATION, "").trim();
}

function stock(name) {
  return fromStock(name).textContent;
}
