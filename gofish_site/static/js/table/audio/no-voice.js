// Someone who has asked to be read to is told when this device has no voice for their language, or the pack's.

import { pageLanguage } from "../../language.js";
import { baseLanguage, onVoiceKnown } from "../../voices.js";
import { fromStock, start } from "../page.js";

/** As each game opens, and once for each language that this tab meets. @param {Parts} parts */
export function tellOfNoVoice({ preferences, speech, board, prompter, playback }) {
  let told = false;
  const tell = (language, notice) => {
    if (!preferences.read_aloud || told) return;
    told = true;
    const opening = prompter.opening.length > 0 && playback.shownStep === start.step;
    if (isNewsToThisTab(language) || opening) board.toast.show(notice.textContent);
  };
  onVoiceKnown((voice) => voice || speech.hasBeenHeard || tell(pageLanguage(), fromStock("no-voice")));
  const notice = fromStock("no-voice-for-pack");
  const packs = notice?.dataset.language;
  if (packs && baseLanguage(packs) !== baseLanguage(pageLanguage())) onVoiceKnown((voice) => voice || tell(packs, notice), packs);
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
