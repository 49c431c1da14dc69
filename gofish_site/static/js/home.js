// Keeps home, and so the tab's title, up to date while somebody else may move in one of your games.

// Thirty requests an hour, which a free tunnel can afford.
const EVERY = 120000;

/** A family's socket does this itself, but only while the page is seen. */
function refresh() {
  const welcome = document.getElementById("welcome");
  if (document.hidden || !welcome.dataset.follow) window.htmx.trigger(welcome, "refresh");
}

setInterval(refresh, EVERY);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
