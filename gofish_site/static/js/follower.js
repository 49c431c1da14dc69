// Keeps a page's [data-follow] parts fresh while it is seen. A socket says when to fetch them again.

import { Socket } from "./socket.js";

const HEARTBEAT = 10000;
const FIRST_BACKOFF = 1000;
const LONGEST_BACKOFF = 120000;
// A free tunnel allows only so many requests a month, and opening a socket is one. Until somebody
// touches the page, 30 in an hour go at once and the rest wait their turn: fewer than 60 in all.
const HOUR = 3600000;
const AT_ONCE = 30;
const SPACING = 125000;

export class Follower {
  /**
   * @param {string} path The socket's.
   * @param {{atOnce?: number, longestBackoff?: number}} [pace] For a page that must keep up untouched.
   */
  constructor(path, { atOnce = AT_ONCE, longestBackoff = LONGEST_BACKOFF } = {}) {
    Object.assign(this, { atOnce, longestBackoff });
    this.url = location.origin.replace("http", "ws") + path;
    /** @type {Socket | null} */
    this.socket = null;
    /** @type {number[]} When each request of the last hour was made, the latest first. */
    this.made = [];
    this.stale = false;
    this.backoff = this.reopenAt = this.lastId = 0;

    document.addEventListener("visibilitychange", () => (document.hidden ? this.socket?.drop() : this.wake()));
    document.addEventListener("pointerdown", () => this.wake());
    addEventListener("online", () => {
      this.reopenAt = 0;
      this.proceed();
    });
    // The next socket to open has the parts fetched again.
    for (const type of ["htmx:sendError", "htmx:responseError", "htmx:timeout"]) {
      document.addEventListener(type, ({ target }) => target.matches("[data-follow]") && this.socket?.drop());
    }
    this.proceed();
  }

  /** Somebody is there, so they are not kept waiting. */
  wake() {
    this.made = [];
    this.reopenAt = 0;
    this.proceed();
  }

  /** Makes the next request that is needed, now or as soon as it may. */
  proceed() {
    clearTimeout(this.timer);
    if (document.hidden || (this.socket && !this.stale)) return;
    const now = Date.now();
    this.made = this.made.filter((at) => now - at < HOUR);
    const allowedAt = this.made.length < this.atOnce ? now : this.made[0] + SPACING;
    const wait = Math.max(allowedAt, this.stale ? now : this.reopenAt) - now;
    this.timer = setTimeout(() => this.proceed(), wait);
    if (wait > 0) return;
    this.made.unshift(now);
    if (this.stale) this.fetchParts();
    else this.open();
  }

  fetchParts() {
    this.stale = false;
    for (const part of document.querySelectorAll("[data-follow]")) window.htmx.trigger(part, "refresh");
  }

  open() {
    let beating = 0;
    const listener = {
      opened: () => {
        beating = setInterval(() => this.socket.ask({ do: "beat", id: ++this.lastId }), HEARTBEAT);
        // Something may have changed since the parts were drawn.
        this.lookAgain();
      },
      heard: ({ changed, go }) => {
        if (go) location.replace(go);
        else if (changed) this.lookAgain();
        else this.backoff = 0;
      },
      lost: () => {
        clearInterval(beating);
        this.socket = null;
        this.backoff = Math.min(this.backoff * 2 || FIRST_BACKOFF, this.longestBackoff);
        // So that pages which lost a server together do not all come back together.
        this.reopenAt = Date.now() + this.backoff * (0.5 + Math.random());
        // Where no socket gets through, this is how the page keeps up.
        if (beating) this.proceed();
        else this.lookAgain();
      },
    };
    try {
      this.socket = new Socket(this.url, listener);
    } catch {
      listener.lost();
    }
  }

  lookAgain() {
    this.stale = true;
    this.proceed();
  }
}
