const PATIENCE = 4000;

/** The page's own token, which fragments sent over a socket do not carry. */
export function formToken() {
  return document.querySelector("[name=csrfmiddlewaretoken]:not([value=''])")?.value ?? "";
}

/**
 * Rejects if the server cannot be reached in time.
 * @param {"GET" | "POST"} method
 * @param {string} url
 * @param {Record<string, string | number>} [fields]
 * @param {number} [patience] In milliseconds.
 * @returns {Promise<{status: number, data: any}>} `data` is null unless the answer is JSON.
 */
export async function fetchJson(method, url, fields = {}, patience = PATIENCE) {
  const query = new URLSearchParams(fields);
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), patience);
  try {
    const response = await fetch(method === "GET" ? `${url}?${query}` : url, {
      method,
      body: method === "GET" ? undefined : query,
      headers: { Accept: "application/json", "X-CSRFToken": formToken(), "Page-Language": document.documentElement.lang },
      signal: timeout.signal,
    });
    const isJson = response.headers.get("Content-Type") === "application/json";
    return { status: response.status, data: isJson ? await response.json() : null };
  } finally {
    clearTimeout(timer);
  }
}
