// The pages of packs. htmx fetches the preview, and this adds what only a browser can do.

const box = document.querySelector("textarea[data-most-bytes]");

// The server turns away a huge form unread, so it could not hand the text back.
box?.addEventListener("input", () => {
  const tooMuch = new Blob([box.value.replace(/\n/g, "\r\n")]).size > Number(box.dataset.mostBytes);
  box.setCustomValidity(tooMuch ? box.dataset.tooMuch : "");
  if (tooMuch) box.reportValidity();
});

for (const button of document.querySelectorAll("[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => window.print());
}
