// Settings are saved as they are changed, and announced with a "preferences" event.
// Beside each one, a hidden was_<name> holds what is saved, and no control is left showing otherwise.

import { fetchJson } from "./http.js";
import { closePanel, isPanelOpen } from "./panels.js";
import { onVoiceKnown } from "./voices.js";

/**
 * @param {Record<string, string | number>} changes With `player`, if they may not be the present player's.
 * @returns {Promise<object | false | null>} All the preferences; false if the site refused them, and null if it did not answer.
 */
export function savePreferences(changes) {
  return new Promise((done) => document.dispatchEvent(new CustomEvent("savepreferences", { detail: { changes, done } })));
}

async function send(changes) {
  const { status, data } = await fetchJson("POST", "/settings/", changes).catch(() => ({}));
  if (!data?.pace) return status < 500 ? false : null;
  document.dispatchEvent(new CustomEvent("preferences", { detail: data }));
  return data;
}

export function saveSettingsAsTheyChange() {
  // One at a time, so that they arrive in order.
  let saving = Promise.resolve();
  document.addEventListener("savepreferences", ({ detail }) => (saving = saving.then(() => send(detail.changes)).then(detail.done)));
  let lastChange = Promise.resolve(true);
  document.addEventListener("change", ({ target }) => {
    if (target.closest("[data-settings]")) lastChange = save(target);
  });
  document.addEventListener("preferences", ({ detail }) => {
    for (const [name, value] of Object.entries(detail)) {
      const saved = typeof value === "boolean" ? String(Number(value)) : value;
      for (const was of document.getElementsByName(`was_${name}`)) {
        if (was.value !== saved) show(was, saved);
      }
    }
  });
  // There is nothing left to send, and sending it without a connection would lose the page.
  document.addEventListener("submit", async (event) => {
    if (!event.target.matches("#overlay [data-settings]")) return;
    event.preventDefault();
    const warned = !event.target.querySelector("[data-unsaved]").hidden;
    if (((await lastChange) || warned) && isPanelOpen()) closePanel();
  });
}

/** Words that promise a voice have others beside them, which this class brings out. */
export function ownUpToNoVoice() {
  onVoiceKnown((voice) => document.documentElement.classList.toggle("voiceless", !voice));
}

/** @param {HTMLInputElement} control */
async function save(control) {
  const box = control.closest("[data-settings]");
  const value = control.type === "checkbox" ? String(Number(control.checked)) : control.value;
  const warning = box.querySelector("[data-unsaved]");
  warning.hidden = true;
  const saved = await savePreferences({ player: box.dataset.settings, [control.name]: value });
  const was = box.querySelector(`[name=was_${control.name}]`);
  show(was, saved ? value : was.value);
  warning.hidden = Boolean(saved);
  return Boolean(saved);
}

/**
 * @param {HTMLInputElement} was
 * @param {string} value
 */
function show(was, value) {
  was.value = value;
  const name = was.name.replace("was_", "");
  for (const control of was.parentElement.querySelectorAll(`[name=${name}]:not([type=hidden])`)) {
    control.checked = control.value === value;
  }
}
