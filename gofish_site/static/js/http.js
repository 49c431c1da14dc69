// While the site is away, a tunnel or proxy answers in its place. Only our own answers are believed.

const PATIENCE = 4000;

/** @param {{get: (name: string) => string | null}} headers */
export function isOurs(headers) {
  return headers.get("Go-Fish") === "1";
}

/**
 * Rejects unless the site itself answers in time.
 * @param {"GET" | "POST"} method
 * @param {string} url
 * @param {Record<string, string | number>} [fields]
 * @param {number} [patience] In milliseconds.
 * @returns {Promise<{status: number, data: any}>} `data` is null unless the answer is JSON.
 */
export async function fetchJson(method, url, fields = {}, patience = PATIENCE) {
  const query = new URLSearchParams(fields);
  // Fragments sent over a socket have an empty token.
  const token = document.querySelector("[name=csrfmiddlewaretoken]:not([value=''])")?.value ?? "";
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), patience);
  try {
    const response = await fetch(method === "GET" ? `${url}?${query}` : url, {
      method,
      body: method === "GET" ? undefined : query,
      headers: { Accept: "application/json", "X-CSRFToken": token, "Page-Language": document.documentElement.lang },
      signal: timeout.signal,
    });
    if (!isOurs(response.headers)) throw new Error("The answer is not the site's");
    const isJson = response.headers.get("Content-Type") === "application/json";
    return { status: response.status, data: isJson ? await response.json() : null };
  } finally {
    clearTimeout(timer);
  }
}

/** Ask before loading a page, or somebody else's error page may take this one's place for good. */
export function isSiteReachable() {
  return fetchJson("GET", "/reachable/", {}, 3 * PATIENCE).then(() => true, () => false);
}

/** htmx then treats any other answer as a request that never arrived. */
export function believeOnlyOurAnswers() {
  document.addEventListener("htmx:beforeOnLoad", (event) => {
    if (isOurs({ get: (name) => event.detail.xhr.getResponseHeader(name) })) return;
    event.preventDefault();
    window.htmx.trigger(event.target, "htmx:sendError", event.detail);
  });
}

export function isReconnecting() {
  return document.getElementById("reconnecting")?.hidden === false;
}

/** @param {boolean} reconnecting */
export function showReconnecting(reconnecting) {
  document.getElementById("reconnecting").hidden = !reconnecting;
}
