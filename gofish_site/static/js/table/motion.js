// Cards in flight. Only transform and opacity are animated; with reduced motion things fade.

import { isRushing, paced, untilDoneOrHurried } from "./pace.js";
import { byId, elementFrom, fromStock, isOwnSeat, isShown, seatAt, table } from "./page.js";

const EASE = "cubic-bezier(0.3, 0, 0.2, 1)";
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Animation[]} */
const arrivals = [];

/** @typedef {{x: number, y: number, scale: number}} Spot */

/** @returns {Spot} */
function spotOf(element, scale) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, scale };
}

/** Where a seat's cards are, and for your own, that rank's if you hold it. */
function handOf(seat, rank) {
  if (!isOwnSeat(seat)) return spotOf(seatAt(seat).querySelector(".portrait"), 0.45);
  return spotOf(byId(`rank-${rank}`) ?? byId("hand"), 1);
}

function cardWidth() {
  return Math.max(54, Math.min(innerWidth / 5.5, innerHeight / 8));
}

/** @param {Spot} spot */
function at({ x, y, scale }, extra = "") {
  return `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${scale}) ${extra}`;
}

/**
 * @param {HTMLElement[]} cards
 * @param {(place: number) => Keyframe[]} route `place` runs from -n to n across the cards.
 * @param {number} duration At the normal pace.
 */
async function fly(cards, route, duration, stagger = 70) {
  if (isRushing()) return;
  const flights = cards.map((card, index) => {
    let frames = route(index - (cards.length - 1) / 2, index);
    if (stillness.matches) {
      const { transform } = frames[Math.floor(frames.length / 2)];
      frames = [0, 1, 1, 0].map((opacity) => ({ transform, opacity }));
    }
    card.classList.add("flier");
    card.setAttribute("aria-hidden", "true");
    card.style.setProperty("--card", `${cardWidth()}px`);
    table.append(card);
    return card.animate(frames, { duration: paced(duration), delay: paced(index * stagger), fill: "both" }).finished;
  });
  await untilDoneOrHurried(Promise.all(flights));
  for (const card of cards) card.remove();
}

function cardsOf({ faces, count }) {
  return Array.from({ length: count }, (_, n) => (faces[n] ? elementFrom(faces[n]) : fromStock("back")));
}

function rankOn(card) {
  return card.querySelector(".index")?.textContent;
}

function travel(cards, from, to) {
  const route = (place) => {
    const middle = { x: (from.x + to.x) / 2 + place * cardWidth() * 0.5, y: (from.y + to.y) / 2, scale: 1.1 };
    return [
      { transform: at(from, "rotate(0deg)"), easing: "ease-out" },
      { transform: at(middle, `rotate(${place * 10 - 4}deg)`), easing: "ease-in-out" },
      { transform: at(to, "rotate(0deg)") },
    ];
  };
  return fly(cards, route, 700);
}

export function handOver(step) {
  const cards = cardsOf(step);
  const rank = rankOn(cards[0]);
  return travel(cards, handOf(step.target, rank), handOf(step.seat, rank));
}

export function draw(step) {
  const cards = cardsOf(step);
  return travel(cards, spotOf(byId("pond"), 0.4), handOf(step.seat, rankOn(cards[0])));
}

/** The card rises from the pond, turns over for all to see, and goes to its hand. */
export async function luckyDraw(step) {
  const [card] = cardsOf(step);
  const pond = spotOf(byId("pond"), 0.4);
  const raised = { ...pond, scale: 1.5 };
  const rise = [{ transform: at(pond, "scaleX(1)") }, { transform: at(raised, "scaleX(1)") }, { transform: at(raised, "scaleX(0)") }];
  await fly([fromStock("back")], () => rise, 450);
  const show = [
    { transform: at(raised, "scaleX(0)") },
    { transform: at(raised, "scaleX(1)"), offset: 0.15 },
    { transform: at(raised, "scaleX(1)"), offset: 0.7, easing: EASE },
    { transform: at(handOf(step.seat, rankOn(card)), "scaleX(1)") },
  ];
  await fly([card], () => show, 1400);
}

/** The cards fan out over the water, gather, and go down beside their maker. */
export function layBook({ seat, rank, faces }) {
  const cards = faces.map(elementFrom);
  const [from, to] = [handOf(seat, rank), spotOf(seatAt(seat).querySelector(".books"), 0.3)];
  const water = { x: innerWidth / 2, y: spotOf(byId("pond"), 1).y, scale: 1.1 };
  const route = (place) => {
    const fanned = at({ ...water, x: water.x + place * cardWidth() * 0.85 }, `rotate(${place * 8}deg)`);
    return [
      { transform: at(from, "rotate(0deg)"), easing: EASE },
      { transform: fanned, offset: 0.25 },
      { transform: fanned, offset: 0.6, easing: EASE },
      { transform: at(water, "rotate(0deg)"), offset: 0.75, easing: EASE },
      { transform: at(to, "rotate(0deg)") },
    ];
  };
  return fly(cards, route, 1500, 0);
}

/** It never holds up play: the cards can be tapped while they arrive. */
export function deal() {
  const pond = spotOf(byId("pond"), 0.4);
  const seats = [...table.querySelectorAll(".seat")];
  const backs = Array.from({ length: seats.length * 3 }, () => fromStock("back"));
  const route = (_, index) => [
    { transform: at(pond), opacity: 0, easing: EASE },
    { opacity: 1, offset: 0.1 },
    { transform: at(handOf(seats[index % seats.length].dataset.seat)), opacity: 1, offset: 0.9 },
    { transform: at(handOf(seats[index % seats.length].dataset.seat)), opacity: 0 },
  ];
  fly(backs, route, 450, 180 / seats.length);
  table.querySelectorAll(".lift").forEach((cards, index) => {
    const { x, y } = spotOf(cards, 1);
    const from = stillness.matches ? "none" : `translate(${pond.x - x}px, ${pond.y - y}px) scale(0.3)`;
    const timing = { duration: 420, delay: index * 55, easing: EASE, fill: "backwards" };
    arrivals.push(cards.animate([{ transform: from, opacity: 0 }, { transform: "none", opacity: 1 }], timing));
  });
}

/** Cards still on their way from the pond would catch a tap that was meant for it. */
export function finishDeal() {
  for (const arrival of arrivals.splice(0)) arrival.finish();
}

/** Stacks slide to their new places instead of jumping. @param {() => void} change */
export function slidingHand(change) {
  if (isRushing() || stillness.matches) return change();
  const stacks = () => [...table.querySelectorAll(".stack")];
  const measured = (stack) => spotOf(stack, stack.querySelector(".card").offsetWidth);
  const before = new Map(stacks().map((stack) => [stack.id, measured(stack)]));
  change();
  for (const [stack, now] of stacks().map((each) => [each, measured(each)])) {
    const was = before.get(stack.id);
    const from = was ? `translate(${was.x - now.x}px, ${was.y - now.y}px) scale(${was.scale / now.scale})` : "scale(1.2)";
    stack.animate([{ transform: from }, { transform: "none" }], { duration: 320, easing: EASE });
  }
}

/** @param {Element | null} element */
export function popIn(element) {
  if (!element || isRushing()) return;
  const from = stillness.matches ? "none" : "scale(0.7)";
  element.animate([{ transform: from, opacity: 0 }, { transform: "none", opacity: 1 }], { duration: 180, easing: EASE });
}

/** "No, this one." @param {Element} element */
export function wiggle(element) {
  const frames = stillness.matches
    ? [1, 0.4, 1].map((opacity) => ({ opacity }))
    : [0, -4, 4, -3, 0].map((tilt) => ({ transform: `rotate(${tilt}deg)` }));
  element.animate(frames, 500);
}

/** A reaction floats by its seat for a moment. */
export function floatBy(seat, element) {
  table.append(element);
  const portrait = seatAt(seat).querySelector(".portrait");
  const spot = spotOf(isShown(portrait) ? portrait : byId("ending"), 1);
  const half = element.offsetWidth / 2;
  const x = Math.min(Math.max(spot.x, half), innerWidth - half);
  const transform = at({ x, y: spot.y + (isOwnSeat(seat) ? -40 : 40), scale: 1 });
  const frames = [0, 1, 1, 1, 1, 1, 1, 0].map((opacity) => ({ transform, opacity }));
  element.animate(frames, 3200).onfinish = () => element.remove();
}

export function celebrate() {
  if (stillness.matches) return;
  for (let n = 0; n < 26; n += 1) {
    const piece = fromStock(n % 3 ? "star" : "splash");
    const [x, scale] = [Math.random() * innerWidth, 0.5 + Math.random() * 0.7];
    const frames = [
      { transform: at({ x, y: -60, scale }, "rotate(0deg)") },
      { transform: at({ x: x + Math.random() * 120 - 60, y: innerHeight + 60, scale }, "rotate(300deg)") },
    ];
    table.append(piece);
    const timing = { duration: 2000 + Math.random() * 1200, delay: n * 50, easing: "ease-in", fill: "both" };
    piece.animate(frames, timing).onfinish = () => piece.remove();
  }
}
