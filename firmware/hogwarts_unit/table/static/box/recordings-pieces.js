// One long recording: sending it, then hearing each piece and tapping what it is.

import { failure, request } from "../api.js";
import { confirmFirst } from "../confirm.js";
import { h } from "../dom.js";
import { doubleTapMs } from "../double-tap.js";
import { art, BUTTONS } from "../sounds.js";
import { hear, hearButton, latest, lengthOf, titleOf } from "./recordings-api.js";
import { uploadButton, uploadStatus } from "./recordings-upload.js";

/** @import { Cut, Piece, Sound, Sounds } from "./recordings-api.js" */

const PATH = "/api/recordings";

/** @type {string | null} the address of the piece in hand */
let chosen = null;
let busyUntil = 0; // or a second tap would name the next piece, unheard

/**
 * @param {Sounds} known
 * @param {number} version
 */
export function longRecording({ sounds, largest, most_minutes }, version) {
  const answer = latest(PATH, version);
  /** @type {Cut | undefined} */
  const cut = answer.data;
  return h("section.card.stack.long-recording", { tabindex: -1 },
    h("h2", "Record the toy in one go"),
    failure(answer),
    cut && (cut.pieces.length > 0 ? naming(cut, sounds) : [
      h("p",
        "Start a voice memo or a video in a quiet room. Press the toy’s buttons until you have heard every sound, ",
        "and wait two seconds between them. The box cuts the recording at its silences.",
      ),
      uploadButton({ path: PATH, text: "Choose the recording", largest }),
      h("p.hint", `Up to ${most_minutes} minutes and ${largest / 1e6} MB. Reading out the narrator’s lines works the same way.`),
    ]),
    uploadStatus(PATH, "Cutting it at its silences. A long recording can take a few minutes…"),
  );
}

/**
 * @param {Cut} cut
 * @param {Sound[]} sounds
 */
function naming({ pieces, too_long }, sounds) {
  const inHand = (/** @type {Piece} */ piece) => piece.audio === chosen;
  const piece = pieces.find(inHand) ?? pieces.find(({ sound }) => !sound) ?? pieces[0];
  const number = pieces.indexOf(piece) + 1;
  const results = sounds.filter(({ folder }) => folder in BUTTONS);
  const others = sounds.filter((sound) => !results.includes(sound));
  const missing = results.filter(({ takes }) => !takes.some((take) => take.plays));

  /** @param {string | null} sound */
  async function name(sound) {
    if (performance.now() < busyUntil) return;
    const tappedAt = performance.now();
    busyUntil = Infinity;
    chosen = piece.audio;
    await request("PUT", piece.audio, { sound }).finally(() => (busyUntil = tappedAt + doubleTapMs()));
    if (number < pieces.length && chosen === piece.audio) takeUp(pieces[number]);
  }
  /** @param {Sound} sound */
  const tile = (sound) =>
    h("button", { "aria-pressed": sound.name === piece.sound, onclick: () => name(sound.name) }, art(sound.name), titleOf(sound));
  /** @param {{ target: HTMLSelectElement }} event */
  const onchange = ({ target }) => name(target.value || null);

  return [
    h("ol.pieces", { "aria-label": "The pieces" }, pieces.map((each, index) => chip(each, index + 1, each === piece, sounds))),
    too_long > 0 && h("p.hint", `Left out, as too long for a sound: ${too_long}.`),
    h("div.row.question",
      h("h3", { role: "status" }, `What is piece ${number}?`),
      hearButton(piece.audio, lengthOf(piece), `Hear piece ${number}`),
    ),
    h("div.tiles", results.map(tile), h("button.skip", { onclick: () => name(null) }, "Leave it out")),
    h("label.field", "Or the chime, a Beasts sound or a narrator’s line",
      h("select", { onchange, value: others.find(({ name }) => name === piece.sound)?.name ?? "" },
        h("option", { value: "" }, "Choose…"),
        others.map((sound) => h("option", { value: sound.name }, titleOf(sound))),
      ),
    ),
    h("p.hint.missing", missing.length > 0 ? `Still ours: ${missing.map(titleOf).join(", ")}.` : "All thirteen sounds are yours."),
    h("button.primary", { onclick: () => finish(pieces) }, "Done"),
  ];
}

/**
 * @param {Piece} piece
 * @param {number} number
 * @param {boolean} isInHand
 * @param {Sound[]} sounds
 */
function chip(piece, number, isInHand, sounds) {
  const sound = sounds.find(({ name }) => name === piece.sound);
  const label = `Piece ${number}: ${sound ? titleOf(sound) : "not used"}`;
  return h("li",
    h("button.small", { "aria-label": label, "aria-current": isInHand, onclick: () => takeUp(piece) },
      sound && sound.folder in BUTTONS ? art(sound.name) : [number, sound && "✓"],
    ),
  );
}

/** @param {Piece} piece */
function takeUp({ audio }) {
  chosen = audio;
  hear(audio);
}

/** @param {Piece[]} pieces */
async function finish(pieces) {
  const unused = pieces.filter(({ sound }) => !sound).length;
  const question = `Throw away ${unused === 1 ? "the piece that is" : `the ${unused} pieces that are`} not used?`;
  if (unused === 0 || (await confirmFirst(question, "Throw away"))) await request("DELETE", PATH);
}
