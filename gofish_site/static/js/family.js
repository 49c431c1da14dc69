// Keeps whatever says who is at a family's table fresh, while it is seen.

const REFRESH_EVERY = 3000;

function refresh() {
  if (document.hidden) return;
  for (const part of document.querySelectorAll("[data-follow]:not(.htmx-request)")) window.htmx.trigger(part, "refresh");
}

setInterval(refresh, REFRESH_EVERY);
document.addEventListener("visibilitychange", refresh);
addEventListener("online", refresh);

// So that typing replaces the title that we offered, and is not added to it.
document.addEventListener("focusin", ({ target }) => {
  if (target.name === "title" && target.value === target.defaultValue) target.select();
});
