// A hint: its words on the water, its card lifted and its player marked.

import { fetchJson } from "../../http.js";
import { announce, nodesOf } from "../audio/speech.js";
import { byId, seatAt, table } from "../page.js";
import { pick } from "../view/picking.js";

/** @param {Parts["board"]} board */
export function closeHint(board) {
  board.focus.keepThrough(() => (byId("advice").hidden = true));
  table.removeAttribute("data-advised");
  table.removeAttribute("data-hinted");
  for (const marked of table.querySelectorAll(".hinted")) marked.classList.remove("hinted");
}

/** @param {Parts} parts */
export async function giveHint({ board, prompter }) {
  const link = byId("hint");
  // The server is ahead of the screen while steps are shown, and must not give them away.
  if (table.dataset.phase !== "ask") return board.toast.show(link.dataset.notNow);
  const { data } = await fetchJson("GET", link.pathname).catch(() => ({}));
  if (!data?.words || String(data.version) !== table.dataset.version || table.dataset.phase !== "ask") return;
  prompter.clearGuidance();
  board.toast.clear();
  table.toggleAttribute("data-advised", true);
  byId("advice-words").innerHTML = data.words;
  byId("advice").hidden = false;
  announce(nodesOf(data.words));
  if (data.rank) pick(data.rank);
  prompter.say(nodesOf(data.words), { fixed: true });
  if (!data.rank) return;
  table.toggleAttribute("data-hinted", true);
  for (const marked of [seatAt(data.target), byId(`ask-${data.target}`)]) marked.classList.add("hinted");
  link.blur();
  board.focus.lead();
}
