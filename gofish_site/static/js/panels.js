// A link marked data-panel opens over the page. Old tablets have no <dialog>, so focus is kept here.

const FOCUSABLE = "a[href], button, input:not([type=hidden]), textarea, summary, [tabindex='0']";

const overlay = document.getElementById("overlay");
const page = document.getElementById("page");
/** @type {HTMLElement | null} */
let opener = null;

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
}

/** @param {string} url */
export async function openPanel(url) {
  if (!isPanelOpen()) opener = document.activeElement;
  try {
    await window.htmx.ajax("GET", url, { source: overlay, target: overlay, swap: "innerHTML" });
  } catch {
    return;
  }
  const panel = overlay.querySelector(".panel");
  if (!panel) return;
  overlay.hidden = false;
  if (!history.state?.panel) history.pushState({ panel: true }, "");
  panel.focus();
  page.setAttribute("aria-hidden", "true");
  page.setAttribute("inert", "");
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
  let onPanelEntry = Boolean(history.state?.panel);
  overlay.addEventListener("htmx:afterSwap", () => (onPanelEntry = true));
  addEventListener("popstate", () => {
    const leftPanelEntry = onPanelEntry && !history.state?.panel;
    onPanelEntry = Boolean(history.state?.panel);
    if (isPanelOpen()) closePanel();
    else if (leftPanelEntry) history.back();
  });
  // A refusal has a page of its own that explains it.
  overlay.addEventListener("htmx:responseError", (event) => {
    location.assign(event.detail.pathInfo.finalRequestPath);
  });
  document.addEventListener("keydown", (event) => {
    if (!isPanelOpen()) return;
    if (event.key === "Escape") closePanel();
    if (event.key === "Tab") keepFocusInside(event);
  });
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
