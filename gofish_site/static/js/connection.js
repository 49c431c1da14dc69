// The line to one table: a socket when there is one, and POST and polling when there is not.
// A slow socket is not a dead one, and a server that is slow must not be given more to do.

import { fetchJson, showReconnecting } from "./http.js";
import { Socket } from "./socket.js";

// benchmarks/rig/page.py plays by these too.
const HEARTBEAT = 10000;
const POLL = 1500;
const LONGEST_POLL = 12000;
const FIRST_BACKOFF = 1000;
const LONGEST_BACKOFF = 8000;
const HTTP_PATIENCE = 15000;
const CHECK_ON_TAP_AFTER = 3000;
const LONG_ABSENCE = 60000;
const PAGE_ARRIVES_WITHIN = 10000;
const LOOKING = ["sync", "beat"];

/**
 * @typedef {object} Listener
 * @property {() => Record<string, string | number>} position How far the page has got.
 * @property {(update: object) => void} update
 * @property {(stage: string) => void} restage The page is out of date: another game, another seat,
 *   or a backup has been restored.
 */

/** So that pages which lost a server together do not all come back together. */
const spread = (delay) => delay * (0.25 + Math.random() * 0.75);

export class Connection {
  /**
   * @param {{url: string, stage: string, version: number}} start
   * @param {Listener} listener
   */
  constructor({ url, stage, version }, listener) {
    this.url = url;
    this.stage = stage;
    this.newestVersion = version;
    this.listener = listener;
    /** @type {Socket | null} */
    this.socket = null;
    this.backoff = 0;
    this.pollEvery = POLL;
    /** Whether sockets seem to get through here. While they do, the next is worth waiting for. */
    this.socketsWork = false;
    this.beating = false;
    this.heardAt = Date.now();
    this.lastId = Date.now();
    this.formSentAt = -Infinity;

    const wake = () => document.hidden || this.wake();
    addEventListener("submit", (event) => {
      if (!event.defaultPrevented) this.formSentAt = Date.now();
    });
    addEventListener("online", wake);
    addEventListener("offline", () => showReconnecting(true));
    document.addEventListener("visibilitychange", wake);
    document.addEventListener("pointerdown", () => Date.now() - this.heardAt > CHECK_ON_TAP_AFTER && this.look("beat"));
    this.open();
    this.lookAgainIn(POLL);
  }

  /** A woken phone's socket has often died in its sleep. */
  wake() {
    this.socket?.suspect();
    this.look("sync");
    if (!this.socket) this.open();
  }

  /**
   * @param {"sync" | "beat"} kind A beat lets the server answer from what it last heard.
   * @returns {Promise<boolean>} Whether the server answered.
   */
  async look(kind) {
    this.lookAgainIn(HEARTBEAT);
    if (kind === "beat" && this.beating) return false;
    if (kind === "beat") this.beating = true;
    const answered = await this.send({ do: kind });
    if (kind === "beat") this.beating = false;
    if (this.isOpen() ? answered : this.socketsWork) return answered;
    this.pollEvery = answered ? POLL : Math.min(this.pollEvery * 2, LONGEST_POLL);
    this.lookAgainIn(answered ? POLL : spread(this.pollEvery));
    return answered;
  }

  /** @param {number} delay */
  lookAgainIn(delay) {
    clearTimeout(this.nextLook);
    this.nextLookAt = Date.now() + delay;
    this.nextLook = setTimeout(() => this.look("beat"), delay);
  }

  /**
   * Sending twice is safe: the server applies a move only to the version that it names.
   * @param {Record<string, string | number>} fields
   * @returns {Promise<boolean>} Whether the server answered.
   */
  async send(fields) {
    const message = { ...this.listener.position(), ...fields, id: ++this.lastId };
    if (Date.now() - this.heardAt > LONG_ABSENCE && LOOKING.includes(message.do)) message.absent = 1;
    const socket = this.isOpen() && this.socket;
    if (!socket) return this.overHttp(message);
    if (await socket.ask(message)) return true;
    const began = Date.now();
    const answered = await this.overHttp(message);
    if (answered) socket.outrunIn(Date.now() - began);
    return answered;
  }

  isOpen() {
    return Boolean(this.socket?.isOpen());
  }

  open() {
    clearTimeout(this.nextOpen);
    try {
      this.socket = new Socket(`${location.origin.replace("http", "ws")}${this.url}socket/`, {
        opened: () => this.look("sync"),
        lost: (worked) => this.reopenSoon(worked),
        heard: (update) => {
          if (this.contradicts(update, this.newestVersion)) this.confirmRestage(this.socket);
          else this.hear(update, true);
        },
      });
    } catch {
      this.socket = null;
    }
  }

  /** @param {boolean} worked Whether the last socket was ever answered. */
  async reopenSoon(worked) {
    this.socket = null;
    this.backoff = Math.min(this.backoff * 2 || FIRST_BACKOFF, LONGEST_BACKOFF);
    this.nextOpen = setTimeout(() => this.open(), spread(this.backoff));
    // If not even a request gets through, the server is away and sockets are not to blame.
    if (worked || !(await this.look("beat")) || this.isOpen()) return;
    this.socketsWork = false;
    this.lookAgainIn(POLL);
  }

  /** A socket keeps the cookie that it began with, so the page's own request has the last word. */
  async confirmRestage(socket) {
    await this.overHttp({ ...this.listener.position(), do: "sync" });
    socket.drop();
  }

  async overHttp(message) {
    const [method, path] = LOOKING.includes(message.do) ? ["GET", "news/"] : ["POST", "act/"];
    // Later news may overtake the answer, so only what was known beforehand counts against it.
    const [knownVersion, began] = [this.newestVersion, Date.now()];
    const { status, data } = await fetchJson(method, this.url + path, message, HTTP_PATIENCE).catch(() => ({}));
    if (status === 503) this.socket?.expectDelay();
    if (status === 404 || status === 403) this.restage("");
    else if (!data) showReconnecting(this.heardAt <= began);
    else if (this.contradicts(data, knownVersion)) this.restage(data.stage);
    else this.hear(data, false);
    return Boolean(data) && status < 500;
  }

  /**
   * The news of a form, such as Leave, can outrun the page that it leads to. A reload would cancel that.
   * @param {string} stage
   */
  restage(stage) {
    if (Date.now() - this.formSentAt > PAGE_ARRIVES_WITHIN) this.listener.restage(stage);
  }

  /** Whether the table that the server tells of cannot follow from the one on this page. */
  contradicts({ stage, version }, knownVersion) {
    return Boolean(stage) && (stage !== this.stage || version < knownVersion);
  }

  hear(update, bySocket) {
    this.heardAt = Date.now();
    if (update.version > this.newestVersion) this.newestVersion = update.version;
    if (bySocket) [this.backoff, this.pollEvery, this.socketsWork] = [0, POLL, true];
    showReconnecting(false);
    const recheck = (update.notices?.recheck ?? Infinity) * 1000;
    // Always set afresh: in a hidden tab, Chrome runs a timer that was set by a timer only once a
    // minute, and its player would seem to come and go.
    this.lookAgainIn(Math.min(recheck, this.nextLookAt - Date.now()));
    this.listener.update(update);
  }
}
