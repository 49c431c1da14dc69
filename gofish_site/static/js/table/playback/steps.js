// Shows one step, beat by beat. Time goes where the player is, and the rest is brisk.

import { announce, nodesOf } from "../audio/speech.js";
import { byId, isOwnSeat, table } from "../page.js";
import { pick } from "../view/picking.js";

/** Milliseconds at the normal pace: for the player's own beat, one addressed to them, and any other. */
const TIMES = {
  question: { own: 600, toYou: 1100, other: 750 },
  miss: { own: 400, toYou: 300, other: 330 },
  hit: { own: 850, toYou: 850, other: 650 },
  draw: { own: 1000, other: 330 },
  lucky: { own: 1800, other: 1300 },
  book: { own: 1700, other: 1050 },
  lead: { own: 1200, other: 1000 },
};

/** @param {Beat} beat */
function timeFor({ kind, seat, to, count }) {
  const times = TIMES[kind] ?? TIMES[count ? "hit" : "miss"];
  if (isOwnSeat(seat)) return times.own;
  return to !== undefined && isOwnSeat(to) ? times.toYou : times.other;
}

export class Steps {
  /** @param {Parts} parts */
  constructor({ pace, sounds, speech, board, motion, prompter }, answering) {
    Object.assign(this, { pace, sounds, speech, board, motion, tips: prompter.tips, answering });
  }

  /**
   * @param {Step} step
   * @param {(waiting: boolean) => void} onWaiting Told while the screen waits for a person.
   */
  async show({ number, beats, sentences, board }, onWaiting) {
    // The seats' last parts show who won, so they wait for the end of the step.
    const { talk, pond, hand } = board.parts;
    const parts = board.phase === "over" ? { talk, pond, hand } : board.parts;
    for (const [place, beat] of beats.entries()) {
      if (beat.kind === "answer") {
        onWaiting(true);
        await this.answering.waitFor(beat, number);
        onWaiting(false);
      }
      const sentence = sentences[place];
      this.board.showBeat(beat.kind);
      announce(nodesOf(sentence));
      const saidInPerson = beat.kind === "answer" && this.answering.isYoursToGive(beat);
      const said = saidInPerson ? undefined : this.speech.say(nodesOf(beat.aloud ?? sentence));
      await this[beat.kind](beat, { sentence, parts, time: timeFor(beat) });
      await this.pace.pause(0, said);
    }
    this.board.showCheer();
    this.board.showParts(board.parts);
  }

  /** All that is left of a step when nobody is watching it. @param {Step} step */
  mention({ number, beats: [first, second], sentences }) {
    if (first.kind === "question" && isOwnSeat(first.seat)) pick("");
    if (first.kind === "question") this.answering.passOver(second, number);
    for (const sentence of sentences) announce(nodesOf(sentence));
  }

  /** @param {string} sentence */
  cheer(sentence) {
    this.board.showCheer(sentence);
    this.motion.popIn(byId("cheer"));
  }

  // Each kind of beat has a method of its name.

  async question({ seat }, { parts, time }) {
    if (isOwnSeat(seat)) pick("");
    this.board.showParts({ talk: parts.talk });
    this.board.showMoods({ [seat]: "asking" });
    this.motion.speak(table.querySelector(".question .bubble"), seat);
    this.sounds.play("ask");
    await this.pace.pause(time);
    if (!isOwnSeat(seat)) await this.tips.teachInPassing("watch");
  }

  async answer(beat, { parts, time }) {
    const { seat, to, count } = beat;
    this.board.showMoods(count ? { [to]: "pleased", [seat]: "sorry" } : { [seat]: "pleased" });
    this.motion.speak(table.querySelector(".answer .bubble"), seat);
    this.sounds.play(count ? "hit" : "miss");
    if (!count) return this.pace.pause(time);
    const flight = this.motion.handOver(beat, time);
    // The cards in the air are the ones that were in the hand.
    this.board.showParts({ [`seat-${seat}`]: parts[`seat-${seat}`], hand: isOwnSeat(seat) && parts.hand });
    return flight;
  }

  async draw(beat, { sentence, parts, time }) {
    // Someone else's draw is too brief to be worth a redrawing of its own.
    if (isOwnSeat(beat.seat)) {
      this.board.showMoods({});
      this.board.showParts({ pond: parts.pond, talk: parts.talk });
      this.cheer(sentence);
    }
    this.sounds.play("draw");
    await this.motion.draw(beat, time);
  }

  async lucky(beat, { sentence, parts, time }) {
    this.board.showMoods({ [beat.seat]: "pleased" });
    this.board.showParts({ pond: parts.pond, talk: parts.talk });
    this.cheer(sentence);
    this.sounds.play("lucky");
    await this.motion.luckyCatch(beat, time);
  }

  async book(beat, { sentence, parts, time }) {
    const { seat } = beat;
    this.board.showMoods({ [seat]: "pleased" });
    this.cheer(sentence);
    this.sounds.play("book");
    const flight = this.motion.layBook(beat, time);
    this.board.showParts({ hand: parts.hand });
    await flight;
    this.board.showParts({ [`seat-${seat}`]: parts[`seat-${seat}`], [`catches-${seat}`]: parts[`catches-${seat}`] });
    this.motion.scoreUp(seat);
    await this.tips.teachInPassing("book");
  }

  async lead(_, { sentence, time }) {
    this.cheer(sentence);
    await this.pace.pause(time);
  }
}
