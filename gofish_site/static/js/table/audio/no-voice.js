// Someone who has asked to be read to is told when this device has no voice for their language.

import { pageLanguage } from "../../language.js";
import { onVoiceKnown } from "../../voices.js";
import { fromStock, start } from "../page.js";

/** As each game opens, and once for each language that this tab meets. @param {Parts} parts */
export function tellOfNoVoice({ preferences, speech, board, prompter, playback }) {
  let told = false;
  onVoiceKnown((voice) => {
    if (voice || !preferences.read_aloud || speech.hasBeenHeard || told) return;
    told = true;
    const opening = prompter.opening.length > 0 && playback.shownStep === start.step;
    if (isNewsToThisTab(pageLanguage()) || opening) board.toast.show(fromStock("no-voice").textContent);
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
