// Share and Copy, for the field marked data-share-text. Plain http has no API for either.

export function offerSharing() {
  showButtons();
  document.addEventListener("htmx:afterSettle", showButtons);
  document.addEventListener("click", ({ target }) => {
    const box = target.closest("[data-share]");
    const field = box?.querySelector("[data-share-text]");
    if (!field) return;
    if (target === field) field.select();
    if (target.closest("[data-copy]")) copy(box, field);
    if (target.closest("[data-send]")) {
      navigator.share({ text: field.value }).catch((error) => error.name === "AbortError" || copy(box, field));
    }
  });
}

function showButtons() {
  for (const button of document.querySelectorAll("[data-copy]")) button.hidden = false;
  for (const button of document.querySelectorAll("[data-send]")) button.hidden = !navigator.share;
}

/**
 * @param {HTMLElement} box
 * @param {HTMLInputElement} field
 */
async function copy(box, field) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    field.focus();
    field.setSelectionRange(0, field.value.length);
    copied = document.execCommand("copy");
  }
  const status = box.querySelector("[data-copied]");
  status.textContent = copied ? status.dataset.copied : status.dataset.notCopied;
}
