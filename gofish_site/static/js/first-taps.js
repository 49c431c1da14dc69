// Sends a pupil's first tap at each answer, for "What we learnt". The server keeps one for each question.

import { fetchJson } from "./http.js";
import { after, start } from "./table/page.js";

const KEY = "gofish-first-taps";
const RETRY_AFTER = 3000;

/** Oldest first, and kept through a reload, so that no second try can overtake a first. */
const unsent = recall();

document.addEventListener("first-tap", ({ detail }) => {
  unsent.push({ url: `${start.url}first-tap/`, game: parseInt(start.stage, 10), ...detail });
  remember();
  // With more waiting, `send` is at work already.
  if (unsent.length === 1) send();
});
send();

async function send() {
  while (unsent.length) {
    const { url, ...fields } = unsent[0];
    const answer = await fetchJson("POST", url, fields).catch(() => null);
    if (!answer || [429, 503].includes(answer.status)) await after(RETRY_AFTER);
    else unsent.shift();
    remember();
  }
}

/** @returns {{url: string, game: number, step: number, card: string}[]} */
function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY)) ?? [];
  } catch {
    return [];
  }
}

function remember() {
  try {
    if (unsent.length) sessionStorage.setItem(KEY, JSON.stringify(unsent));
    else sessionStorage.removeItem(KEY);
  } catch {
    // Without storage, a tap is still sent for as long as the page is open.
  }
}
