// Tells the server this device's time zone, from which it knows what day it is here.

const ZONE_COOKIE = "gofish_zone";
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** @returns {boolean} Whether the server had been told another zone, or none, and will now know. */
export function tellZone() {
  const cookie = `${ZONE_COOKIE}=${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
  const isTold = () => document.cookie.split("; ").includes(cookie);
  const wasTold = isTold();
  const secure = location.protocol === "https:" ? "; Secure" : "";
  document.cookie = `${cookie}; Path=/; Max-Age=${COOKIE_SECONDS}; SameSite=Lax${secure}`;
  return !wasTold && isTold();
}

/** Whether this page was drawn before the server knew. */
export const drawnForAnotherZone = tellZone();
