// Which of this device's voices reads the page aloud.

const TIME_TO_LIST = 1500;
// Apple's joke and robot voices, which Safari lists first.
const NOVELTY_URI = /eloquence|speech\.synthesis\.voice\.(?!alex|samantha|daniel|karen|moira|tessa)/i;
const NOVELTY_NAME = /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** @param {string} tag Android writes en_GB. */
function tidy(tag) {
  return tag.toLowerCase().replace("_", "-");
}

/** @returns {SpeechSynthesisVoice | null} */
export function chosenVoice() {
  const [language] = tidy(document.documentElement.lang).split("-");
  const all = window.speechSynthesis?.getVoices() ?? [];
  const regions = navigator.languages.map(tidy);
  // Safari marks every voice as the default.
  const hasOneDefault = all.filter((voice) => voice.default).length === 1;
  const distance = (voice) => {
    const novelty = NOVELTY_URI.test(voice.voiceURI) || NOVELTY_NAME.test(voice.name);
    const region = [...regions, tidy(voice.lang)].indexOf(tidy(voice.lang));
    return novelty * 1000 + region * 2 + !(hasOneDefault && voice.default);
  };
  // A voice that is not on the device would send players' names to somebody's server.
  const usable = all.filter((voice) => voice.localService && tidy(voice.lang).split("-")[0] === language);
  return usable.sort((a, b) => distance(a) - distance(b))[0] ?? null;
}

/**
 * Browsers list their voices late, so "none" is reported only after a wait.
 * @param {(voice: SpeechSynthesisVoice | null) => void} callback Called again if they change.
 */
export function onVoiceKnown(callback) {
  const report = () => callback(chosenVoice());
  if (chosenVoice()) report();
  else setTimeout(report, TIME_TO_LIST);
  window.speechSynthesis?.addEventListener?.("voiceschanged", report);
}
