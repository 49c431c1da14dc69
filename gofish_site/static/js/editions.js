// A page that outlives an upgrade is loaded afresh, at a moment when that loses nothing.
// Each look begins with a mark of the page that it fits: see render/editions.py.

import { isReconnecting, isSiteReachable } from "./http.js";
import { isPanelOpen } from "./panels.js";

const CHECK_EVERY = 250;
const HANDS_OFF_FOR = 2000;
const PAGE_ARRIVES_WITHIN = 10000;
/** Where two versions serve one site, a reload may well bring the same page back. */
const AGAIN_AFTER = 30 * 60 * 1000;
const TYPED_IN = "input[type=text]:not([readonly]), input:not([type]), textarea:not([readonly])";

/**
 * @param {{url: string, look: string}} start
 * @param {(update: object) => boolean} [isBusy] Whether the page has reasons of its own to wait.
 * @returns {(update: object) => boolean} Give it every update. True means that a reload is due,
 *   and that this page may not understand the update.
 */
export function reloadAfterUpgrades(start, isBusy = () => false) {
  const own = markOf(start);
  let foreign = null;
  let notBefore = 0;
  let timer = 0;

  const wait = (delay) => (notBefore = Math.max(notBefore, Date.now() + delay));
  for (const type of ["pointerdown", "pointerup", "keydown", "input"]) addEventListener(type, () => wait(HANDS_OFF_FOR), true);
  addEventListener("submit", (event) => event.defaultPrevented || wait(PAGE_ARRIVES_WITHIN));

  const isQuiet = () => foreign && !isReconnecting() && !isPanelOpen() && !isFillingIn() && !isBusy(foreign);

  async function reloadIfQuiet() {
    if (Date.now() < notBefore || !isQuiet()) return;
    wait(PAGE_ARRIVES_WITHIN);
    if (!(await isSiteReachable()) || !isQuiet()) return;
    noteReloadFor(markOf(foreign));
    foreign = null;
    location.replace(start.url);
  }

  return (update) => {
    if (!update.look) return false;
    const due = markOf(update) !== own && sinceReloadFor(markOf(update)) > AGAIN_AFTER;
    foreign = due ? update : null;
    if (due) timer = timer || setInterval(reloadIfQuiet, CHECK_EVERY);
    return due;
  };
}

/** @param {{look: string}} position */
function markOf({ look }) {
  return look.slice(0, look.indexOf(".") + 1);
}

function isFillingIn() {
  const typing = [...document.querySelectorAll(TYPED_IN)].some((field) => field === document.activeElement || field.value !== field.defaultValue);
  const unsent = [...document.querySelectorAll("input")].filter((box) => !box.closest("[data-live], [data-settings]"));
  return typing || unsent.some((box) => box.checked !== box.defaultChecked);
}

/** @param {string} mark */
function sinceReloadFor(mark) {
  try {
    return Date.now() - Number(sessionStorage.getItem(`reloaded-for-${mark}`));
  } catch {
    // With nowhere to keep a note, any page may have come of a reload.
    return performance.now();
  }
}

/** @param {string} mark */
function noteReloadFor(mark) {
  try {
    sessionStorage.setItem(`reloaded-for-${mark}`, Date.now());
  } catch {
    // See sinceReloadFor.
  }
}
