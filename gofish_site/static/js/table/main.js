// Wires the table's parts together.

import { keepAwake } from "../awake.js";
import { Connection } from "../connection.js";
import { reloadAfterUpgrades } from "../editions.js";
import { openPanel } from "../panels.js";
import { closeAdvice, giveHint } from "./advice.js";
import { answerForTheUnasked, answerOver, noteAnswers } from "./answering.js";
import { showPhase } from "./board.js";
import { showSkill } from "./ending.js";
import { unveil, veilWhileHidden } from "./handover.js";
import { guardTheCurtain, listenForHurrying } from "./hurrying.js";
import { listenToKeys } from "./keyboard.js";
import { deal, finishDeal } from "./motion.js";
import { isMoveUnanswered, makeUnattendedMoves, sendFormsOver } from "./moves.js";
import { dropStandInOffer, showNotices } from "./notices.js";
import { release } from "./pace.js";
import { byId, preferences, start, table, textOf } from "./page.js";
import { pick, picked } from "./picking.js";
import { Playback } from "./playback.js";
import { cardTapped, pointAtNextThing, pointTheWay, prompt, sayTheOpening } from "./prompting.js";
import { noteRest, restage } from "./reloading.js";
import { wakeSound } from "./sound.js";
import { announce, hasBeenHeard, primeSpeech } from "./speech.js";
import { changePace, obeyPreferences, toggleSound } from "./switches.js";
import { stopTeaching } from "./tips.js";
import { clearToast, toast } from "./toast.js";
import { tellOfNoVoice } from "./voiceless.js";

/** How long a finished friends' table keeps the screen on, for a rematch. */
const WAIT_FOR_ANOTHER = 5 * 60 * 1000;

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
    if (moved && table.querySelector(".seat.turn.away")) connection.look("beat");
    rest();
  },
});

const awaitsReload = reloadAfterUpgrades(start, ({ version }) => {
  const choosing = picked() && table.dataset.phase === "ask" && version === playback.received.version;
  return playback.playing || isMoveUnanswered() || choosing;
});

const connection = new Connection(start, {
  position() {
    const { step, look } = playback.received;
    const since = playback.waitingSince;
    return { stage: start.stage, step, look, waiting: since ? Math.floor((Date.now() - since) / 1000) : "" };
  },
  restage: (stage) => restage(stage, playback.playing),
  update(update) {
    if (awaitsReload(update)) return;
    if (update.stage && !playback.accept(update)) connection.look("sync");
    else if (update.stage) unveil();
    if (update.steps) answerForTheUnasked(update.steps);
    if (update.notices) hearNotices(update.notices);
    if (update.refusal) toast(update.refusal);
    // For everyone else, the round is on the table.
    if (update.recap) announce(textOf(update.recap.join(" ")));
    if ("hints" in update && byId("hint")) byId("hint").hidden = !update.hints;
  },
});

function hearNotices(notices) {
  showNotices(notices);
  noteAnswers(notices.answered);
}

function rest() {
  makeUnattendedMoves(connection);
  noteRest();
  if (table.dataset.phase !== "over") return;
  showSkill();
  setTimeout(() => keepAwake(false), start.shows_presence ? WAIT_FOR_ANOTHER : 0);
}

let openingWasRepeated = false;

/** Any tap will do, even one made while waiting. */
function wakeAudio({ target }) {
  wakeSound();
  if (preferences.read_aloud || target.closest("[data-settings]")) primeSpeech();
  if (!hasBeenHeard() && !openingWasRepeated && !playback.playing) sayTheOpening(playback.shownStep);
  openingWasRepeated = true;
}

function fitToScreen() {
  if (!CSS.supports("height", "100dvh")) table.style.setProperty("--screen", `${innerHeight}px`);
}

table.classList.add("scripted");
obeyPreferences({});
fitToScreen();
pick(picked());
showPhase(table.dataset.phase);
if (start.notices) hearNotices(start.notices);
if (byId("toast").textContent) toast(byId("toast").textContent);
if (start.step === 0 && !start.side) deal();
addEventListener("click", wakeAudio, true);
addEventListener("keydown", wakeAudio, true);
listenForHurrying();
if (table.dataset.phase === "pass") guardTheCurtain();
veilWhileHidden();
listenToKeys();
sendFormsOver(connection);
answerOver((fields) => connection.send(fields));
keepAwake();
rest();
sayTheOpening(start.step);
document.fonts.ready.then(pointAtNextThing);
tellOfNoVoice(() => start.opening.length > 0 && playback.shownStep === start.step);

addEventListener("resize", () => {
  table.querySelector(".pointer")?.remove();
  fitToScreen();
});
// A hidden page's animations stand still, and its steps must not wait for them.
document.addEventListener("visibilitychange", () => document.hidden && table.dataset.beat !== "paused" && release());
table.addEventListener("change", ({ target }) => {
  if (target.name !== "rank") return;
  closeAdvice();
  cardTapped(target);
});
byId("curtain")?.addEventListener("click", ({ target }) => target.closest("button") || pointTheWay());
byId("skip").addEventListener("click", () => playback.skip());
byId("next-step").addEventListener("click", release);
byId("pace").addEventListener("click", changePace);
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
