// One WebSocket, and the judgement of whether it is slow or dead. It can look open long after it
// has died, so only what it hears counts.

// benchmarks/rig/page.py plays by these too.
const PATIENCE = 2500;
const PATIENCE_ON_WAKING = 1000;
const LONGEST_PATIENCE = 20000;
const OPENS_WITHIN = 20000;
const DEAD_AFTER = 30000;
const GRACE = 2000;

export class Socket {
  /**
   * @param {string} url
   * @param {{opened: () => void, heard: (update: object) => void, lost: (worked: boolean) => void}} listener
   */
  constructor(url, listener) {
    const began = Date.now();
    this.listener = listener;
    this.line = new WebSocket(url);
    /** @type {Map<number, {sentAt: number, settle: (answered: boolean) => void}>} */
    this.awaited = new Map();
    this.roundTrip = 0;
    this.busyUntil = 0;
    this.suspected = this.worked = this.dropped = false;
    /** When it was first asked something after it last spoke, or null. */
    this.silentSince = null;
    this.line.onopen = () => {
      this.roundTrip = (Date.now() - began) / 2;
      listener.opened();
    };
    this.line.onclose = () => this.drop();
    this.line.onmessage = ({ data }) => this.hear(JSON.parse(data));
    setTimeout(() => this.line.readyState === WebSocket.CONNECTING && this.drop(), OPENS_WITHIN);
  }

  isOpen() {
    return this.line.readyState === WebSocket.OPEN;
  }

  /** Until it speaks again, it is not waited for long. */
  suspect() {
    this.suspected = true;
  }

  /** The server has said that it is busy. */
  expectDelay() {
    this.busyUntil = Date.now() + LONGEST_PATIENCE;
  }

  patience() {
    if (Date.now() < this.busyUntil && !this.suspected) return LONGEST_PATIENCE;
    return Math.min(Math.max(this.suspected ? PATIENCE_ON_WAKING : PATIENCE, 3 * this.roundTrip), LONGEST_PATIENCE);
  }

  /** @returns {Promise<boolean>} False if the answer is overdue. It is still heard if it comes. */
  ask(message) {
    const sentAt = Date.now();
    this.silentSince ??= sentAt;
    this.line.send(JSON.stringify(message));
    this.dropIfSilentFor(DEAD_AFTER);
    return new Promise((settle) => {
      this.awaited.set(message.id, { sentAt, settle });
      const giveUpIfDue = () => {
        const left = Math.min(sentAt, this.silentSince ?? sentAt) + this.patience() - Date.now();
        if (left <= 0) settle(false);
        else if (this.awaited.has(message.id)) setTimeout(giveUpIfDue, Math.min(left, PATIENCE));
      };
      giveUpIfDue();
    });
  }

  /**
   * A request that was sent later has been answered, so the link is up and the server is there.
   * @param {number} took
   */
  outrunIn(took) {
    this.dropIfSilentFor(GRACE + 2 * took);
  }

  /** @param {number} delay */
  dropIfSilentFor(delay) {
    const since = this.silentSince;
    if (since !== null) setTimeout(() => this.silentSince === since && this.drop(), delay);
  }

  hear(update) {
    const asked = this.awaited.get(update.reply);
    [this.silentSince, this.suspected, this.worked] = [null, false, true];
    if (update.busy) this.expectDelay();
    if (asked) {
      // Quick to grow and slow to shrink, since only some answers have to queue.
      this.roundTrip = Math.max(Date.now() - asked.sentAt, this.roundTrip * 0.75);
      this.awaited.delete(update.reply);
      asked.settle(true);
    }
    this.listener.heard(update);
  }

  drop() {
    if (this.dropped) return;
    this.dropped = true;
    this.line.onopen = this.line.onclose = this.line.onmessage = null;
    this.line.close();
    for (const { settle } of this.awaited.values()) settle(false);
    this.awaited.clear();
    this.listener.lost(this.worked);
  }
}
