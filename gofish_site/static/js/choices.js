// One choice in a form suggests another.

export function helpWithChoices() {
  document.addEventListener("change", ({ target }) => {
    if (target.name === "animal") followAnimal(target);
    if (target.name === "opponent") keepTablePossible(target);
    if (target.name === "preset") followPreset(target);
    if (target.name === "pack") followPack(target);
    if (target.matches(".ticks input")) keepNamedShort(target);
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

/** Little ones brings Easy and the creatures, and takes them away again. @param {HTMLInputElement} preset */
function followPreset({ form, value }) {
  const { level, pack, opened_on: openedOn } = form.elements;
  const rules = form.querySelector(".rules-to-pick");
  const wasLittle = (rules.dataset.preset ?? openedOn.value) === "little";
  if (value === "little") {
    Object.assign(rules.dataset, { usualLevel: level.value, usualPack: pack.value });
    [level.value, pack.value] = ["easy", "creatures"];
  } else if (wasLittle) {
    if (level.value === "easy") level.value = rules.dataset.usualLevel || "normal";
    if (pack.value === "creatures") pack.value = rules.dataset.usualPack ?? "numbers";
  }
  rules.dataset.preset = value;
  if (value === "ours") rules.querySelector("details").open = true;
}

/** Little ones is never played with numbers. @param {HTMLInputElement} pack */
function followPack({ form, value }) {
  form.querySelector("[data-pack-named]")?.remove();
  if (value === "numbers" && form.elements.preset.value === "little") form.querySelector("#preset-classic").click();
}

/** "Ask for one card" is played with a short pack. @param {HTMLInputElement} box */
function keepNamedShort(box) {
  const other = (value) => box.closest(".ticks").querySelector(`[value=${value}]`);
  if (box.value === "named" && box.checked) other("short").checked = true;
  if (box.value === "short" && !box.checked) other("named").checked = false;
}
