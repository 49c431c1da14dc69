// Says whom to pass to, on the page that is only a curtain.

import { byId, table } from "./page.js";
import { primeSpeech, say } from "./speech.js";

function sayWhom() {
  say(`${table.querySelector("[data-spoken]").textContent}. ${byId("raise-how").textContent}`);
}

sayWhom();
byId("curtain").addEventListener("click", ({ target }) => {
  if (target.closest("button")) return;
  primeSpeech();
  sayWhom();
});
// As at the table, Enter lifts it. A key that is still held from the last page does not.
addEventListener("keydown", ({ key, repeat, target }) => {
  if (key === "Enter" && !repeat && target === document.body) byId("raise").click();
});
