// Everything in your own pond answers a tap: it moves, calls out, and says its name.

import { Sounds } from "./table/audio/sounds.js";
import { chosenVoice, mayTryUnlisted } from "./voices.js";
import { pageLanguage } from "./language.js";

const MOTIONS = {
  leap: ["translateY(-35%) rotate(-25deg)", "translateY(-50%) scale(1.2)", "translateY(-25%) rotate(25deg)"],
  hop: ["scale(1.15, 0.8)", "translateY(-40%) scale(0.95, 1.1)", "scale(1.15, 0.85)", "translateY(-18%)"],
  rock: ["rotate(-16deg) scale(1.15)", "rotate(14deg) scale(1.2)", "rotate(-10deg) scale(1.15)", "rotate(6deg)"],
  glide: ["translateX(30%) rotate(5deg) scale(1.1)", "translateX(-30%) rotate(-5deg) scale(1.1)"],
  puff: ["scale(0.85, 1.1)", "scale(1.45)", "scale(1.05)", "scale(1.25)"],
  spin: ["rotate(120deg) scale(1.3)", "rotate(240deg) scale(1.3)", "rotate(360deg)"],
};
/** Notes as in sounds.js: start, length, pitch, and a pitch to glide to. */
const CALLS = {
  pop: [[0, 0.1, 260, 700], [0.12, 0.1, 340, 880], [0.24, 0.12, 420, 1100]],
  quack: [[0, 0.16, 620, 380], [0.2, 0.2, 620, 340]],
  croak: [[0, 0.08, 190, 260], [0.09, 0.16, 220, 340], [0.3, 0.08, 190, 260], [0.39, 0.16, 220, 340]],
  plod: [[0, 0.18, 262], [0.22, 0.18, 220], [0.44, 0.25, 262]],
  ting: [[0, 0.25, 1047], [0.1, 0.25, 1319], [0.2, 0.4, 1568]],
  click: [[0, 0.04, 1300], [0.08, 0.04, 1100], [0.16, 0.04, 1300], [0.24, 0.04, 1100]],
  peep: [[0, 0.1, 1000, 1400], [0.15, 0.14, 1000, 1500]],
  song: [[0, 0.5, 220, 440], [0.3, 0.6, 440, 260]],
  toot: [[0, 0.2, 294], [0, 0.2, 370], [0.26, 0.45, 294], [0.26, 0.45, 370]],
  breeze: [[0, 0.4, 500, 900], [0.2, 0.5, 850, 450]],
};
const STEPS = { ArrowDown: 1, ArrowUp: -1, ArrowRight: 1, ArrowLeft: -1 };
const REST_AFTER_CANCEL = 150;
const TAG_LASTS = 2200;
const WORTH_SCROLLING = 24;

const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

class OwnPond {
  /** @param {HTMLElement} pond */
  constructor(pond) {
    this.pond = pond;
    this.tag = pond.querySelector(".name-tag");
    this.stops = [...pond.querySelectorAll("button")];
    this.preferences = { muted: "muted" in pond.dataset, sound: "sounds" in pond.dataset };
    this.sounds = new Sounds({ preferences: this.preferences });
    this.makeTheTabStop(pond.querySelector(".newest"));
    document.addEventListener("preferences", ({ detail }) => Object.assign(this.preferences, detail));
    pond.addEventListener("keydown", (event) => this.onKey(event));
    pond.addEventListener("click", ({ target }) => {
      const resident = target.closest(".resident");
      if (resident) this.answer(resident);
    });
    for (const arrow of pond.querySelectorAll("[data-way]")) scrollWith(arrow, pond.querySelector(".panorama"));
  }

  /** The whole pond is one stop for Tab, and the arrow keys move within it. */
  makeTheTabStop(stop) {
    for (const each of this.stops) each.tabIndex = each === stop ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (!(event.key in STEPS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const mirrored = document.dir === "rtl" && /Left|Right/.test(event.key);
    const place = this.stops.indexOf(event.target) + STEPS[event.key] * (mirrored ? -1 : 1);
    const next = this.stops[(place + this.stops.length) % this.stops.length];
    this.makeTheTabStop(next);
    next.focus();
  }

  /** @param {HTMLElement} resident */
  answer(resident) {
    move(resident);
    if (!resident.closest(".greeter")) this.showName(resident);
    this.callOut(resident);
    if (resident.hasAttribute("aria-pressed")) this.changeSky(resident);
  }

  showName(resident) {
    const { tag } = this;
    tag.textContent = resident.dataset.called;
    tag.hidden = false;
    const [box, frame] = [resident, tag.offsetParent].map((each) => each.getBoundingClientRect());
    const centred = box.left + (box.width - tag.offsetWidth) / 2;
    tag.style.left = `${Math.max(4, Math.min(centred, innerWidth - tag.offsetWidth - 4)) - frame.left}px`;
    tag.style.top = `${box.top - frame.top - tag.offsetHeight}px`;
    clearTimeout(this.hiding);
    this.hiding = setTimeout(() => (tag.hidden = true), TAG_LASTS);
  }

  async callOut(resident) {
    if (this.preferences.muted) return;
    say(resident.dataset.called);
    await this.sounds.wake();
    const higher = resident.matches(".young") ? 1.5 : 1;
    this.sounds.playNotes(CALLS[resident.dataset.sound].map(([at, length, ...pitches]) => [at, length, ...pitches.map((pitch) => pitch * higher)]));
  }

  changeSky(resident) {
    const { dataset } = document.body;
    dataset.sky = dataset.sky === resident.dataset.keepsake ? "" : resident.dataset.keepsake;
    for (const each of this.pond.querySelectorAll("[aria-pressed]")) {
      each.setAttribute("aria-pressed", String(each.dataset.keepsake === dataset.sky));
    }
  }
}

/** An arrow shows only while there is more of the pond on its side. */
function scrollWith(arrow, panorama) {
  const way = Number(arrow.dataset.way) * (document.dir === "rtl" ? -1 : 1);
  const show = () => {
    const [seen, whole] = [panorama, panorama.firstElementChild].map((each) => each.getBoundingClientRect());
    arrow.hidden = (way > 0 ? whole.right - seen.right : seen.left - whole.left) < WORTH_SCROLLING;
  };
  arrow.addEventListener("click", () => panorama.scrollBy({ left: way * panorama.clientWidth * 0.7, behavior: isStill() ? "auto" : "smooth" }));
  panorama.addEventListener("scroll", show);
  new ResizeObserver(show).observe(panorama);
}

function move(resident) {
  const steps = MOTIONS[resident.dataset.motion];
  const transform = ["none", ...steps, ...(resident.dataset.motion === "spin" ? [] : ["none"])];
  for (const picture of resident.querySelectorAll(".art")) {
    picture.animate(isStill() ? { opacity: [1, 0.4, 1] } : { transform }, { duration: 800, easing: "ease-in-out" });
  }
}

/** It must start within the tap, or iOS drops it. */
function say(words) {
  const speaker = window.speechSynthesis;
  const voice = chosenVoice();
  if (!speaker || !(voice || mayTryUnlisted(pageLanguage()))) return;
  const utterance = Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice?.lang ?? pageLanguage() });
  if (!speaker.speaking) return speaker.speak(utterance);
  // Safari swallows words that follow a cancel at once.
  speaker.cancel();
  return setTimeout(() => speaker.speak(utterance), REST_AFTER_CANCEL);
}

new OwnPond(document.getElementById("own-pond"));
