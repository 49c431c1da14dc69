// Soft sounds, made here from a few notes each. Nothing sounds before a tap.

/** Each note is its start and length in seconds, its pitch in hertz, and a pitch to glide to. */
const TUNES = {
  pick: [[0, 0.07, 660]],
  ask: [[0, 0.1, 440], [0.1, 0.16, 554]],
  hit: [[0, 0.1, 523], [0.09, 0.1, 659], [0.18, 0.2, 784]],
  miss: [[0, 0.14, 392], [0.14, 0.22, 330]],
  draw: [[0, 0.14, 240, 720], [0.12, 0.1, 380, 980]],
  lucky: [[0, 0.1, 784], [0.08, 0.1, 988], [0.16, 0.1, 1175], [0.24, 0.3, 1568]],
  book: [[0, 0.4, 523], [0.08, 0.4, 659], [0.16, 0.4, 784], [0.24, 0.5, 1047]],
  turn: [[0, 0.14, 587], [0.13, 0.3, 880]],
  win: [[0, 0.2, 523], [0.16, 0.2, 659], [0.32, 0.2, 784], [0.48, 0.3, 1047], [0.76, 0.15, 784], [0.9, 0.7, 1047]],
  end: [[0, 0.3, 523], [0.25, 0.3, 440], [0.5, 0.6, 523]],
};
const LOUDNESS = 0.12;

export class Sounds {
  /** @param {Parts} parts */
  constructor({ preferences, pace }) {
    Object.assign(this, { preferences, pace });
    /** @type {AudioContext | null} */
    this.audio = null;
  }

  areWanted() {
    return this.preferences.sound && !this.preferences.muted;
  }

  /** Call from a tap or a key press. */
  async wake() {
    const Context = window.AudioContext ?? window.webkitAudioContext;
    if (!this.areWanted() || !Context) return;
    // Otherwise an iPhone's silent switch mutes these while the table's own switch says on.
    if (navigator.audioSession) navigator.audioSession.type = "playback";
    this.audio ??= new Context();
    if (this.audio.state !== "running") await this.audio.resume().catch(() => {});
  }

  /** @param {keyof typeof TUNES} name */
  play(name) {
    // The chime is needed most by someone who is looking at another tab.
    if (!this.pace.isRushing() || name === "turn") this.playNotes(TUNES[name]);
  }

  /** @param {number[][]} notes */
  playNotes(notes) {
    const { audio } = this;
    if (!this.areWanted() || audio?.state !== "running") return;
    for (const [delay, length, pitch, glide] of notes) {
      const start = audio.currentTime + delay;
      const [tone, volume] = [audio.createOscillator(), audio.createGain()];
      tone.frequency.setValueAtTime(pitch, start);
      if (glide) tone.frequency.exponentialRampToValueAtTime(glide, start + length);
      volume.gain.setValueAtTime(0, start);
      volume.gain.linearRampToValueAtTime(LOUDNESS, start + 0.015);
      volume.gain.exponentialRampToValueAtTime(0.001, start + length);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + length);
    }
  }
}
