// A shared device changing hands. The server says whose side of the table to show; this turns the
// seats round, and clears away whatever the last holder was told.

import { closePanel } from "../../panels.js";
import { byId, start, table } from "../page.js";
import { pick } from "../view/picking.js";

const LAST_LOOK = 1200;
const FEW = 3;

export class Handover {
  /** @param {Parts} parts */
  constructor({ pace, board, switches, prompter }) {
    Object.assign(this, { pace, board, switches, prompter, holder: start.side?.you ?? null });
    // A tab that was out of sight may be a turn or a player behind, so its cards wait for the server's word.
    const veilIfHidden = () => start.housemates && document.hidden && table.classList.add("veiled");
    document.addEventListener("visibilitychange", veilIfHidden);
    veilIfHidden();
  }

  /** Call when the screen shows all that the server has just said. */
  unveil() {
    if (!document.hidden) table.classList.remove("veiled");
  }

  isVeiled() {
    return table.classList.contains("veiled");
  }

  /** @param {Side} side */
  changesHands(side) {
    return side.you !== this.holder;
  }

  /** Time to see the card that ended a turn in its place in the hand. @param {Side} side */
  async lastLook(side) {
    if (this.holder !== null && this.changesHands(side)) await this.pace.pause(LAST_LOOK);
  }

  /** Every part of the board must be shown after this. @param {Side} side */
  showSide(side) {
    this.switches.obey({ ...side.preferences, player: side.player });
    if (!this.changesHands(side)) return;
    if (this.holder !== null) this.forgetHolder();
    this.holder = side.you;
    this.board.focus.keepThrough(() => arrange(side));
    this.board.forgetParts();
  }

  forgetHolder() {
    closePanel();
    this.prompter.clearGuidance();
    this.prompter.opening = [];
    this.board.showCheer();
    pick("");
    for (const told of ["announcer", "advice-words"]) byId(told).textContent = "";
    for (const left of document.querySelectorAll("body noscript, .flier")) left.remove();
  }
}

/** Leaves an empty element for each part to be morphed into. @param {Side} side */
function arrange({ you, others }) {
  const sitter = (number) => `<span id="seat-${number}"></span><span id="catches-${number}"></span>`;
  table.querySelector(".seats").innerHTML = others.map((number) => `<div class="place">${sitter(number)}</div>`).join("");
  table.querySelector(".round").innerHTML = others.map((number) => `<li id="last-${number}"></li>`).join("");
  table.querySelector(".own-place").innerHTML = you === null ? "" : sitter(you);
  byId("hand").textContent = "";
  table.dataset.others = others.length;
  table.classList.toggle("few", others.length <= FEW);
  table.classList.toggle("many", others.length > FEW);
  table.classList.toggle("unheld", you === null);
}
