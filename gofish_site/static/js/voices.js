// Which of this device's voices reads a line aloud. Only one of the line's own language will do.

import { pageLanguage } from "./language.js";

const TIME_TO_LIST = 1500;
// Apple's joke and robot voices, which Safari lists first.
const NOVELTY_URI = /eloquence|speech\.synthesis\.voice\.(?!alex|samantha|daniel|karen|moira|tessa)/i;
const NOVELTY_NAME = /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
/** Clear, but robotic. Firefox does not name eSpeak, and lists its variants as "English+Boris". */
const ROBOTIC = /espeak|mbrola|flite|festival|speechd:.*(\+|%2B)/i;
const NATURAL = /natural|neural|premium|enhanced/i;
/** The letters that a language's voice can read besides Latin ones. */
const SCRIPTS = { ar: /\p{Script_Extensions=Arabic}/gu, zh: /\p{Script=Han}/gu };
/** It is filed under Chinese, but a reader of Mandarin cannot follow it. */
const CANTONESE = /^zh-(.*-)?(hk|mo|yue)\b/;
/** Other codes for our languages, which some Android engines use. */
const ALSO_WRITTEN = { ara: "ar", cmn: "zh", deu: "de", eng: "en", fra: "fr", por: "pt", spa: "es", zho: "zh" };
/** Where to take a voice from when the device has none from the browser's own region. */
const NEXT_BEST = { de: ["de"], es: ["mx", "us", "419"], fr: ["fr"], pt: ["br"], zh: ["cn"] };

const speaker = window.speechSynthesis;

/** @param {string} written Such as "en-GB", or on Android "zh_CN_#Hans". */
function localeOf(written) {
  const [first, ...rest] = written.toLowerCase().split(/[-_#]+/);
  const language = ALSO_WRITTEN[first] ?? first;
  const region = rest.find((part) => /^([a-z]{2}|\d{3})$/.test(part));
  return { language, region, tag: [language, ...rest].join("-") };
}

/** Best first. A browser set to English in Canada still tells which French is wanted. */
function regionsFor(language) {
  const asked = navigator.languages.map(localeOf).filter(({ region }) => region);
  const own = asked.filter((locale) => locale.language === language);
  return [...(own.length ? own : asked).map(({ region }) => region), ...(NEXT_BEST[language] ?? [])];
}

/** @param {string} tag */
export function baseLanguage(tag) {
  return localeOf(tag).language;
}

/** @returns {SpeechSynthesisVoice | null} */
export function chosenVoice(tag = pageLanguage()) {
  const language = baseLanguage(tag);
  const all = speaker?.getVoices() ?? [];
  const regions = regionsFor(language);
  // Safari marks every voice as the default.
  const hasOneDefault = all.filter((voice) => voice.default).length === 1;
  const distance = (voice) => {
    const novelty = NOVELTY_URI.test(voice.voiceURI) || NOVELTY_NAME.test(voice.name);
    const { region } = localeOf(voice.lang);
    const described = `${voice.name} ${voice.voiceURI}`;
    const kind = novelty ? 2 : Number(ROBOTIC.test(described));
    return kind * 1000 + [...regions, region].indexOf(region) * 4 + !NATURAL.test(described) * 2 + !(hasOneDefault && voice.default);
  };
  const speaksIt = (locale) => locale.language === language && !CANTONESE.test(locale.tag);
  // A voice that is not on the device would send players' names to somebody's server.
  const usable = all.filter((voice) => voice.localService && speaksIt(localeOf(voice.lang)));
  return usable.sort((a, b) => distance(a) - distance(b))[0] ?? null;
}

/**
 * Android calls every voice local, even one that uses the network. A tablet that asks for desktop
 * pages hides its name, but not its processor or its way of writing "en_GB".
 * @param {SpeechSynthesisVoice | null} voice
 */
export function keepsNamesPrivate(voice) {
  const tablet = /^Linux a(rm|arch)/.test(navigator.platform) && navigator.maxTouchPoints > 0;
  return Boolean(voice) && !tablet && !/Android/.test(navigator.userAgent) && !voice.lang.includes("_");
}

/** Whether a name has something to say, in letters that the language's voice knows. */
export function canRead(tag, name) {
  const foreign = name.replace(/\p{Script=Latin}/gu, "").replace(SCRIPTS[baseLanguage(tag)] ?? "", "");
  return /[\p{L}\p{N}]/u.test(name) && !/\p{L}/u.test(foreign);
}

/**
 * Some devices list no voice until they have spoken, and then use their own whatever the language.
 * That is safe only for English on a device set to English.
 */
export function mayTryUnlisted(page) {
  return !speaker.getVoices().length && [page, navigator.language].every((tag) => localeOf(tag).language === "en");
}

/** Browsers list their voices late, so "none" is believed only once this has settled. */
export const voicesListed = new Promise((resolve) => {
  setTimeout(resolve, TIME_TO_LIST);
  speaker?.addEventListener?.("voiceschanged", () => chosenVoice() && resolve());
});

/** @param {(voice: SpeechSynthesisVoice | null) => void} callback Called again if the voices change. */
export function onVoiceKnown(callback, tag = pageLanguage()) {
  const report = async () => {
    if (!chosenVoice(tag)) await voicesListed;
    callback(chosenVoice(tag));
  };
  report();
  speaker?.addEventListener?.("voiceschanged", report);
}
