// A free tunnel allows only so many requests a month, so an idle page makes fewer than 60 an hour.

const POLL_EVERY = 65000;

/** @param {() => void} check Called now and then while the page is seen, and when someone returns to it. */
export function pollWhileSeen(check) {
  const checkIfSeen = () => document.hidden || check();
  setInterval(checkIfSeen, POLL_EVERY);
  document.addEventListener("visibilitychange", checkIfSeen);
  for (const type of ["online", "focus"]) addEventListener(type, checkIfSeen);
}
