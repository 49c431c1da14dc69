// The line to one table: a socket when there is one, and POST and polling when there is not.
// A socket can look open long after it has died, so only an answer counts as being connected.

import { fetchJson } from "./http.js";

const HEARTBEAT = 10000;
const POLL = 1500;
const SOCKET_PATIENCE = 1000;
const LONGEST_BACKOFF = 8000;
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
    this.socket = null;
    this.backoff = 0;
    this.heardAt = Date.now();
    /** @type {Map<number, () => void>} */
    this.awaited = new Map();
    this.lastId = Date.now();
    this.formSentAt = -Infinity;

    const wake = () => document.hidden || this.wake();
    addEventListener("submit", (event) => {
      if (!event.defaultPrevented) this.formSentAt = Date.now();
    });
    addEventListener("online", wake);
    addEventListener("offline", () => this.showTrouble(true));
    document.addEventListener("visibilitychange", wake);
    document.addEventListener("pointerdown", () => Date.now() - this.heardAt > CHECK_ON_TAP_AFTER && this.look("beat"));
    this.open();
    this.lookAgainIn(POLL);
  }

  wake() {
    this.look("sync");
    if (!this.socket) this.open();
  }

  /** @param {"sync" | "beat"} kind A beat lets the server answer from what it last heard. */
  async look(kind) {
    this.lookAgainIn(HEARTBEAT);
    const answered = await this.send({ do: kind });
    if (!answered || !this.isOpen()) this.lookAgainIn(POLL);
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
    if (this.isOpen()) {
      const socket = this.socket;
      if (await this.overSocket(message)) return true;
      this.drop(socket);
    }
    return this.overHttp(message);
  }

  isOpen() {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  open() {
    clearTimeout(this.nextOpen);
    let socket;
    try {
      socket = new WebSocket(`${location.origin.replace("http", "ws")}${this.url}socket/`);
    } catch {
      return;
    }
    this.socket = socket;
    socket.onopen = () => this.look("sync");
    socket.onclose = () => this.drop(socket);
    socket.onmessage = ({ data }) => {
      const update = JSON.parse(data);
      this.awaited.get(update.reply)?.();
      if (this.contradicts(update, this.newestVersion)) this.confirmRestage(socket);
      else this.hear(update, true);
    };
    setTimeout(() => socket.readyState === WebSocket.CONNECTING && this.drop(socket), LONGEST_BACKOFF);
  }

  /** @param {WebSocket} socket */
  drop(socket) {
    if (socket !== this.socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    this.socket = null;
    this.backoff = Math.min(this.backoff * 2 || 500, LONGEST_BACKOFF);
    this.nextOpen = setTimeout(() => this.open(), this.backoff * (0.5 + Math.random() / 2));
    this.lookAgainIn(Math.min(POLL, this.backoff));
  }

  /** A socket keeps the cookie that it began with, so the page's own request has the last word. */
  async confirmRestage(socket) {
    await this.overHttp({ ...this.listener.position(), do: "sync" });
    this.drop(socket);
  }

  overSocket(message) {
    return new Promise((resolve) => {
      const settle = (answered) => {
        this.awaited.delete(message.id);
        resolve(answered);
      };
      this.awaited.set(message.id, () => settle(true));
      setTimeout(() => settle(false), SOCKET_PATIENCE);
      this.socket.send(JSON.stringify(message));
    });
  }

  async overHttp(message) {
    const [method, path] = LOOKING.includes(message.do) ? ["GET", "news/"] : ["POST", "act/"];
    // Later news may overtake the answer, so only what was known beforehand counts against it.
    const knownVersion = this.newestVersion;
    const { status, data } = await fetchJson(method, this.url + path, message).catch(() => ({}));
    if (status === 404 || status === 403) this.restage("");
    else if (!data) this.showTrouble(true);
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
    if (bySocket) this.backoff = 0;
    this.showTrouble(false);
    const recheck = update.notices?.recheck * 1000;
    if (Date.now() + recheck < this.nextLookAt) this.lookAgainIn(recheck);
    this.listener.update(update);
  }

  /** @param {boolean} trouble */
  showTrouble(trouble) {
    document.getElementById("reconnecting").hidden = !trouble;
  }
}
