// Stepping through a finished game: the address follows the question shown, and arrow keys step.

import { stepOf } from "./direction.js";

const stepper = document.getElementById("step-through");

stepper.classList.add("scrubs");

stepper.addEventListener("htmx:afterSettle", () => {
  const { step } = document.getElementById("position").dataset;
  history.replaceState(history.state, "", `?step=${step}`);
  // The morph leaves a focused field alone, and a tap on Next does not take the focus in Safari.
  document.getElementById("scrub").value = step;
});

document.addEventListener("keydown", (event) => {
  const elsewhere = event.target.closest("#scrub, #overlay");
  if (elsewhere || event.altKey || event.metaKey || event.ctrlKey) return;
  const step = stepOf(event.key);
  if (step) document.getElementById(step > 0 ? "later" : "earlier").click();
});
