// Home and a family's pages.

import { Follower } from "./follower.js";

const followed = document.querySelector("[data-follow]");
if (followed) new Follower(followed.dataset.follow);

// So that typing replaces the title that we offered, and is not added to it.
document.addEventListener("focusin", ({ target }) => {
  if (target.name === "title" && target.value === target.defaultValue) target.select();
});
