// The teacher's page, and a pupil's pages and table.
import { Follower } from "./follower.js";
import { isOurs } from "./http.js";
import { closePanel } from "./panels.js";
import { WakeLock } from "./wake-lock.js";

// Nobody touches a projector, and a pause must reach a tablet that has no socket.
const PACE = { atOnce: Infinity, longestBackoff: 5000 };
// A whole room comes to its tables at once, and everyone's cards go before anyone's second socket.
const CARDS_FIRST = 3000;
const TRIES = 8;
const FIRST_WAIT = 400;
const LONGEST_WAIT = 5000;

const followed = document.querySelector("[data-follow]");
const atTable = Boolean(document.getElementById("table"));
if (followed) setTimeout(() => new Follower(followed.dataset.follow, PACE), atTable ? CARDS_FIRST * (1 + Math.random() / 2) : 0);
if (followed && !atTable) new WakeLock();
// The class has been deleted, or is no longer this device's.
followed?.addEventListener("htmx:responseError", ({ detail }) => detail.xhr.status === 404 && location.reload());
keepStillWhilePaused(document.getElementById("class-cover"));
sendUntilAnswered();
fetchAhead(JSON.parse(document.getElementById("table-files")?.textContent ?? "[]"));

/** @param {string[]} files One at a time, into the browser's cache. */
async function fetchAhead(files) {
  for (const file of files) await fetch(file).then((answer) => answer.blob()).catch(() => null);
}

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

/**
 * A form marked data-then does no harm if it arrives twice, so a busy or absent site is tried again.
 * That attribute, or its button's, names the page that follows. If it is empty, the answer does.
 */
function sendUntilAnswered() {
  let pressed = null;
  document.addEventListener("click", ({ target }) => (pressed = target.closest("button")));
  document.addEventListener("submit", async (event) => {
    const form = event.target;
    if (!("then" in form.dataset)) return;
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    const body = new URLSearchParams(new FormData(form));
    const button = pressed?.form === form && pressed.name ? pressed : null;
    if (button) body.set(button.name, button.value);
    const next = await send(form.getAttribute("action"), body, button?.dataset.then ?? form.dataset.then);
    if (next) {
      location.replace(next);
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
 * @param {string} then
 * @returns {Promise<string | null>} The page that follows, if the form was accepted.
 */
async function send(url, body, then) {
  for (let tried = 0; tried < TRIES; tried++) {
    const answer = await fetch(url, { method: "POST", body, redirect: then ? "manual" : "follow" }).catch(() => null);
    if (answer?.type === "opaqueredirect") return then;
    if (answer?.redirected) return answer.url;
    if (answer && isOurs(answer.headers) && ![429, 503].includes(answer.status)) return null;
    // Spread out, since a whole class may have been refused together.
    const wait = Math.min(FIRST_WAIT * 2 ** tried, LONGEST_WAIT) * (0.5 + Math.random());
    await new Promise((done) => setTimeout(done, wait));
  }
  return null;
}
