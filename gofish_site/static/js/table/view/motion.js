// Things in flight. Only transform and opacity are animated; with reduced motion things fade.

import { flip } from "../../direction.js";
import { after, byId, fromStock, isOwnSeat, seatAt, showArt, table } from "../page.js";
import { bookOf, cardsOf, hasPack } from "./cards.js";

const EASE = "cubic-bezier(0.3, 0, 0.2, 1)";
const SETTLE = "cubic-bezier(0.3, 1.5, 0.5, 1)";
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {{x: number, y: number, scale: number}} Spot Its scale is against a card in the hand. */

/** @returns {Spot} */
function spotOf(element, scale, down = 0.5) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height * down, scale };
}

/** Where a seat's cards are, and for your own, that rank's if you hold it. */
function handOf(seat, rank) {
  if (isOwnSeat(seat)) return spotOf(byId(`rank-${rank}`) ?? byId("hand"), 1);
  return spotOf(seatAt(seat).querySelector(".sitter"), 0.3, 0.72);
}

function pond(scale) {
  return spotOf(table.querySelector(".floats"), scale);
}

/** Over the pond, and low enough that a card of this scale clears the words above it. */
function underTheCheer(scale) {
  const spot = pond(scale);
  const card = table.querySelector(".held")?.offsetHeight ?? innerHeight / 6;
  return { ...spot, y: Math.max(spot.y, spotOf(byId("cheer"), 1, 1).y + card * scale * 0.62) };
}

/** `tilt` and `across` follow the page, so cards in flight fan out as the hand does. @param {Spot} spot */
function at({ x, y, scale }, tilt = 0, across = 0, up = 0) {
  return `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${scale}) translate(${across * flip() * 100}%, ${-up * 100}%) rotate(${tilt * flip()}deg)`;
}

/** Up and over, slowest at the top, where the cards can be seen. */
function arc(from, to, scale) {
  const top = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 + (from.y === to.y ? 30 : 0), scale };
  return (place) => [
    { transform: at(from), easing: "cubic-bezier(0.2, 0.6, 0.5, 0.9)" },
    { transform: at(top, place * 10 - 5, place * 0.55, 0.15), easing: "cubic-bezier(0.6, 0.05, 0.7, 0.6)" },
    { transform: at(to, 3) },
  ];
}

export class Motion {
  /** @param {Parts} parts */
  constructor({ pace }) {
    this.pace = pace;
    /** The deal's. @type {Animation[]} */
    this.arrivals = [];
  }

  /**
   * Each piece removes itself when it lands.
   * @param {HTMLElement[]} pieces
   * @param {(place: number, index: number) => Keyframe[]} route `place` runs from -n to n across them.
   * @param {number} duration At the normal pace.
   * @returns {Animation[]}
   */
  launch(pieces, route, duration, stagger = 0) {
    if (this.pace.isRushing()) return [];
    return pieces.map((piece, index) => {
      let frames = route(index - (pieces.length - 1) / 2, index);
      if (stillness.matches) {
        const { transform } = frames[Math.floor(frames.length / 2)];
        frames = [0, 1, 1, 0].map((opacity) => ({ transform, opacity }));
      }
      piece.classList.add("flier");
      piece.setAttribute("aria-hidden", "true");
      table.append(piece);
      const flight = piece.animate(frames, { duration: this.pace.scaled(duration), delay: this.pace.scaled(index * stagger), fill: "both" });
      flight.onfinish = () => piece.remove();
      return flight;
    });
  }

  /** Waits for `time`, which may be less than they take, so that the next beat overlaps. */
  async follow(flights, time) {
    if (!flights.length) return;
    let hurried = true;
    await this.pace.untilDoneOrHurried(after(this.pace.scaled(time)).then(() => (hurried = false)));
    if (hurried) for (const flight of flights) flight.finish();
  }

  splash(spot, duration) {
    const route = () => [
      { transform: at({ ...spot, scale: spot.scale * 0.3 }), opacity: 1, easing: "ease-out" },
      { transform: at(spot, 0, 0, 0.2), opacity: 1 },
      { transform: at({ ...spot, scale: spot.scale * 1.2 }, 0, 0, 0.1), opacity: 0 },
    ];
    return this.launch([fromStock("splash")], route, duration);
  }

  handOver(beat, time) {
    const scale = isOwnSeat(beat.seat) || isOwnSeat(beat.to) ? 1.05 : 0.7;
    const route = arc(handOf(beat.seat, beat.rank), handOf(beat.to, beat.rank), scale);
    return this.follow(this.launch(cardsOf(beat), route, time), time);
  }

  draw(beat, time) {
    const own = isOwnSeat(beat.seat);
    const [from, to] = [pond(0.45), handOf(beat.seat, beat.cards[0]?.slice(0, -1))];
    const flights = this.launch(cardsOf(beat), arc(from, to, own ? 1.2 : 0.55), own ? time : time * 1.5);
    return this.follow(own ? [...this.splash({ ...from, scale: 1 }, 500), ...flights] : flights, time);
  }

  /** The card jumps out of the water, hangs there for all to see, and goes to its hand. */
  luckyCatch(beat, time) {
    const [water, to] = [pond(0.2), handOf(beat.seat, beat.rank)];
    const high = underTheCheer(1.2);
    const route = () => [
      { transform: at(water, -200, 0, -1), easing: SETTLE },
      { transform: at(high, -6), offset: 0.3 },
      { transform: at(high, 6, 0, 0.04), offset: 0.75, easing: EASE },
      { transform: at(to) },
    ];
    const spray = this.splash({ ...water, scale: 3.6 }, time * 0.6);
    return this.follow([...spray, ...this.launch(cardsOf(beat), route, time)], time);
  }

  /** The cards fan out over the water, and their creature leaps out of them to its owner's side. */
  layBook(beat, time) {
    const [from, water] = [handOf(beat.seat, beat.rank), { ...underTheCheer(1.35), scale: 0.9 }];
    const catches = byId(`catches-${beat.seat}`);
    const home = spotOf(catches.offsetWidth ? (catches.lastElementChild ?? catches) : seatAt(beat.seat), 0.4);
    if (hasPack()) return this.showBook(beat, [from, water, home], time);
    const creature = fromStock("creature");
    showArt(creature.querySelector("use"), `rank-${beat.rank}`);
    const gather = (place) => [
      { transform: at(from), opacity: 1, easing: EASE },
      { transform: at(water, place * 9, place * 0.7), opacity: 1, offset: 0.22 },
      { transform: at(water, place * 9, place * 0.7), opacity: 1, offset: 0.5, easing: EASE },
      { transform: at({ ...water, scale: 0.6 }), opacity: 0, offset: 0.7 },
      { transform: at({ ...water, scale: 0.6 }), opacity: 0 },
    ];
    const leap = () => [
      { transform: at({ ...water, scale: 0.5 }), opacity: 0 },
      { transform: at({ ...water, scale: 0.5 }), opacity: 0, offset: 0.36, easing: SETTLE },
      { transform: at({ ...water, scale: 1.7 }, -8, 0, 0.12), opacity: 1, offset: 0.58 },
      { transform: at({ ...water, scale: 1.7 }, 8, 0, 0.16), opacity: 1, offset: 0.74, easing: "ease-in" },
      { transform: at(home), opacity: 1 },
    ];
    return this.follow([...this.launch(cardsOf(beat), gather, time), ...this.launch([creature], leap, time)], time);
  }

  /** A pack's book stays side by side over the water, long enough to be read. @param {Spot[]} spots */
  showBook(beat, [from, water, home], time) {
    const route = () => [
      { transform: at({ ...from, scale: 0.4 }), opacity: 0, easing: SETTLE },
      { transform: at({ ...water, scale: 1 }, -2), opacity: 1, offset: 0.2 },
      { transform: at({ ...water, scale: 1 }, 2, 0, 0.04), opacity: 1, offset: 0.84, easing: "ease-in" },
      { transform: at({ ...home, scale: 0.2 }), opacity: 1 },
    ];
    const spray = this.splash({ ...water, scale: 3.6 }, time * 0.6);
    return this.follow([...spray, ...this.launch([bookOf(beat)], route, time * 1.3)], time * 1.3);
  }

  /** @param {number} seat */
  scoreUp(seat) {
    this.popIn(seatAt(seat).querySelector(".score"), 1.8);
    this.popIn(byId(`catches-${seat}`).lastElementChild, 1.4);
  }

  /** It never holds up play: the cards can be tapped while they arrive. */
  deal() {
    const water = pond(0.45);
    const hands = [...table.querySelectorAll(".seat")].map((seat) => handOf(seat.dataset.seat));
    const backs = Array.from({ length: hands.length * 3 }, () => fromStock("back"));
    const route = (_, index) => [
      { transform: at(water), opacity: 0, easing: EASE },
      { transform: at(hands[index % hands.length]), opacity: 1, offset: 0.9 },
      { transform: at(hands[index % hands.length]), opacity: 0 },
    ];
    this.arrivals.push(...this.launch(backs, route, 450, 180 / hands.length));
    table.querySelectorAll(".lift").forEach((cards, index) => {
      const { x, y } = spotOf(cards, 1);
      const from = stillness.matches ? {} : { transform: `translate(${water.x - x}px, ${water.y - y}px) scale(0.3)` };
      const timing = { duration: 420, delay: index * 55, easing: EASE, fill: "backwards" };
      this.arrivals.push(cards.animate([{ ...from, opacity: 0, offset: 0 }], timing));
    });
  }

  /** Cards still on their way from the pond would hide what has begun. */
  finishDeal() {
    for (const arrival of this.arrivals.splice(0)) arrival.finish();
  }

  /** @param {Element | null} element */
  popIn(element, from = 0.6) {
    if (!element || this.pace.isRushing()) return;
    const start = stillness.matches ? { opacity: 0 } : { transform: `scale(${from})` };
    element.animate([{ ...start, offset: 0 }], { duration: 260, easing: SETTLE });
  }

  /**
   * A bubble grows out of its speaker's face.
   * @param {Element} bubble
   * @param {number} seat
   */
  speak(bubble, seat) {
    // An answer is right under its face, and measuring would cost a frame.
    if (this.pace.isRushing() || stillness.matches || bubble.parentElement.matches(".answer:not(.own)")) return this.popIn(bubble);
    const [from, to] = [spotOf(seatAt(seat).querySelector(".sitter"), 1), spotOf(bubble, 1)];
    const transform = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(0.15)`;
    bubble.animate([{ transform, offset: 0 }], { duration: this.pace.scaled(isOwnSeat(seat) ? 380 : 200), easing: "ease-out" });
  }
}

/** "No, this one." @param {Element} element */
export function wiggle(element) {
  const frames = stillness.matches
    ? [1, 0.4, 1].map((opacity) => ({ opacity }))
    : [-7, 7, -5, 3].map((tilt, n) => ({ transform: `rotate(${tilt}deg)`, offset: (n + 1) / 5 }));
  element.animate(frames, 600);
}

/** A reaction floats by its seat for a moment. */
export function floatBy(seat, element) {
  table.append(element);
  const spot = spotOf(seatAt(seat).querySelector(".sitter"), 1, isOwnSeat(seat) ? -0.3 : 0.75);
  const half = element.offsetWidth / 2;
  const transform = at({ ...spot, x: Math.min(Math.max(spot.x, half), table.clientWidth - half) });
  const frames = [0, 1, 1, 1, 1, 1, 1, 0].map((opacity) => ({ transform, opacity }));
  element.animate(frames, 3200).onfinish = () => element.remove();
}

export function celebrate() {
  if (stillness.matches) return;
  for (let n = 0; n < 24; n += 1) {
    const piece = fromStock("star");
    const [x, scale] = [Math.random() * innerWidth, 0.35 + Math.random() * 0.5];
    const frames = [
      { transform: at({ x, y: -60, scale }) },
      { transform: at({ x: x + Math.random() * 120 - 60, y: innerHeight + 60, scale }, 300) },
    ];
    table.append(piece);
    const timing = { duration: 2000 + Math.random() * 1200, delay: n * 50, easing: "ease-in", fill: "both" };
    piece.animate(frames, timing).onfinish = () => piece.remove();
  }
}
