// One choice in a form suggests another.

export function helpWithChoices() {
  document.addEventListener("change", ({ target }) => {
    if (target.name === "animal") followAnimal(target);
    if (target.name === "opponent") keepTablePossible(target);
    // Loaded only now, to keep a first visit light.
    if (target.closest(".cards-and-rules")) import("./cards-and-rules.js").then(({ follow }) => follow(target));
  });
  document.addEventListener("click", ({ target }) => {
    if (target.name === "preset") restoreTicks(target);
    if (target.matches(".chooser [name=player]")) target.form.elements.name.value = "";
  });
  document.addEventListener("input", ({ target }) => {
    if (target.matches(".chooser [name=name]")) tickNoFaceWhileNamed(target);
  });
  // So that typing replaces a ready-made name, and is not added to it.
  document.addEventListener("focusin", ({ target }) => {
    if (target.name === "name" && isReadyMade(target)) target.select();
  });
}

/** @param {HTMLInputElement} name */
function isReadyMade({ form, value }) {
  return [...form.querySelectorAll("[name=animal]")].some((animal) => animal.dataset.name === value);
}

/** A ready-made name follows the animal; a typed one stays. @param {HTMLInputElement} animal */
function followAnimal(animal) {
  const { name } = animal.form.elements;
  if (!name.value || isReadyMade(name)) name.value = animal.dataset.name;
}

/** A typed name counts for more than a ticked face. @param {HTMLInputElement} name */
function tickNoFaceWhileNamed({ form, value }) {
  for (const face of form.querySelectorAll(".chooser [name=player]")) face.checked = !value.trim() && face.defaultChecked;
}

/** At a full table, somebody gets up for the face just picked. @param {HTMLInputElement} face */
function keepTablePossible(face) {
  const faces = face.closest("[data-most]");
  const picked = [...faces.querySelectorAll(":checked")];
  if (picked.length > Number(faces.dataset.most)) picked.find((other) => other !== face).checked = false;
}

/** @param {HTMLInputElement} preset */
function restoreTicks({ form, value }) {
  for (const box of form.querySelectorAll(`.ticks-${value} input`)) box.checked = box.defaultChecked;
}
