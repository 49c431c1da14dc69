// Opened from a home-screen icon, the site has cookies of its own, and none of a browser's buttons.

import { isOurs } from "./http.js";

const DOWNLOADS = "a[download], a[href*='/download/']";

export function fitTheHomeScreen() {
  if (!navigator.standalone && !matchMedia("(display-mode: standalone)").matches) return;
  document.head.append(piece("styles"));
  if (history.length > 1 && location.pathname !== "/") offerBack();
  offerLostGames();
  // Elsewhere an app has the browser's own downloads.
  if (!navigator.standalone) return;
  const fetched = new WeakMap();
  document.addEventListener("click", (event) => saveWithoutLeaving(event, fetched));
}

/** @param {string} name */
function piece(name) {
  return document.getElementById("home-screen").content.querySelector(`[data-piece="${name}"]`)?.cloneNode(true);
}

function offerBack() {
  const back = piece("back");
  back.addEventListener("click", () => history.back());
  document.querySelector(".masthead")?.prepend(back);
}

function offerLostGames() {
  const note = piece("lost-games");
  if (!note) return;
  document.querySelector("main.page")?.prepend(note);
  // The table has room for the link alone.
  document.querySelector(".onlooker")?.append(note.querySelector("a"));
}

/**
 * iOS would show the file in place of the app, with no way back.
 * @param {MouseEvent} event
 * @param {WeakMap<Element, File>} fetched By link, each file that came too late for the tap that asked for it.
 */
async function saveWithoutLeaving(event, fetched) {
  const link = event.target.closest(DOWNLOADS);
  if (!link) return;
  if (!navigator.canShare) {
    // Plain http has no share sheet. A window of its own can at least be closed.
    link.target = "_blank";
    return;
  }
  event.preventDefault();
  if (link.getAttribute("aria-busy")) return;
  link.setAttribute("aria-busy", "true");
  document.querySelector(".about-download")?.remove();
  try {
    if (!fetched.has(link)) fetched.set(link, await fileAt(link.href));
    await navigator.share({ files: [fetched.get(link)] });
    fetched.delete(link);
  } catch ({ name }) {
    const tooLate = name === "NotAllowedError";
    if (!tooLate) fetched.delete(link);
    if (name !== "AbortError") link.after(piece(tooLate ? "tap-again" : "not-saved"));
  }
  link.removeAttribute("aria-busy");
}

/** @param {string} url */
async function fileAt(url) {
  const response = await fetch(url);
  const name = response.headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1];
  if (!name || !isOurs(response.headers)) throw new Error(`No file came, but status ${response.status}`);
  const content = await response.blob();
  return new File([content], name, { type: content.type });
}
