// What each tap on the table does.

import { closePanel, openPanel } from "../../panels.js";
import { closeHint, giveHint } from "../guidance/hints.js";
import { byId, playForm, table } from "../page.js";
import { isChoosing, picked } from "../view/picking.js";
import { listenToKeys } from "./keyboard.js";

/** @param {Parts} parts */
export function listenToControls(parts) {
  const { pace, board, tapGuard, prompter, playback } = parts;
  // This comes first, because the guard stops a press that it holds back.
  wakeAudioOnAnyPress(parts);
  tapGuard.listen();
  listenToKeys();
  document.addEventListener("click", (event) => sendLiveForm(event, parts));
  // Not `change`: a second tap on a lifted family shows what it lacks again.
  table.addEventListener("click", ({ target }) => target.matches("#hand input, #needs input") && prompter.cardTapped(target));
  byId("curtain")?.addEventListener("click", ({ target }) => target.closest("button") || prompter.pointTheWay());
  byId("skip").addEventListener("click", () => playback.skip());
  byId("next-step").addEventListener("click", () => pace.release());
  byId("advice-close").addEventListener("click", () => closeHint(board));
  byId("hint")?.addEventListener("click", (event) => {
    event.preventDefault();
    giveHint(parts);
  });
  // Once a game is under way the player switch asks first, in a panel.
  byId("switch")?.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (!button || !playback.received.step || table.dataset.phase === "over") return;
    event.preventDefault();
    const { action, elements } = button.form;
    openPanel(`${action}?instead_of=${elements.instead_of.value}&players=${button.value}`);
  });
}

/** A new page may make no sound until it is pressed, so the first press repeats what it tried to say. */
function wakeAudioOnAnyPress({ preferences, sounds, speech, prompter, playback }) {
  let pressedBefore = false;
  const wake = ({ target }) => {
    sounds.wake();
    if (preferences.read_aloud || target.closest("[data-settings]")) speech.prime();
    if (!speech.hasBeenHeard && !pressedBefore && !playback.playing) prompter.sayTheOpening(playback.shownStep);
    pressedBefore = true;
  };
  for (const type of ["click", "keydown"]) addEventListener(type, wake, true);
}

/** Old Safari does not say which button submitted a form, so the click is taken instead. */
function sendLiveForm(click, { board, prompter, client }) {
  const button = click.target.closest("button");
  if (button?.type !== "submit" || !button.form?.matches("[data-live]")) return;
  click.preventDefault();
  if (button.getAttribute("aria-disabled") === "true") return prompter.pointTheWay();
  const fields = Object.fromEntries(new FormData(button.form));
  if (button.name) fields[button.name] = button.value;
  if (fields.returning) fields.do = "back";
  delete fields.csrfmiddlewaretoken;
  delete fields.family;
  if (fields.do === "ask" && !picked()) {
    if (!isChoosing()) board.toast.show(playForm.dataset.pickFirst);
    prompter.pointTheWay();
  } else if (["ask", "fish", "reveal"].includes(fields.do)) {
    client.moves.send(fields);
  } else {
    closePanel();
    client.connection.send(fields);
  }
}
