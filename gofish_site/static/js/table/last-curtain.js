// Says whom to pass to, on the page that is only a curtain.

import { Speech } from "./audio/speech.js";
import { byId, start, table } from "./page.js";
import { Pace } from "./playback/pace.js";

const speech = new Speech({ preferences: start.preferences, pace: new Pace(start) });

function sayWhom() {
  speech.say([table.querySelector("[data-spoken]"), ".", byId("raise-how")]);
}

sayWhom();
byId("curtain").addEventListener("click", ({ target }) => {
  if (target.closest("button")) return;
  speech.prime();
  sayWhom();
});
// As at the table, Enter lifts it. A key that is still held from the last page does not.
addEventListener("keydown", ({ key, repeat, target }) => {
  if (key === "Enter" && !repeat && target === document.body) byId("raise").click();
});
