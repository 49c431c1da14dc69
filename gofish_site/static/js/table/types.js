// Types for the table's scripts. No page loads this file.

/**
 * @typedef {object} Parts What main.js makes. Each class is given those that were made before it.
 * @property {Record<string, any>} preferences With `player`, whose they are. Only Switches changes them.
 * @property {import("./playback/pace.js").Pace} pace
 * @property {import("./audio/sounds.js").Sounds} sounds
 * @property {import("./audio/speech.js").Speech} speech
 * @property {import("./view/board.js").Board} board
 * @property {import("./view/motion.js").Motion} motion
 * @property {import("./input/switches.js").Switches} switches
 * @property {import("./input/tap-guard.js").TapGuard} tapGuard
 * @property {import("./guidance/prompter.js").Prompter} prompter
 * @property {import("./playback/playback.js").Playback} playback
 * @property {import("./connection/client.js").Client} client
 *
 * @typedef {object} Beat
 * @property {"question" | "answer" | "draw" | "lucky" | "book" | "lead"} kind
 * @property {number} seat Who speaks, draws or makes the book.
 * @property {number} [to] Who is spoken to.
 * @property {string} [rank]
 * @property {string} [face] The one that was asked for, under "Ask for one card".
 * @property {number} [count] How many cards move.
 * @property {string[]} [cards] Which, where this seat may know.
 * @property {boolean} [fishes] The pond has cards, so a miss is "Go fish!".
 * @property {string} [aloud] What to read aloud in place of the sentence.
 * @property {string} [awaited] What to show until a person taps out this answer.
 * @property {boolean} [unasked] Its speaker shares this device, and will not tap it out.
 *
 * @typedef {object} Side Whose side of the table a shared device shows.
 * @property {number | null} you Null between two holders.
 * @property {number[]} others
 * @property {number} player Whose settings it obeys.
 * @property {object} preferences
 *
 * @typedef {object} Step
 * @property {number} number
 * @property {Beat[]} beats
 * @property {string[]} sentences One for each beat.
 * @property {{phase: string, parts: Record<string, string>}} board
 * @property {object} [before] A whole board, if this step is seen from another side.
 */
