// What every page gets. Each of these only improves on a form or link that works without it.

import { helpWithChoices } from "./choices.js";
import { fitTheHomeScreen } from "./home-screen.js";
import { believeOnlyOurAnswers, isSiteReachable } from "./http.js";
import { changeLanguageWhenPicked } from "./language.js";
import { holdFormsWhileUnreachable, Panels } from "./panels.js";
import { ownUpToNoVoice, saveSettingsAsTheyChange } from "./settings.js";
import { offerSharing } from "./sharing.js";
import "./zone.js";

window.Idiomorph.defaults.ignoreActiveValue = true;
// A half-filled form must survive the page around it being refreshed, while its id and data-keep stay the same.
window.Idiomorph.defaults.callbacks.beforeNodeMorphed = (node, next) =>
  node.dataset?.keep === undefined || node.id !== next.id || node.dataset.keep !== next.dataset?.keep;

believeOnlyOurAnswers();
new Panels();
holdFormsWhileUnreachable();
helpWithChoices();
saveSettingsAsTheyChange();
ownUpToNoVoice();
offerSharing();
fitTheHomeScreen();
changeLanguageWhenPicked();

// Home's More closes on Escape, and with any panel that was opened from it.
function closeMore() {
  const summary = document.querySelector(".the-rest[open] summary");
  summary?.click();
  summary?.focus();
}
document.addEventListener("panelclosed", closeMore);
document.querySelector(".the-rest")?.addEventListener("keydown", ({ key }) => key === "Escape" && closeMore());

// The Back button can bring a page out of memory, with an old table on it.
addEventListener("pageshow", async ({ persisted }) => persisted && (await isSiteReachable()) && location.reload());
