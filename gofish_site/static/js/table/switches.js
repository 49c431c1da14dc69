// The settings that the table obeys, and its own two switches: speed and sound.

import { savePreferences } from "../settings.js";
import { hurry } from "./pace.js";
import { byId, preferences, start, table } from "./page.js";
import { wakeSound } from "./sound.js";
import { hush, primeSpeech } from "./speech.js";
import { toast } from "./toast.js";

const NEXT_PACE = { normal: "fast", fast: "slow", slow: "normal", step: "normal" };

/** Choices made here that the server has yet to confirm. An older answer must not undo them. */
const unconfirmed = new Set();

function isSilent() {
  return preferences.muted || !(preferences.sound || preferences.read_aloud);
}

/** @param {object} changed */
export function obeyPreferences(changed) {
  const wasStepping = preferences.pace === "step";
  Object.assign(preferences, changed, ...unconfirmed);
  table.classList.toggle("pictures", preferences.pictures);
  table.classList.toggle("large-cards", preferences.large_cards);
  byId("pace").dataset.pace = preferences.pace;
  byId("sound").setAttribute("aria-pressed", String(!isSilent()));
  if (preferences.muted || !preferences.read_aloud) hush();
  if (wasStepping && preferences.pace !== "step") hurry();
}

/** @param {Record<string, string | boolean>} choices */
async function choose(choices) {
  unconfirmed.add(choices);
  obeyPreferences({});
  const fields = Object.entries(choices).map(([name, value]) => [name, name === "pace" ? value : Number(value)]);
  await savePreferences(Object.fromEntries(start.player ? [...fields, ["player", start.player]] : fields));
  unconfirmed.delete(choices);
}

export function changePace() {
  choose({ pace: NEXT_PACE[preferences.pace] });
  const words = byId("pace").querySelector(`[data-for=${preferences.pace}]`);
  // A phone's button has no room for the word.
  if (words.lastElementChild.offsetWidth <= 1) toast(words.textContent);
}

/** Muting leaves Sounds and Read aloud as they were chosen. */
export function toggleSound() {
  const nothingChosen = !preferences.sound && !preferences.read_aloud;
  choose(nothingChosen ? { muted: false, sound: true } : { muted: !isSilent() });
  wakeSound();
  primeSpeech();
}
