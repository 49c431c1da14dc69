// The settings that the table obeys, and its own two switches: speed and sound.

import { savePreferences } from "../../settings.js";
import { byId, table } from "../page.js";

const NEXT_PACE = { normal: "fast", fast: "slow", slow: "normal", step: "normal" };

export class Switches {
  /** @param {Parts} parts */
  constructor({ preferences, pace, sounds, speech, board }) {
    Object.assign(this, { preferences, pace, sounds, speech, board });
    /** Choices made here that the server has yet to confirm. An older answer must not undo them. */
    this.unconfirmed = new Set();
    this.obey({});
    byId("pace").addEventListener("click", () => this.changePace());
    byId("sound").addEventListener("click", () => this.toggleSound());
    document.addEventListener("preferences", ({ detail }) => this.obey(detail));
  }

  isSilent() {
    const { muted, sound, read_aloud } = this.preferences;
    return muted || !(sound || read_aloud);
  }

  /** @param {object} changed */
  obey(changed) {
    const { preferences } = this;
    const wasStepping = preferences.pace === "step";
    Object.assign(preferences, changed, ...this.unconfirmed);
    table.classList.toggle("pictures", preferences.pictures);
    table.classList.toggle("large-cards", preferences.large_cards);
    byId("pace").dataset.pace = preferences.pace;
    byId("sound").setAttribute("aria-pressed", String(!this.isSilent()));
    if (preferences.muted || !preferences.read_aloud) this.speech.hush();
    if (wasStepping && preferences.pace !== "step") this.pace.hurry();
  }

  /** @param {Record<string, string | boolean>} choices */
  async choose(choices) {
    this.unconfirmed.add(choices);
    this.obey({});
    const { player } = this.preferences;
    const fields = Object.entries(choices).map(([name, value]) => [name, name === "pace" ? value : Number(value)]);
    await savePreferences(Object.fromEntries(player ? [...fields, ["player", player]] : fields));
    this.unconfirmed.delete(choices);
  }

  changePace() {
    this.choose({ pace: NEXT_PACE[this.preferences.pace] });
    const words = byId("pace").querySelector(`[data-for=${this.preferences.pace}]`);
    // A phone's button has no room for the word.
    if (words.lastElementChild.offsetWidth <= 1) this.board.toast.show(words.textContent);
  }

  /** Muting leaves Sounds and Read aloud as they were chosen. */
  toggleSound() {
    const nothingChosen = !this.preferences.sound && !this.preferences.read_aloud;
    this.choose(nothingChosen ? { muted: false, sound: true } : { muted: !this.isSilent() });
    this.sounds.wake();
    this.speech.prime();
  }
}
