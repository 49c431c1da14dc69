// Focus follows the game, and is never dropped when the thing that had it goes.

import { isPanelOpen } from "../../panels.js";
import { isShown, table } from "../page.js";

export class Focus {
  constructor() {
    this.area = table.querySelector(".board");
    this.usingKeyboard = false;
    let panelWasTappedOpen = false;
    addEventListener("keydown", () => (this.usingKeyboard = true), true);
    addEventListener("pointerdown", () => (this.usingKeyboard = false), true);
    addEventListener("click", () => isPanelOpen() || (panelWasTappedOpen = !this.usingKeyboard), true);
    // Otherwise the next Enter would open the panel again, where a move was meant.
    document.addEventListener("panelclosed", () => panelWasTappedOpen && this.area.focus({ preventScroll: true }));
    // The same goes for a tapped tool that opens no panel.
    table.querySelector(".bar nav").addEventListener("click", ({ target, detail }) => {
      if (detail && !target.closest("[data-panel]")) this.area.focus({ preventScroll: true });
    });
  }

  /** @param {() => void} change */
  keepThrough(change) {
    const { area } = this;
    const had = area.contains(document.activeElement) && document.activeElement !== area;
    change();
    // Asking whether it is shown costs a layout, which only someone at a keyboard needs.
    const kept = area.contains(document.activeElement) && (!this.usingKeyboard || isShown(document.activeElement));
    if (had && !kept) this.moveToNextThing();
  }

  /** For someone who is playing by keyboard, and is not busy elsewhere on the page. */
  lead() {
    const focused = document.activeElement;
    const playing = focused === document.body || (this.area.contains(focused) && !focused.closest(".messages"));
    if (this.usingKeyboard && playing && !isPanelOpen()) this.moveToNextThing();
  }

  moveToNextThing() {
    const cards = [".needs .open input", "#hand :checked", "#hand input"];
    const byPhase = { fish: ["#pond"], pass: ["#raise"], over: [".afterwards .button"], wait: ["#answer", "#next-step", "#back"] };
    const selectors = [...(byPhase[table.dataset.phase] ?? []), ...cards];
    const next = selectors.map((selector) => table.querySelector(selector)).find(isShown);
    (next ?? this.area).focus({ preventScroll: true });
  }
}
