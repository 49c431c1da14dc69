// A link marked data-panel opens over the page. Old tablets have no <dialog>, so focus is kept here.

import { isReconnecting, isSiteReachable } from "./http.js";

const FOCUSABLE = "a[href], button, input:not([type=hidden]), textarea, summary, [tabindex='0']";

const overlay = document.getElementById("overlay");
const page = document.getElementById("page");
/** @type {HTMLElement | null} */
let opener = null;
let reached = false;
let onPanelEntry = Boolean(history.state?.panel);

export function isPanelOpen() {
  return !overlay.hidden;
}

export function closePanel() {
  if (!isPanelOpen()) return;
  overlay.hidden = true;
  overlay.textContent = "";
  page.removeAttribute("aria-hidden");
  page.removeAttribute("inert");
  opener?.focus();
  document.dispatchEvent(new CustomEvent("panelclosed"));
}

/** @param {string} url */
export async function openPanel(url) {
  if (!isPanelOpen()) opener = document.activeElement;
  try {
    await window.htmx.ajax("GET", url, { source: overlay, target: overlay, swap: "innerHTML" });
  } catch {
    showUnreachable(url);
  }
  const panel = overlay.querySelector(".panel");
  if (!panel) return;
  overlay.hidden = false;
  if (!history.state?.panel) history.pushState({ panel: true }, "");
  onPanelEntry = true;
  panel.focus();
  page.setAttribute("aria-hidden", "true");
  page.setAttribute("inert", "");
}

/** @param {string} url */
function showUnreachable(url) {
  overlay.textContent = "";
  overlay.append(document.getElementById("unreachable").content.cloneNode(true));
  overlay.querySelector("[data-panel]").href = url;
}

export function openLinksAsPanels() {
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-panel]");
    const closes = event.target === overlay || event.target.closest("#overlay [data-close]");
    if (link && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      link.focus();
      openPanel(link.href);
    } else if (closes) {
      event.preventDefault();
      closePanel();
    }
  });
  // Back closes a panel. Where that was done already, it carries on to the page before.
  addEventListener("popstate", () => {
    const leftPanelEntry = onPanelEntry && !history.state?.panel;
    onPanelEntry = Boolean(history.state?.panel);
    if (isPanelOpen()) closePanel();
    else if (leftPanelEntry) history.back();
  });
  overlay.addEventListener("htmx:sendError", ({ detail }) => showUnreachable(detail.pathInfo.finalRequestPath));
  // A refusal has a page of its own that explains it, but a site that is busy is only to be tried again.
  overlay.addEventListener("htmx:responseError", ({ detail }) => {
    const url = detail.pathInfo.finalRequestPath;
    if (detail.xhr.status > 500) showUnreachable(url);
    else location.assign(url);
  });
  // Sent now, a form would put the browser's or a tunnel's error page in place of this one.
  let pressed = null;
  document.addEventListener("click", ({ target }) => (pressed = target.closest("button")));
  addEventListener("submit", (event) => {
    const inDoubt = isReconnecting() || (!navigator.onLine && isPanelOpen());
    if (event.defaultPrevented || !inDoubt || reached || pressed?.form !== event.target) return;
    event.preventDefault();
    sendIfReachable(pressed);
  });
  document.addEventListener("keydown", (event) => {
    if (!isPanelOpen()) return;
    if (event.key === "Escape") closePanel();
    if (event.key === "Tab") keepFocusInside(event);
  });
}

/**
 * A computer with no network can still reach a site that it serves itself.
 * @param {HTMLButtonElement} button
 */
async function sendIfReachable(button) {
  reached = await isSiteReachable();
  if (reached) button.click();
  else if (overlay.contains(button)) sayOffline(button.form);
  reached = false;
}

/** @param {HTMLFormElement} form */
function sayOffline(form) {
  const note = document.getElementById("unreachable").content.querySelector("[data-offline]").cloneNode(true);
  overlay.querySelector("[data-offline]")?.remove();
  form.append(note);
  note.scrollIntoView({ block: "nearest" });
}

/** @param {KeyboardEvent} event */
function keepFocusInside(event) {
  const stops = [...overlay.querySelectorAll(FOCUSABLE)].filter((stop) => stop.offsetParent);
  const [first, last] = [stops[0], stops[stops.length - 1]];
  const here = document.activeElement;
  if (event.shiftKey ? here === first || !stops.includes(here) : here === last) {
    event.preventDefault();
    (event.shiftKey ? last : first).focus();
  }
}
