import { byId } from "./page.js";

const SHOWN_FOR = 6000;

let timer;

export function clearToast() {
  byId("toast").textContent = "";
}

/** A short sentence that goes away by itself. @param {string} words */
export function toast(words) {
  const line = document.createElement("p");
  line.textContent = words;
  clearToast();
  byId("toast").append(line);
  clearTimeout(timer);
  timer = setTimeout(clearToast, SHOWN_FOR);
}
