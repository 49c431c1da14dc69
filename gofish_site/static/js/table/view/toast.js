import { byId } from "../page.js";

const SHOWN_FOR = 6000;

/** A short sentence that goes away by itself. */
export class Toast {
  constructor() {
    this.element = byId("toast");
    if (this.element.textContent) this.show(this.element.textContent);
  }

  clear() {
    this.element.textContent = "";
  }

  /** @param {string} words */
  show(words) {
    const line = document.createElement("p");
    line.textContent = words;
    this.clear();
    this.element.append(line);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.clear(), SHOWN_FOR);
  }
}
