// One choice in a form suggests another.

export function helpWithChoices() {
  document.addEventListener("change", ({ target }) => {
    if (target.name === "animal") followAnimal(target);
    if (target.name === "rule") target.form.elements.preset.value = "ours";
    if (target.name === "preset") followPreset(target);
  });
}

/** A ready-made name follows the animal; a typed one stays. @param {HTMLInputElement} animal */
function followAnimal(animal) {
  const { name, animal: animals } = animal.form.elements;
  const readyMade = [...animals].map((each) => each.dataset.name);
  if (!name.value || readyMade.includes(name.value)) name.value = animal.dataset.name;
}

/** @param {HTMLInputElement} preset */
function followPreset({ form, value }) {
  if (value === "ours") form.querySelector("details").open = true;
  else for (const rule of form.elements.rule) rule.checked = false;
  const pictures = form.querySelector("[name=pictures][type=checkbox]");
  if (pictures && value === "little") pictures.checked = true;
}
