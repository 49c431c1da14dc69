// After an upgrade or a change of language, a page is loaded afresh at a moment when that loses nothing.

import { isReconnecting, isSiteReachable } from "./http.js";
import { pageLanguage } from "./language.js";
import { isPanelOpen } from "./panels.js";

const CHECK_EVERY = 250;
const HANDS_OFF_FOR = 2000;
const PAGE_ARRIVES_WITHIN = 10000;
/** A reload may well bring the same page back, as where two versions serve one site. */
const AGAIN_AFTER = 30 * 60 * 1000;
const TYPED_IN = "input[type=text]:not([readonly]), input:not([type]), textarea:not([readonly])";

export class StalePage {
  /**
   * @param {{url: string, look: string, version: number}} start
   * @param {(version: number) => boolean} [isBusy] Whether the page has reasons of its own to wait.
   */
  constructor(start, isBusy = () => false) {
    Object.assign(this, { start, isBusy, version: start.version, notBefore: 0, checking: false });
    /** The page version and the language that a reload should bring, where this page has others. */
    this.upgrade = this.language = null;
    // A reload that was for this language has worked, so the next need not wait.
    noteReloadFor(pageLanguage(), 0);
    for (const type of ["pointerdown", "pointerup", "keydown", "input"]) addEventListener(type, () => this.wait(HANDS_OFF_FOR), true);
    addEventListener("submit", (event) => event.defaultPrevented || this.wait(PAGE_ARRIVES_WITHIN));
  }

  /** @returns {boolean} Whether this update is for other scripts, which these may not understand. */
  hear({ look, language, version }) {
    if (!look) return false;
    this.upgrade = worthReloadingFor(pageVersionOf(look), pageVersionOf(this.start.look));
    if (version >= this.version) [this.version, this.language] = [version, worthReloadingFor(language, pageLanguage())];
    if (this.upgrade || this.language) this.timer ??= setInterval(() => this.reloadIfQuiet(), CHECK_EVERY);
    return Boolean(this.upgrade);
  }

  /** @param {number} delay */
  wait(delay) {
    this.notBefore = Math.max(this.notBefore, Date.now() + delay);
  }

  mayReload() {
    const inUse = () => isPanelOpen() || isFillingIn() || this.isBusy(this.version);
    return (this.upgrade || this.language) && Date.now() >= this.notBefore && !isReconnecting() && !inUse();
  }

  async reloadIfQuiet() {
    if (this.checking || !this.mayReload()) return;
    this.checking = true;
    const reachable = await isSiteReachable();
    this.checking = false;
    if (!this.mayReload()) return;
    this.wait(PAGE_ARRIVES_WITHIN);
    if (reachable) this.reload();
  }

  reload() {
    for (const wanted of [this.upgrade, this.language]) if (wanted) noteReloadFor(wanted, Date.now());
    this.upgrade = this.language = null;
    location.replace(this.start.url);
  }
}

/** Each look begins with the version of the page that it fits. @param {string} look */
function pageVersionOf(look) {
  return look.slice(0, look.indexOf(".") + 1);
}

function isFillingIn() {
  const typing = [...document.querySelectorAll(TYPED_IN)].some((field) => field === document.activeElement || field.value !== field.defaultValue);
  const unsent = [...document.querySelectorAll("input")].filter((box) => !box.closest("[data-live], [data-settings]"));
  return typing || unsent.some((box) => box.checked !== box.defaultChecked);
}

/** @returns {string | null} What is wanted, unless the page has it or has lately been reloaded for it. */
function worthReloadingFor(wanted, own) {
  return wanted !== own && sinceReloadFor(wanted) > AGAIN_AFTER ? wanted : null;
}

function sinceReloadFor(wanted) {
  try {
    return Date.now() - Number(sessionStorage.getItem(`reloaded-for-${wanted}`));
  } catch {
    // With nowhere to keep a note, any page may have come of a reload.
    return performance.now();
  }
}

function noteReloadFor(wanted, time) {
  try {
    if (time) sessionStorage.setItem(`reloaded-for-${wanted}`, time);
    else sessionStorage.removeItem(`reloaded-for-${wanted}`);
  } catch {
    // See sinceReloadFor.
  }
}
