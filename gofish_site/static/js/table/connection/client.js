// The table's end of the connection: it says how far the screen has got, and hands on what comes back.

import { Connection } from "../../connection.js";
import { fetchJson } from "../../http.js";
import { StalePage } from "../../stale-page.js";
import { WakeLock } from "../../wake-lock.js";
import { announce, nodesOf } from "../audio/speech.js";
import { byId, start, table } from "../page.js";
import { completeTheEnding } from "../view/ending.js";
import { Notices } from "../view/notices.js";
import { picked } from "../view/picking.js";
import { Moves } from "./moves.js";
import { NextGame } from "./next-game.js";

/** How long a finished friends' table keeps the screen on, for a rematch. */
const WAIT_FOR_ANOTHER = 5 * 60 * 1000;

export class Client {
  /** @param {Parts} parts */
  constructor(parts) {
    const { speech, board, playback } = parts;
    Object.assign(this, { speech, board, playback });
    this.notices = new Notices(parts);
    this.nextGame = new NextGame(parts);
    this.stalePage = new StalePage(start, (version) => this.isBusy(version));
    this.wakeLock = new WakeLock();
    this.connection = new Connection(start, {
      position: () => this.position(),
      restage: (stage) => this.nextGame.restage(stage),
      update: (update) => this.hear(update),
    });
    this.moves = new Moves(parts, this.connection);
    playback.listener = {
      started: () => this.notices.dropStandInOffer(),
      answered: (step) => start.shows_presence && this.connection.send({ do: "answered", answered: step }),
      rested: (moved) => {
        if (moved && table.querySelector(".seat.turn.away")) this.connection.look("beat");
        this.rest();
      },
    };
    this.drawnWith = drawnWith(parts.preferences);
    document.addEventListener("preferences", ({ detail }) => {
      this.connection.look("sync");
      this.redrawSteps(drawnWith(detail));
    });
    if (start.notices) this.hearNotices(start.notices);
  }

  position() {
    const { received, waitingSince } = this.playback;
    const waiting = waitingSince ? Math.floor((Date.now() - waitingSince) / 1000) : "";
    return { stage: start.stage, step: received.step, look: received.look, waiting };
  }

  /** The rest of the round was drawn before the settings changed, so it is asked for again. @param {string} settings */
  async redrawSteps(settings) {
    const { playback } = this;
    const changed = settings !== this.drawnWith;
    this.drawnWith = settings;
    if (!changed || !playback.playing || start.side) return;
    const from = { ...this.position(), step: Math.max(playback.shownStep - 1, 0) };
    const { data } = await fetchJson("GET", `${start.url}news/`, from).catch(() => ({}));
    if (data?.steps && settings === this.drawnWith) playback.redraw(data.steps);
  }

  hear(update) {
    const { playback } = this;
    if (this.stalePage.hear(update)) return;
    // The curtain was lifted before a quiet moment came. A later reload would interrupt their turn.
    const lifts = table.dataset.phase === "pass" && ["ask", "fish"].includes(update.board?.phase);
    if (lifts && this.stalePage.language) return this.stalePage.reload();
    if (update.stage && !playback.accept(update)) this.connection.look("sync");
    else if (update.stage) playback.handover.unveil();
    if (update.steps) playback.answering.answerForTheUnasked(update.steps);
    if (update.notices) this.hearNotices(update.notices);
    if (update.refusal) this.board.toast.show(update.refusal);
    // For everyone else, the round is on the table.
    if (update.recap) announce(nodesOf(update.recap.join(" ")));
    if ("hints" in update && byId("hint")) byId("hint").hidden = !update.hints;
  }

  hearNotices(notices) {
    this.notices.show(notices);
    this.playback.answering.noteAnswers(notices.answered);
  }

  /** Call when every step has been shown. */
  rest() {
    this.moves.makeUnattended();
    this.nextGame.noteRest();
    if (table.dataset.phase !== "over") return;
    completeTheEnding(this.speech);
    setTimeout(() => this.wakeLock.release(), start.shows_presence ? WAIT_FOR_ANOTHER : 0);
  }

  /** Whether a reload now would lose something. @param {number} version The server's. */
  isBusy(version) {
    const { phase } = table.dataset;
    const choosing = picked() && phase === "ask" && version === this.playback.received.version;
    if (this.playback.playing || this.moves.sending !== null || choosing) return true;
    if (this.stalePage.upgrade) return false;
    // Play goes on in a page of another language, so that can wait for the last word. A shared
    // device also waits for its curtain, when nobody's move can come while the page loads.
    return this.speech.unfinished > 0 || this.nextGame.timeLeftForTheResult() > 0 || Boolean(start.side && phase === "wait");
  }
}

/** The settings that the server draws into a step. */
function drawnWith({ pictures, read_aloud, memory_helper }) {
  return String([pictures, read_aloud, memory_helper]);
}
