// Settings are saved as they are changed, and announced with a "preferences" event.

import { fetchJson } from "./http.js";
import { closePanel, isPanelOpen } from "./panels.js";

let saving = Promise.resolve();

/**
 * One at a time, because each save reads what the one before wrote.
 * @param {Record<string, string | number>} changes
 * @returns {Promise<object | null>} All the preferences, or null if they were not saved.
 */
export function savePreferences(changes) {
  saving = saving.then(async () => {
    const { data } = await fetchJson("POST", "/settings/", changes).catch(() => ({ data: null }));
    if (!data?.pace) return null;
    document.dispatchEvent(new CustomEvent("preferences", { detail: data }));
    return data;
  });
  return saving;
}

export function saveSettingsAsTheyChange() {
  document.addEventListener("change", async ({ target }) => {
    const form = target.closest("[data-settings]");
    if (!form) return;
    const value = target.type === "checkbox" ? Number(target.checked) : target.value;
    const saved = await savePreferences({ [target.name]: value });
    form.querySelector("[data-unsaved]").hidden = Boolean(saved);
    if (saved && target.name === "pictures") {
      form.querySelector("[name=read_aloud][type=checkbox]").checked = saved.read_aloud;
    }
  });
  document.addEventListener("submit", (event) => {
    const allSaved = event.target.querySelector("[data-unsaved]")?.hidden;
    if (allSaved && isPanelOpen()) {
      event.preventDefault();
      closePanel();
    }
  });
}
