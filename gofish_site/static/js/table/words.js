// The table's fixed words in another language, without a page load: on a shared device that would
// cut a turn short. They are copied, in order, from the same page fetched in that language.

import { isOurs } from "../http.js";
import { pageLanguage } from "../language.js";
import { closePanel } from "../panels.js";
import { byId, start, table } from "./page.js";

const PATIENCE = 4000;
/** The server sends these afresh with the board, or scripts fill them. */
const NOT_FIXED = [
  "#strip, #curtain, .seats > *, .round > *, #talk, #pond, .own-place > *, #hand, #prompt, #ending",
  "#toast, #notices, #overlay, #stock, noscript, script",
].join();
const WORDED = ["aria-label", "data-title", "data-title-turn", "data-pick-first", "data-not-now"];

const places = wordsIn(document.body);
const known = new Map([[pageLanguage().toLowerCase(), wordsOf(document)]]);

/** @param {string} [language] Such as "pt-br". */
export function isAnotherLanguage(language) {
  return Boolean(language) && language !== pageLanguage().toLowerCase();
}

/** If the server is out of reach the old words stay, until the next step tries again. @param {string} language */
export async function showLanguage(language) {
  const words = known.get(language) ?? (await fetchWords(language).catch(() => null));
  if (!words) return;
  if (words.values.length !== places.length) {
    location.replace(start.url);
    return;
  }
  known.set(language, words);
  closePanel();
  places.forEach((place, index) => (place.nodeValue = words.values[index]));
  byId("stock").innerHTML = words.stock;
  Object.assign(document.documentElement, { lang: words.lang, dir: words.dir });
  table.querySelector(".pointer")?.remove();
  document.dispatchEvent(new Event("language"));
}

async function fetchWords(language) {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), PATIENCE);
  const response = await fetch(start.url, { headers: { "Page-Language": language }, signal: timeout.signal });
  return response.ok && isOurs(response.headers) ? wordsOf(new DOMParser().parseFromString(await response.text(), "text/html")) : null;
}

/** @param {Document} page */
function wordsOf(page) {
  const { lang, dir } = page.documentElement;
  const values = wordsIn(page.body).map((place) => place.nodeValue);
  return { lang, dir, values, stock: page.getElementById("stock")?.innerHTML };
}

/** @returns {(Text | Attr)[]} */
function wordsIn(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue.trim() ? [node] : [];
  if (node.nodeType !== Node.ELEMENT_NODE || node.matches(NOT_FIXED)) return [];
  const labels = WORDED.map((name) => node.getAttributeNode(name)).filter(Boolean);
  return [...labels, ...[...(node.content ?? node).childNodes].flatMap(wordsIn)];
}
