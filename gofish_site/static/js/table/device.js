// The phone itself: its real height, its screen lock, and the switches that the table obeys.

import { savePreferences } from "../settings.js";
import { fitBooks } from "./board.js";
import { byId, preferences, table } from "./page.js";
import { wakeSound } from "./sound.js";
import { hush } from "./speech.js";
import { stopTeaching } from "./tips.js";

/** @type {Promise<{release: () => Promise<void>, released: boolean} | undefined> | undefined} */
let screenLock;

/** Keeps the screen on while a game is being played, where the browser allows it. */
export async function holdScreen() {
  const asked = screenLock;
  const lock = await asked;
  if (asked !== screenLock) return;
  if (table.dataset.phase === "over") await lock?.release();
  else if (!document.hidden && (!lock || lock.released)) {
    screenLock = navigator.wakeLock?.request("screen").catch(() => undefined);
  }
}

export function fitToScreen() {
  const fit = () => {
    if (!CSS.supports("height", "100dvh")) table.style.setProperty("--screen", `${innerHeight}px`);
    fitBooks();
  };
  addEventListener("resize", () => {
    stopTeaching();
    fit();
  });
  document.fonts?.ready.then(fit);
  fit();
}

/** @param {object} changed */
export function obeyPreferences(changed) {
  Object.assign(preferences, changed);
  table.classList.toggle("pictures", preferences.pictures);
  table.classList.toggle("large-cards", preferences.large_cards);
  byId("sound").setAttribute("aria-pressed", String(preferences.sound || preferences.read_aloud));
  if (!preferences.read_aloud) hush();
  fitBooks();
}

let readAloudBeforeMuting = false;

/** One switch silences the voice too, and brings back whatever was on. */
export function toggleSound() {
  const on = !(preferences.sound || preferences.read_aloud);
  const readAloud = on && (readAloudBeforeMuting || preferences.pictures);
  readAloudBeforeMuting = preferences.read_aloud;
  obeyPreferences({ sound: on, read_aloud: readAloud });
  wakeSound();
  savePreferences({ sound: Number(on), read_aloud: Number(readAloud) });
}
