// Sends moves over the connection, in place of loading a page.

import { after, byId, table } from "../page.js";

const RETRY_AFTER = 1000;
const STAND_IN_THINKS = 1500;

export class Moves {
  /** @param {Parts} parts */
  constructor({ preferences }, connection) {
    Object.assign(this, { preferences, connection });
    /** The version that an unanswered move was sent against, so that a double tap asks once. */
    this.sending = null;
  }

  /** A move that met no answer is sent again for as long as the table is still waiting for it. */
  async send(fields) {
    if (this.sending === fields.version) return;
    this.sending = fields.version;
    while (!(await this.connection.send(fields)) && table.dataset.version === fields.version) await after(RETRY_AFTER);
    if (this.sending === fields.version) this.sending = null;
  }

  /** Moves that need no choice: an automatic draw that is already due, and a stand-in's turn. */
  makeUnattended() {
    clearInterval(this.nudgeTimer);
    if (table.dataset.phase === "fish" && this.preferences.auto_draw) byId("pond").click();
    const { version } = table.dataset;
    const nudge = () => document.hidden || table.dataset.beat || this.connection.send({ do: "nudge", version });
    if (byId("nudge")) this.nudgeTimer = setInterval(nudge, STAND_IN_THINKS);
  }
}
