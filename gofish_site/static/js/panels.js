// A link marked data-panel opens over the page. Old tablets have no <dialog>, so focus is kept here.

import { isReconnecting, isSiteReachable } from "./http.js";

const FOCUSABLE = "a[href], button, input:not([type=hidden]), textarea, summary, [tabindex='0']";

const overlay = document.getElementById("overlay");
const page = document.getElementById("page");

export function isPanelOpen() {
  return !overlay.hidden;
}

export function closePanel() {
  if (!isPanelOpen()) return;
  overlay.hidden = true;
  overlay.textContent = "";
  page.removeAttribute("aria-hidden");
  page.removeAttribute("inert");
  document.dispatchEvent(new CustomEvent("panelclosed"));
}

/** @param {string} url */
export function openPanel(url) {
  overlay.dispatchEvent(new CustomEvent("openpanel", { detail: url }));
}

/** The overlay's controller. site.js makes it, and other scripts use the functions above. */
export class Panels {
  constructor() {
    /** @type {HTMLElement | null} */
    this.opener = null;
    this.onPanelEntry = Boolean(history.state?.panel);
    overlay.addEventListener("openpanel", ({ detail }) => this.open(detail));
    document.addEventListener("panelclosed", () => this.opener?.focus());
    document.addEventListener("click", (event) => this.onClick(event));
    addEventListener("popstate", () => this.onBack());
    overlay.addEventListener("htmx:sendError", ({ detail }) => showUnreachable(detail.pathInfo.finalRequestPath));
    // A refusal has a page of its own that explains it, but a site that is busy is only to be tried again.
    overlay.addEventListener("htmx:responseError", ({ detail }) => {
      const url = detail.pathInfo.finalRequestPath;
      if (detail.xhr.status > 500) showUnreachable(url);
      else location.assign(url);
    });
    document.addEventListener("keydown", (event) => {
      if (!isPanelOpen()) return;
      if (event.key === "Escape") closePanel();
      if (event.key === "Tab") keepFocusInside(event);
    });
  }

  /** @param {string} url */
  async open(url) {
    if (!isPanelOpen()) this.opener = document.activeElement;
    try {
      await window.htmx.ajax("GET", url, { source: overlay, target: overlay, swap: "innerHTML" });
    } catch {
      showUnreachable(url);
    }
    const panel = overlay.querySelector(".panel");
    if (!panel) return;
    overlay.hidden = false;
    if (!history.state?.panel) history.pushState({ panel: true }, "");
    this.onPanelEntry = true;
    panel.focus();
    page.setAttribute("aria-hidden", "true");
    page.setAttribute("inert", "");
  }

  /** @param {MouseEvent} event */
  onClick(event) {
    const link = event.target.closest("a[data-panel]");
    const closes = event.target === overlay || event.target.closest("#overlay [data-close]");
    if (link && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      link.focus();
      this.open(link.href);
    } else if (closes) {
      event.preventDefault();
      closePanel();
    }
  }

  /** Back closes a panel. Where that was done already, it carries on to the page before. */
  onBack() {
    const leftPanelEntry = this.onPanelEntry && !history.state?.panel;
    this.onPanelEntry = Boolean(history.state?.panel);
    if (isPanelOpen()) closePanel();
    else if (leftPanelEntry) history.back();
  }
}

/** @param {string} url */
function showUnreachable(url) {
  overlay.textContent = "";
  overlay.append(document.getElementById("unreachable").content.cloneNode(true));
  overlay.querySelector("[data-panel]").href = url;
}

/** Sent then, a form would put the browser's or a tunnel's error page in place of this one. */
export function holdFormsWhileUnreachable() {
  let pressed = null;
  let reached = false;
  document.addEventListener("click", ({ target }) => (pressed = target.closest("button")));
  addEventListener("submit", async (event) => {
    const button = pressed;
    const inDoubt = isReconnecting() || (!navigator.onLine && isPanelOpen());
    if (event.defaultPrevented || !inDoubt || reached || button?.form !== event.target) return;
    event.preventDefault();
    // The site may be back by now, and a computer with no network can reach one that it serves itself.
    reached = await isSiteReachable();
    if (reached) button.click();
    else if (overlay.contains(button)) sayOffline(button.form);
    reached = false;
  });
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
