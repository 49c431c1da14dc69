// Tells the server this device's time zone, and keeps the Daily Deal's page fresh while it is seen.

const ZONE_COOKIE = "gofish_zone";
const COOKIE_SECONDS = 400 * 24 * 60 * 60;
const REFRESH_EVERY = 15000;

const daily = document.getElementById("daily");

/** @returns {boolean} Whether the server had been told another zone, or none. */
function tellZone() {
  const cookie = `${ZONE_COOKIE}=${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
  const isNews = !document.cookie.split("; ").includes(cookie);
  const secure = location.protocol === "https:" ? "; Secure" : "";
  document.cookie = `${cookie}; Path=/; Max-Age=${COOKIE_SECONDS}; SameSite=Lax${secure}`;
  return isNews;
}

function refresh() {
  if (document.hidden) return;
  tellZone();
  window.htmx.trigger(daily, "refresh");
}

// An answer that was sent on to another page belongs at that page's address.
daily.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const answered = new URL(detail.xhr.responseURL);
  if (answered.pathname !== location.pathname) {
    detail.shouldSwap = false;
    location.replace(answered);
  }
});

// htmx may not have reached the page yet, and would not hear this first refresh.
window.htmx.process(daily);
if (tellZone()) refresh();
setInterval(refresh, REFRESH_EVERY);
document.addEventListener("visibilitychange", refresh);
addEventListener("online", refresh);
