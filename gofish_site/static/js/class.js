// The teacher's page, and a pupil's pages and table.
import { Follower } from "./follower.js";
import { isOurs } from "./http.js";
import { closePanel } from "./panels.js";
import { WakeLock } from "./wake-lock.js";

// Nobody touches a projector, and a pause must reach a tablet that has no socket.
const PACE = { atOnce: Infinity, longestBackoff: 5000 };
const TRIES = 8;
const FIRST_WAIT = 400;
const LONGEST_WAIT = 5000;

const followed = document.querySelector("[data-follow]");
if (followed) new Follower(followed.dataset.follow, PACE);
if (followed && !document.getElementById("table")) new WakeLock();
// The class has been deleted, or is no longer this device's.
followed?.addEventListener("htmx:responseError", ({ detail }) => detail.xhr.status === 404 && location.reload());
keepStillWhilePaused(document.getElementById("class-cover"));
sendUntilAnswered();

/** @param {HTMLElement | null} cover */
function keepStillWhilePaused(cover) {
  if (!cover) return;
  const isPaused = () => Boolean(cover.querySelector("[data-paused]"));
  const obey = () => {
    for (const beside of cover.parentElement.children) beside.toggleAttribute("inert", isPaused() && beside !== cover);
    if (!isPaused()) return;
    closePanel();
    window.speechSynthesis?.cancel();
  };
  // The table listens for keys wherever the focus is.
  addEventListener("keydown", (event) => isPaused() && event.stopPropagation(), true);
  cover.addEventListener("htmx:afterSwap", obey);
  obey();
}

/** A form marked data-then does no harm if it arrives twice, so a busy or absent site is tried again. */
function sendUntilAnswered() {
  let pressed = null;
  document.addEventListener("click", ({ target }) => (pressed = target.closest("button")));
  document.addEventListener("submit", async (event) => {
    const form = event.target;
    if (!form.dataset.then) return;
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    const body = new URLSearchParams(new FormData(form));
    const button = pressed?.form === form && pressed.name ? pressed : null;
    if (button) body.set(button.name, button.value);
    if (await isAccepted(form.getAttribute("action"), body)) {
      location.replace(form.dataset.then);
      return;
    }
    // As a plain form, so that the answer is shown.
    if (button) form.append(Object.assign(document.createElement("input"), { type: "hidden", name: button.name, value: button.value }));
    form.submit();
  });
}

/**
 * @param {string} url
 * @param {URLSearchParams} body
 */
async function isAccepted(url, body) {
  for (let tried = 0; tried < TRIES; tried++) {
    const answer = await fetch(url, { method: "POST", body, redirect: "manual" }).catch(() => null);
    if (answer?.type === "opaqueredirect") return true;
    if (answer && isOurs(answer.headers) && ![429, 503].includes(answer.status)) return false;
    // Spread out, since a whole class may have been refused together.
    const wait = Math.min(FIRST_WAIT * 2 ** tried, LONGEST_WAIT) * (0.5 + Math.random());
    await new Promise((done) => setTimeout(done, wait));
  }
  return false;
}
