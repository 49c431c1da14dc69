// Wires the table's parts together.

import { Connection } from "../connection.js";
import { openPanel } from "../panels.js";
import { closeAdvice, giveHint, showAdvice } from "./advice.js";
import { showPhase } from "./board.js";
import { fitToScreen, holdScreen, obeyPreferences, toggleSound } from "./device.js";
import { listenToKeys } from "./keyboard.js";
import { deal, finishDeal } from "./motion.js";
import { makeUnattendedMoves, sendFormsOver } from "./moves.js";
import { dropStandInOffer, showNotices } from "./notices.js";
import { hurry, hurryOnTap } from "./pace.js";
import { byId, start, table } from "./page.js";
import { pick, picked } from "./picking.js";
import { Playback } from "./playback.js";
import { cardTapped, pointAtNextThing, prompt, promptWords } from "./prompting.js";
import { noteRest, restage } from "./reloading.js";
import { wakeSound } from "./sound.js";
import { say, wakeSpeech } from "./speech.js";
import { stopTeaching } from "./tips.js";
import { clearToast, toast } from "./toast.js";

const playback = new Playback({
  started() {
    finishDeal();
    closeAdvice();
    clearToast();
    stopTeaching();
    dropStandInOffer();
  },
  rested(moved) {
    if (moved) prompt();
    holdScreen();
    makeUnattendedMoves(connection);
    if (moved && table.querySelector(".seat.turn.away")) connection.look("beat");
    noteRest();
  },
});

const connection = new Connection(start, {
  position() {
    const { step, look } = playback.received;
    const since = playback.waitingSince;
    return { stage: start.stage, step, look, waiting: since ? Math.floor((Date.now() - since) / 1000) : "" };
  },
  restage: (stage) => restage(stage, playback.playing),
  update(update) {
    if (update.stage && !playback.accept(update)) connection.look("sync");
    if (update.notices) showNotices(update.notices);
    if (update.refusal) toast(update.refusal);
    if (update.recap && table.dataset.phase !== "over") showAdvice(update.recap.join(" "));
    if ("hints" in update && byId("hint")) byId("hint").hidden = !update.hints;
  },
});

function wakeAudio({ target }) {
  wakeSound();
  if (wakeSpeech() && target.name !== "rank") say(promptWords());
  holdScreen();
}

table.classList.add("scripted");
obeyPreferences({});
fitToScreen();
pick(picked());
showPhase(table.dataset.phase);
if (start.notices) showNotices(start.notices);
if (byId("toast").textContent) toast(byId("toast").textContent);
if (start.step === 0) deal();
noteRest();
listenToKeys();
sendFormsOver(connection);
makeUnattendedMoves(connection);
holdScreen();
say(promptWords());
document.fonts.ready.then(pointAtNextThing);

addEventListener("click", wakeAudio, true);
addEventListener("keydown", wakeAudio, true);
document.addEventListener("visibilitychange", () => {
  holdScreen();
  // A hidden page's animations stand still, and its steps must not wait for them.
  if (document.hidden && table.dataset.beat !== "paused") hurry();
});
table.addEventListener("change", ({ target }) => {
  if (target.name !== "rank") return;
  closeAdvice();
  cardTapped(target);
});
table.querySelector(".board").addEventListener("click", hurryOnTap);
byId("skip").addEventListener("click", () => playback.skip());
byId("sound").addEventListener("click", toggleSound);
byId("hint")?.addEventListener("click", giveHint);
byId("advice-close").addEventListener("click", closeAdvice);

// Once a game is under way the player switch asks first, in a panel.
byId("switch")?.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button || !playback.received.step || table.dataset.phase === "over") return;
  event.preventDefault();
  const { action, elements } = button.form;
  openPanel(`${action}?instead_of=${elements.instead_of.value}&players=${button.value}`);
});

// History and the list of books stop at the step on show.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.parameters.step = playback.shownStep;
});

document.addEventListener("preferences", ({ detail }) => {
  obeyPreferences(detail);
  connection.look("sync");
});
