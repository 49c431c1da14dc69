// Someone who has asked to be read to is told when this device has no voice for their language.

import { pageLanguage } from "../language.js";
import { onVoiceKnown } from "../voices.js";
import { fromStock, preferences } from "./page.js";
import { hasBeenHeard } from "./speech.js";
import { toast } from "./toast.js";

/**
 * As each game opens, and once more for each language that it changes to.
 * @param {() => boolean} isOpening
 */
export function tellOfNoVoice(isOpening) {
  const told = new Set();
  onVoiceKnown((voice) => {
    const language = pageLanguage();
    if (voice || !preferences.read_aloud || hasBeenHeard() || told.has(language)) return;
    told.add(language);
    if (isNewsToThisTab(language) || isOpening()) toast(fromStock("no-voice").textContent);
  });
}

/** So that reloading in mid-game does not bring it up again. */
function isNewsToThisTab(language) {
  const key = `voiceless-${language}`;
  try {
    const isNews = !sessionStorage.getItem(key);
    sessionStorage.setItem(key, "told");
    return isNews;
  } catch {
    return true;
  }
}
