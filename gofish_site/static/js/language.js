// The page's language, and the picker that changes it.

/** @returns {string} As the server writes it, such as "es" or "pt-br". */
export function pageLanguage() {
  return document.documentElement.lang.toLowerCase();
}

// The language may have been changed in another tab, and one page must not mix two.
document.addEventListener("htmx:configRequest", ({ detail }) => (detail.headers["Page-Language"] = pageLanguage()));

export function changeLanguageWhenPicked() {
  // An arrow key changes a closed list at each press, so the keyboard confirms with Enter or by leaving.
  let stepping = false;
  let sent = null;
  const send = (list) => {
    if (list.selectedOptions[0].defaultSelected || list.value === sent) return;
    sent = list.value;
    list.form.submit();
  };
  const onList = (type, listener) =>
    document.addEventListener(type, (event) => event.target.matches?.("#language select") && listener(event));
  onList("pointerdown", () => (stepping = false));
  onList("keydown", ({ key, target }) => {
    stepping = key !== "Enter" && key !== " ";
    if (key === "Enter") send(target);
  });
  onList("change", ({ target }) => {
    target.previousElementSibling.textContent = target.selectedOptions[0].text;
    if (!stepping) send(target);
  });
  onList("focusout", ({ target }) => send(target));
}
