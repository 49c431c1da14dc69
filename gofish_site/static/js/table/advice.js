// A hint: its words on the water, its card lifted and its player marked.

import { fetchJson } from "../http.js";
import { keepingFocus, leadFocus } from "./focus.js";
import { byId, seatAt, table, textOf } from "./page.js";
import { pick } from "./picking.js";
import { wordsAloud } from "./prompting.js";
import { announce, say } from "./speech.js";
import { stopTeaching } from "./tips.js";
import { clearToast, toast } from "./toast.js";

export function closeAdvice() {
  keepingFocus(() => (byId("advice").hidden = true));
  table.removeAttribute("data-advised");
  table.removeAttribute("data-hinted");
  for (const marked of table.querySelectorAll(".hinted")) marked.classList.remove("hinted");
}

/** @param {string} html */
function showAdvice(html) {
  clearToast();
  table.toggleAttribute("data-advised", true);
  stopTeaching();
  byId("advice-words").innerHTML = html;
  byId("advice").hidden = false;
  announce(textOf(html));
}

/** @param {MouseEvent} event */
export async function giveHint(event) {
  event.preventDefault();
  const link = byId("hint");
  // The server is ahead of the screen while steps are shown, and must not give them away.
  if (table.dataset.phase !== "ask") return toast(link.dataset.notNow);
  const { data } = await fetchJson("GET", link.pathname).catch(() => ({}));
  if (!data?.words || String(data.version) !== table.dataset.version || table.dataset.phase !== "ask") return;
  closeAdvice();
  showAdvice(data.words);
  if (data.rank) pick(data.rank);
  say(wordsAloud(textOf(data.words)));
  if (!data.rank) return;
  table.toggleAttribute("data-hinted", true);
  for (const marked of [seatAt(data.target), byId(`ask-${data.target}`)]) marked.classList.add("hinted");
  link.blur();
  leadFocus();
}
