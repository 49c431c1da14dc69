// The letter pad types into the code's field without asking the server.

const LENGTH = 4;

const pad = document.getElementById("letter-pad");
const form = document.getElementById("join");

pad.addEventListener("click", (event) => {
  const key = event.target.closest("button");
  if (!key) return;
  event.preventDefault();
  const { code } = form.elements;
  const letters = code.value.normalize("NFKC").toUpperCase().replace(/[^A-Z]/g, "").slice(0, LENGTH);
  const { letter } = key.dataset;
  code.value = letter ? (letters + letter).slice(0, LENGTH) : letters.slice(0, -1);
  pad.querySelector("[role=status]").textContent = [...code.value].join(" ");
  form.querySelector("button").classList.toggle("sun", code.value.length === LENGTH);
});
