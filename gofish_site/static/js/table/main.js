// Makes the table's parts, each of which owns its state, and sets them going.

import { tellOfNoVoice } from "./audio/no-voice.js";
import { Sounds } from "./audio/sounds.js";
import { Speech } from "./audio/speech.js";
import { Client } from "./connection/client.js";
import { Prompter } from "./guidance/prompter.js";
import { listenToControls } from "./input/controls.js";
import { Switches } from "./input/switches.js";
import { TapGuard } from "./input/tap-guard.js";
import { start } from "./page.js";
import { Pace } from "./playback/pace.js";
import { Playback } from "./playback/playback.js";
import { Board } from "./view/board.js";
import { Motion } from "./view/motion.js";

/** @type {Parts} */
const parts = { preferences: { ...start.preferences, player: start.player } };
parts.pace = new Pace(parts);
parts.sounds = new Sounds(parts);
parts.speech = new Speech(parts);
parts.board = new Board();
parts.motion = new Motion(parts);
parts.switches = new Switches(parts);
parts.tapGuard = new TapGuard(parts);
parts.prompter = new Prompter(parts);
parts.playback = new Playback(parts);
parts.client = new Client(parts);

if (start.step === 0 && !start.side) parts.motion.deal();
listenToControls(parts);
parts.client.rest();
parts.prompter.sayTheOpening(start.step);
document.fonts.ready.then(() => parts.prompter.pointAtNextThing());
tellOfNoVoice(parts);
