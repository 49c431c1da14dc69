// The settings that the table obeys, and its own switches: speed, sound and Bigger.

import { closePanel } from "../../panels.js";
import { savePreferences } from "../../settings.js";
import { after, byId, isAnswering, table } from "../page.js";

const NEXT_PACE = { normal: "fast", fast: "slow", slow: "normal", step: "normal" };
const RETRY_AFTER = 2000;

export class Switches {
  /** @param {Parts} parts */
  constructor({ preferences, pace, sounds, speech, board }) {
    Object.assign(this, { preferences, pace, sounds, speech, board });
    /** Choices made here that the server has yet to confirm, each with its player. An older answer must not undo them. */
    this.unconfirmed = new Set();
    this.obey({});
    byId("pace").addEventListener("click", () => this.changePace());
    byId("sound").addEventListener("click", () => this.toggleSound());
    document.addEventListener("preferences", ({ detail }) => this.obey(detail));
    document.addEventListener("savepreferences", ({ detail }) => this.giveWayTo(detail.changes));
    document.addEventListener("htmx:afterSwap", () => {
      this.wireBigger();
      this.wireSpeed();
    });
  }

  isSilent() {
    const { muted, sound, read_aloud } = this.preferences;
    return muted || !(sound || read_aloud);
  }

  /** @param {object} changed */
  obey(changed) {
    const { preferences } = this;
    const wasStepping = preferences.pace === "step";
    Object.assign(preferences, changed);
    Object.assign(preferences, ...[...this.unconfirmed].filter(({ player }) => player === preferences.player));
    if (preferences.little_help && table.matches(".little-ones")) Object.assign(preferences, { pictures: true, read_aloud: true, answer_self: true });
    table.classList.toggle("pictures", preferences.pictures);
    for (const sheet of document.querySelectorAll("link[data-bigger]")) sheet.media = sheet.dataset[preferences.large_cards ? "bigger" : "usual"];
    byId("pace").dataset.pace = preferences.pace;
    byId("sound").setAttribute("aria-pressed", String(!this.isSilent()));
    if (preferences.muted || !preferences.read_aloud) this.speech.hush();
    if (isAnswering() && !preferences.answer_self) this.pace.release();
    if (wasStepping && preferences.pace !== "step") this.pace.hurry();
  }

  /**
   * It is obeyed at once, and sent until the site answers.
   * @param {Record<string, string | boolean>} choices
   */
  async choose(choices) {
    const { player } = this.preferences;
    const fields = Object.fromEntries(Object.entries(choices).map(([name, value]) => [name, name === "pace" ? value : Number(value)]));
    if (player) fields.player = player;
    const choice = { ...choices, player };
    do {
      const saving = savePreferences(fields);
      this.unconfirmed.add(choice);
      this.obey({});
      if ((await saving) !== null) break;
      await after(RETRY_AFTER);
    } while (this.unconfirmed.has(choice));
    this.unconfirmed.delete(choice);
  }

  /** A later choice of the same setting, here or in Settings, replaces one that is still to be sent. */
  giveWayTo(changes) {
    for (const choice of this.unconfirmed) {
      const same = Object.keys(choice).some((name) => name !== "player" && name in changes);
      if (same && choice.player === this.preferences.player) this.unconfirmed.delete(choice);
    }
  }

  changePace() {
    this.choose({ pace: NEXT_PACE[this.preferences.pace] });
    this.board.toast.show(byId("pace").querySelector(`[data-for=${this.preferences.pace}]`).textContent);
  }

  /** Menu's switch. The menu then gets out of the way of what it has done. */
  wireBigger() {
    const box = document.querySelector("#bigger [role=switch]");
    if (!box) return;
    box.checked = this.preferences.large_cards;
    box.onchange = () => {
      this.choose({ large_cards: box.checked });
      closePanel();
      dispatchEvent(new Event("resize"));
    };
  }

  /** Menu has these at a table that has no Settings. */
  wireSpeed() {
    for (const radio of document.querySelectorAll("#speed input")) {
      radio.checked = radio.value === this.preferences.pace;
      radio.onchange = () => this.choose({ pace: radio.value });
    }
  }

  /** Muting leaves Sounds and Voice as they were chosen. */
  toggleSound() {
    const nothingChosen = !this.preferences.sound && !this.preferences.read_aloud;
    this.choose(nothingChosen ? { muted: false, sound: true } : { muted: !this.isSilent() });
    this.sounds.wake();
    this.speech.prime();
  }
}
