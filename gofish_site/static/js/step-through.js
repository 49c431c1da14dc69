// Stepping through a finished game: the address follows the question shown, and arrow keys step.

const stepper = document.getElementById("step-through");
const KEYS = { ArrowLeft: "earlier", ArrowRight: "later" };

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
  if (event.key in KEYS) document.getElementById(KEYS[event.key]).click();
});
