// Sends what the table's forms say over the connection, in place of loading a page.

import { closePanel } from "../panels.js";
import { byId, playForm, preferences, table } from "./page.js";
import { picked } from "./picking.js";
import { pointTheWay } from "./prompting.js";
import { toast } from "./toast.js";

const RETRY_AFTER = 1000;
const STAND_IN_THINKS = 1500;

/** The version that a move has been sent against, so that a double tap asks once. */
let sending = null;
let nudgeTimer;

export function isMoveUnanswered() {
  return sending !== null;
}

/** @param {import("../connection.js").Connection} connection */
export function sendFormsOver(connection) {
  // Old Safari does not say which button submitted a form, so the click is taken instead.
  document.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (button?.type !== "submit" || !button.form?.matches("[data-live]")) return;
    event.preventDefault();
    if (button.getAttribute("aria-disabled") === "true") return pointTheWay();
    const fields = Object.fromEntries(new FormData(button.form));
    if (button.name) fields[button.name] = button.value;
    if (fields.returning) fields.do = "back";
    delete fields.csrfmiddlewaretoken;
    if (fields.do === "ask" && !picked()) {
      toast(playForm.dataset.pickFirst);
      pointTheWay();
    } else if (["ask", "fish", "reveal"].includes(fields.do)) {
      sendMove(connection, fields);
    } else {
      closePanel();
      connection.send(fields);
    }
  });
}

/**
 * Moves that need no choice: an automatic draw that is already due, and a stand-in's turn.
 * @param {import("../connection.js").Connection} connection
 */
export function makeUnattendedMoves(connection) {
  clearInterval(nudgeTimer);
  if (table.dataset.phase === "fish" && preferences.auto_draw) byId("pond").click();
  const { version } = table.dataset;
  const nudge = () => document.hidden || table.dataset.beat || connection.send({ do: "nudge", version });
  if (byId("nudge")) nudgeTimer = setInterval(nudge, STAND_IN_THINKS);
}

/** A move that met no answer is sent again for as long as the table is still waiting for it. */
async function sendMove(connection, fields) {
  if (sending === fields.version) return;
  sending = fields.version;
  while (!(await connection.send(fields)) && table.dataset.version === fields.version) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
  }
  if (sending === fields.version) sending = null;
}
