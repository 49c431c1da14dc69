// How the cards, the rules and the level follow one another in a form.

/** @param {HTMLInputElement} target */
export function follow(target) {
  if (target.name === "preset") followPreset(target);
  if (target.name === "pack") followPack(target);
  if (target.matches(".ticks input")) keepNamedShort(target);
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
